// From the probes to the light of each pixel. Most pixels just interpolate. One near a solid takes only
// the probes that it can see, and one near a sharp shadow works out that lamp for itself.

import package::light2d::field::{
    coverage_at, coverage_between, linear_sampler, probe_index, probe_position, resolved_corner,
    solver
};
import package::light2d::lamps::lamp::{lamp_at, sight_of, visibility};
import package::light2d::lamps::shine::{emission_toward, may_be_shaded, unshadowed};
import package::light2d::layout::{BIND_INPUT, BIND_OUTPUT, BIND_PROBES, Lamp, Probe};
import package::shaders::bits::lowest_bit;
import package::shaders::color::{max_channel, MAX_RADIANCE, unpack_halves};

@group(0) @binding(BIND_PROBES) var<storage, read> probes: array<Probe>;
@group(0) @binding(BIND_INPUT) var lattice: texture_2d<f32>;
@group(0) @binding(BIND_OUTPUT) var output: texture_storage_2d<rgba16float, write>;

fn probe_at(probe: vec2i) -> Probe {
    return probes[probe_index(vec2u(clamp(probe, vec2i(0), vec2i(solver.probes) - 1)))];
}

fn openness(probe: Probe) -> f32 {
    return unpack_halves(probe.light).w;
}

fn can_see(point: vec2f, probe: vec2f) -> bool {
    return coverage_between(point, probe) < 0.64;
}

// A pixel on the edge of a solid shows the light of the open side.
fn open_side(point: vec2f, covered: f32) -> vec2f {
    if covered == 0.0 || covered == 1.0 {
        return point;
    }
    let slope = vec2f(coverage_at(point + vec2f(0.5, 0.0)) - coverage_at(point - vec2f(0.5, 0.0)),
                      coverage_at(point + vec2f(0.0, 0.5)) - coverage_at(point - vec2f(0.0, 0.5)));
    return point - slope / max(length(slope), 0.02) * (0.25 + 1.25 * covered);
}

// For a point in a corner so tight that it sees none of its cell's probes. If it sees none of the
// ring around them either, the darkest is the one that cannot be a leak.
fn light_in_corner(point: vec2f, cell: vec2i) -> vec3f {
    var sum = vec4f(0.0);
    var darkest = vec3f(MAX_RADIANCE);
    for (var i = 0; i < 16; i++) {
        let probe = clamp(cell + vec2i(i % 4, i / 4) - 1, vec2i(0), vec2i(solver.probes) - 1);
        let own = unpack_halves(probe_at(probe).light);
        let light = select(textureLoad(lattice, probe, 0).rgb, own.rgb, own.w > 0.0);
        darkest = select(darkest, light, max_channel(light) < max_channel(darkest));

        let position = probe_position(probe);
        if own.w > 0.0 && can_see(point, position) {
            let away = distance(position, point) / (2.0 * solver.spacing);
            sum += vec4f(light, 1.0) * own.w / (1.0 + away * away);
        }
    }
    return select(darkest, sum.rgb / sum.w, sum.w > 0.0);
}

// The four probes around a point, as it sees them.
struct Corners {
    weights: vec4f,
    sharp_lamps: vec4u,
    smooth_light: vec3f,
    // Of walls. An actor needs none, since it does not shade itself.
    normal: vec2f,
}

