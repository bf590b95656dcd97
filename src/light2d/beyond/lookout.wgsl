// Traces what lies beyond the field: the rim's lines, from the outermost probes outward, and the links
// of the far cascades. Each kind is too few and too slow to keep a GPU busy, so they share a dispatch.

import package::light2d::beyond::rim::{line_at, lines_of, places_per_side, position_of, side_of, start_of};
import package::light2d::beyond::surfaces::{
    indirect_light_at, indirect_light_near, interval_to, is_reflective, point_of
};
import package::light2d::cascades::cascade::{column_of, entry_index, Seat, seat_at};
import package::light2d::cascades::interval::{Interval, pack_interval, PackedInterval, seen_through};
import package::light2d::cascades::quadrants::{from_quadrant, heading};
import package::light2d::field::{coverage_at, noise_at, solver};
import package::light2d::layout::{
    BIND_OUTPUT, BIND_SECOND_OUTPUT, BLOCK, FAR_DIRECTIONS, LOOKOUT_PLACES, RIM_DIRECTIONS,
    RIM_LINE_ROWS, RIM_SIDES
};
import package::light2d::rays::hits::first_hit;
import package::light2d::rays::outline::Ray;
import package::shaders::color::{pack_radiance, PACKED_SCALE, ROUND_TO_NEAREST};
import package::shaders::hash::GOLDEN_STEP;

@group(0) @binding(BIND_OUTPUT) var<storage, read_write> links: array<PackedInterval>;
// Each line's radiance, and the distance to it.
@group(0) @binding(BIND_SECOND_OUTPUT) var sightings: texture_storage_2d<rg32uint, write>;

const THREADS = BLOCK * BLOCK;
const ABREAST = LOOKOUT_PLACES / RIM_LINE_ROWS;
const FAN = THREADS / ABREAST;

fn store_sighting(texel: vec2u, radiance: vec3f, distance: f32) {
    textureStore(sightings, texel, vec4u(pack_radiance(radiance, ROUND_TO_NEAREST), bitcast<u32>(distance), 0u, 0u));
}

// A workgroup's lines start close together and fan out a little, so they meet the same things.
fn trace_rim_line(group: u32, thread: u32) {
    let fans = RIM_DIRECTIONS / FAN;
    let side = side_of(group / fans % RIM_SIDES);
    let lines = lines_of(side, group % fans * FAN + thread / ABREAST);
    let least_place = f32(group / fans / RIM_SIDES * LOOKOUT_PLACES + thread % ABREAST * RIM_LINE_ROWS);
    let line = ceil(line_at(side, lines, least_place));
    let place = start_of(side, lines, line);
    if line >= line_at(side, lines, least_place + f32(RIM_LINE_ROWS)) || place > side.last.x + side.last.y {
        return;
    }
    let texel = vec2u(u32(line), lines.row);
    let aside = select(lines.slope, -lines.slope, side.is_upper);
    let ray = Ray(position_of(side, place), normalize(from_quadrant(side.quadrant, vec2f(1.0, aside))));
    if coverage_at(ray.origin) >= 0.5 {
        store_sighting(texel, vec3f(0.0), -1.0);
        return;
    }

    let limit = 2.0 * solver.horizon + solver.size.x + solver.size.y;
    let hit = first_hit(ray, limit);
    var indirect = vec3f(0.0);
    if is_reflective(hit) {
        indirect = indirect_light_at(point_of(ray, hit), hit.normal);
    }
    store_sighting(texel, seen_through(interval_to(ray, hit, limit, indirect), solver.sky), hit.distance);
}

fn store_link(seat: Seat, quadrant: u32, slope: i32, link: PackedInterval) {
    links[entry_index(column_of(solver.rays[quadrant], seat.column), seat.row, slope)] = link;
}

// A workgroup for each block and direction. Quadrants 0 and 1 trace the diagonals, for all four.
fn trace_far_link(group: u32, thread: u32) {
    let way = group % FAR_DIRECTIONS;
    let quadrant = select(way / 3u, way - 4u, way >= 6u);
    let slope = select(i32(way % 3u) - 1, 0, way >= 6u);
    let columns = (solver.probes.x + BLOCK - 1u) / BLOCK;
    let block = vec2u(group / FAR_DIRECTIONS % columns, group / FAR_DIRECTIONS / columns);
    let seat = seat_at(block * BLOCK + vec2u(thread / BLOCK, thread % BLOCK), quadrant);
    if any(seat.probe >= solver.probes) {
        return;
    }
    let span = from_quadrant(quadrant, vec2f(1.0, f32(slope))) * solver.spacing;
    let ray = Ray(solver.far_corner + vec2f(seat.probe) * solver.spacing, normalize(span));
    var hit = first_hit(ray, length(span));
    // A speck that a link happens to hit would shine as if it filled the gap to the next.
    hit.emission *= saturate(4.0 * hit.size / solver.spacing);

    var indirect = vec3f(0.0);
    if is_reflective(hit) {
        indirect = indirect_light_near(seat.probe, hit.normal);
    }
    let link = interval_to(ray, hit, length(span), indirect);
    let packed = pack_interval(Interval(link.light / PACKED_SCALE, link.through),
                               noise_at(seat.probe) + way * GOLDEN_STEP);
    store_link(seat, quadrant, slope, packed);
    if slope != 0 {
        let other = select(3u, 2u, slope > 0);
        store_link(seat_at(seat.probe, other), other, heading(quadrant), packed);
    }
}

@compute @workgroup_size(THREADS)
fn look_out(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let stretches = (places_per_side() + LOOKOUT_PLACES - 1u) / LOOKOUT_PLACES;
    let rim_groups = stretches * RIM_SIDES * (RIM_DIRECTIONS / FAN);
    if group.x < rim_groups {
        trace_rim_line(group.x, thread);
    } else {
        trace_far_link(group.x - rim_groups, thread);
    }
}
