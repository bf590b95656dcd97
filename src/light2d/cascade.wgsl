// Holographic radiance cascades (Freeman, Sannikov and Margel, arXiv 2505.02041): how rays and
// cones are stored, and how they combine.
//
// A ray of slope k ends k rows from its start. Cone k lies between rays k and k + 1, and holds the
// mean radiance that arrives through it from any distance.

import package::light2d::field::solver;
import package::light2d::layout::{BIND_CONES, BIND_RAYS, Fan};
import package::shaders::color::{pack_shared_exponent, unpack_radiance, unpack_shared_exponent};

@group(0) @binding(BIND_RAYS) var<storage, read> rays: array<u32>;
@group(0) @binding(BIND_CONES) var<storage, read> cones: array<u32>;

// A ray is the light that it adds, and in w the fraction that it lets through.
const EMPTY_RAY = vec4f(0.0, 0.0, 0.0, 1.0);

// One word a ray halves the memory, and the traffic that bounds these kernels.
fn pack_ray(ray: vec4f, noise: u32) -> u32 {
    let through = bitcast<u32>(1.0 + saturate(ray.w) * (63.0 / 64.0)) + (noise >> 15u);
    return pack_shared_exponent(ray.rgb, 7u, noise) | (((through >> 17u) & 63u) << 21u);
}

fn unpack_ray(word: u32) -> vec4f {
    let through = bitcast<f32>(0x42800000u | ((word >> 4u) & (63u << 17u))) - 64.0;
    return vec4f(unpack_shared_exponent(word, 7u), min(through * (1.0000001 / 63.0), 1.0));
}

fn join(near: vec4f, far: vec4f) -> vec4f {
    return vec4f(near.rgb + near.w * far.rgb, near.w * far.w);
}

fn seen_through(ray: vec4f, behind: vec3f) -> vec3f {
    return ray.rgb + ray.w * behind;
}

// A quadrant of a level, with what it takes to find its entries.
struct Table {
    fan: Fan,
    reach: i32,
}

fn level_table(quadrant: u32) -> Table {
    return Table(solver.level.fans[quadrant], solver.level.reach);
}

fn source_table(quadrant: u32) -> Table {
    return Table(solver.source.fans[quadrant], solver.source.reach);
}

fn has_probe(table: Table, column: i32, row: i32) -> bool {
    return (u32(column - table.fan.first_column) < table.fan.columns) & (u32(row) < table.fan.rows);
}

// Rows are innermost, so neighbouring threads touch neighbouring words whatever the slope.
fn entry_index(table: Table, per_probe: i32, column: i32, row: i32, slope: i32) -> u32 {
    let in_fan = (column - table.fan.first_column) * per_probe + slope + table.reach;
    return table.fan.start * u32(per_probe) + u32(in_fan) * table.fan.rows + u32(row);
}

fn ray_index(table: Table, column: i32, row: i32, slope: i32) -> u32 {
    return entry_index(table, 2 * table.reach + 1, column, row, slope);
}

fn cone_index(table: Table, column: i32, row: i32, slope: i32) -> u32 {
    return entry_index(table, 2 * table.reach, column, row, slope);
}

// These two select rather than branch, so that a kernel's loads are all under way at once.
fn load_ray(table: Table, column: i32, row: i32, slope: i32) -> vec4f {
    let exists = has_probe(table, column, row);
    let word = rays[select(0u, ray_index(table, column, row, slope), exists)];
    return unpack_ray(select(63u << 21u, word, exists));
}

fn load_cone(table: Table, column: i32, row: i32, slope: i32) -> vec3f {
    let exists = has_probe(table, column, row);
    let word = cones[select(0u, cone_index(table, column, row, slope), exists)];
    return select(solver.sky, unpack_radiance(word), exists);
}

// Half of a cone is one cone of the level above, `child`, seen along the ray that bounds it. From
// an odd column, that ray ends on a probe of the level above.
fn odd_half(level: Table, above: Table, column: i32, row: i32, slope: i32, child: i32) -> vec3f {
    let behind = load_cone(above, (column + 1) >> 1u, row + slope, child);
    return seen_through(load_ray(level, column, row, slope), behind);
}

// On an even column the level above has a probe already. Averaging it with the view along two rays
// blurs even columns as much as odd ones, or they would show as stripes.
fn even_half(level: Table, above: Table, column: i32, row: i32, slope: i32, child: i32) -> vec3f {
    let behind = odd_half(level, above, column + 1, row + slope, slope, child);
    let ahead = seen_through(load_ray(level, column, row, slope), behind);
    let here = load_cone(above, column >> 1u, row, child);
    return mix(ahead, here, select(0.5, 0.0, above.fan.columns == 0u));
}

// Quadrants 0 and 1 look along +x and -x, and 2 and 3 along +y and -y.
fn from_quadrant(quadrant: u32, ahead_and_aside: vec2f) -> vec2f {
    let mirrored = ahead_and_aside * vec2f(1.0 - 2.0 * f32(quadrant & 1u), 1.0);
    return select(mirrored, mirrored.yx, quadrant >= 2u);
}

// At the lowest level, every probe is on a column of every quadrant.
fn probe_of(quadrant: u32, fan: Fan, place: vec2u) -> vec2u {
    let mirrored = vec2u(select(place.x, fan.columns - 1u - place.x, (quadrant & 1u) != 0u), place.y);
    return select(mirrored, mirrored.yx, quadrant >= 2u);
}

fn place_of(quadrant: u32, fan: Fan, probe: vec2u) -> vec2u {
    return probe_of(quadrant & 1u, fan, select(probe, probe.yx, quadrant >= 2u));
}