fn weigh_corners(point: vec2f, cell: vec2i, blend: vec2f) -> Corners {
    let a = probe_at(cell);
    let b = probe_at(cell + vec2i(1, 0));
    let c = probe_at(cell + vec2i(0, 1));
    let d = probe_at(cell + vec2i(1, 1));
    let lights = mat4x4f(unpack_halves(a.smooth_light), unpack_halves(b.smooth_light),
                         unpack_halves(c.smooth_light), unpack_halves(d.smooth_light));
    let normals = mat4x2f(unpack2x16snorm(a.normal), unpack2x16snorm(b.normal),
                          unpack2x16snorm(c.normal), unpack2x16snorm(d.normal));

    // No weight is quite zero, since it may be the only probe in view.
    let near = 1.001 - blend;
    let far = 0.001 + blend;
    let is_near_edge = transpose(lights)[3] != vec4f(0.0);
    var weights = vec4f(near.x * near.y, far.x * near.y, near.x * far.y, far.x * far.y) *
                  vec4f(openness(a), openness(b), openness(c), openness(d));
    if all(is_near_edge) {
        let first = probe_position(cell);
        let across = vec2f(solver.spacing, 0.0);
        weights *= vec4f(vec4(can_see(point, first), can_see(point, first + across),
                              can_see(point, first + across.yx), can_see(point, first + across.xx)));
    }
    weights /= max(dot(weights, vec4f(1.0)), 1e-20);
    return Corners(weights, vec4u(a.sharp_lamps, b.sharp_lamps, c.sharp_lamps, d.sharp_lamps),
                   (lights * weights).rgb, normals * (weights * vec4f(is_near_edge)));
}

// The unshadowed light that a lamp gave the cell's probes, with these weights.
fn share_at_corners(lamp: Lamp, cell: vec2i, weights: vec4f) -> f32 {
    var sum = 0.0;
    for (var left = dot(vec4u(weights > vec4f(0.0)), vec4u(1u, 2u, 4u, 8u)); left != 0u; left &= left - 1u) {
        let corner = i32(lowest_bit(left));
        sum += weights[corner] * unshadowed(lamp, probe_position(cell + vec2i(corner % 2, corner / 2))).light;
    }
    return sum;
}

// Each corner's list starts with its highest number, so merging the lists meets each lamp once. The
// corners that do not list it have given their part of its light already.
fn sharp_light(point: vec2f, cell: vec2i, corners: Corners) -> vec3f {
    var lists = corners.sharp_lamps;
    var sum = vec3f(0.0);
    while any(lists != vec4u(0u)) {
        let heads = lists & vec4u(0xFFFFu);
        let number = max(max(heads.x, heads.y), max(heads.z, heads.w));
        let is_listed = heads == vec4u(number);
        lists = select(lists, lists >> vec4u(16u), is_listed);

        let lamp = lamp_at(number - 1u);
        let given = share_at_corners(lamp, cell, select(corners.weights, vec4f(0.0), is_listed));
        var light = emission_toward(lamp, point) * max(unshadowed(lamp, point).light - given, 0.0);
        if may_be_shaded(lamp, point) {
            light *= visibility(lamp, sight_of(lamp, point, corners.normal));
        }
        sum += light;
    }
    return sum;
}

fn careful_light(point: vec2f, interpolated: vec3f) -> vec3f {
    if coverage_at(point) >= 0.6 {
        return interpolated;
    }
    let place = (point - 0.5) / solver.spacing;
    let cell = vec2i(floor(place));
    let corners = weigh_corners(point, cell, fract(place));
    if all(corners.weights == vec4f(0.0)) {
        return light_in_corner(point, cell);
    }
    return corners.smooth_light + sharp_light(point, cell, corners);
}

@compute @workgroup_size(8, 16)
fn resolve(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(output)) {
        return;
    }
    let pixel = vec2f(id.xy) + 0.5 + resolved_corner();
    let place = (pixel - 0.5) / solver.spacing + 0.5;
    let interpolated = textureSampleLevel(lattice, linear_sampler, place / vec2f(solver.probes), 0.0);
    var light = interpolated.rgb;
    if interpolated.a > 0.0 {
        let covered = coverage_at(pixel);
        light = mix(careful_light(open_side(pixel, covered), light), light, saturate(2.0 * covered - 1.0));
    }
    textureStore(output, id.xy, vec4f(min(light + solver.ambient, vec3f(MAX_RADIANCE)), 1.0));
}
