// The light that sources put on a surface that has no probe beside it.

import package::light2d::field::solver;
import package::light2d::lamps::lamp::{
    bins_per_pixel, four_tints, is_sun, kept_of, lamp_at, line_indices, load_lines, sight_of
};
import package::light2d::lamps::shine::{emission_toward, unshadowed};
import package::light2d::layout::{BIND_BUNDLES, Lamp, SOURCE_BANDS};
import package::light2d::rays::hits::is_under_roof;
import package::light2d::source::on_wall;
import package::shaders::bits::lowest_bit;

// For each column of the world and then each row, a bit for every lamp whose range crosses it.
@group(0) @binding(BIND_BUNDLES) var<storage, read> source_bands: array<u32>;

// A far lamp's lines may be wider apart than a wall is thick, so those on both sides of the point
// must reach it. It is lifted by their gap, or its own surface would stop one of them.
fn rough_visibility(lamp: Lamp, point: vec2f, normal: vec2f) -> vec3f {
    let gap = 0.25 / bins_per_pixel(lamp, distance(point, lamp.source.center) + 1e-3);
    let sight = sight_of(lamp, point + normal * gap, vec2f(0.0));
    let sides = u32(4.0 * sight.fraction) + vec4u(0u, 1u, 1u, 1u);
    let at = line_indices(lamp, sight, sides % 4u, vec4f(sides / 4u));
    let lines = load_lines(at);
    if any(abs(lines) < vec4f(sight.distance)) {
        return vec3f(0.0);
    }
    let tints = four_tints(lamp, at, vec4f(lines.xy, 0.0, 0.0), vec4f(sight.distance), 0.0);
    return min(tints[0], tints[1]) * kept_of(lines).x;
}

fn lamp_light(index: u32, point: vec2f, normal: vec2f) -> vec3f {
    let lamp = lamp_at(index);
    if !is_sun(lamp) && lamp.source.range > 0.0 && distance(point, lamp.source.center) > lamp.source.range {
        return vec3f(0.0);
    }
    let share = on_wall(unshadowed(lamp, point), normal);
    if share == 0.0 {
        return vec3f(0.0);
    }
    return emission_toward(lamp, point) * share * rough_visibility(lamp, point, normal);
}

// Cosine-weighted.
fn direct_light(point: vec2f, normal: vec2f) -> vec3f {
    let words = (solver.lamp_count + 31u) / 32u;
    let place = (point - solver.far_corner) / (solver.far_spacing * vec2f(solver.far_probes));
    let band = vec2u(clamp(place * f32(SOURCE_BANDS), vec2f(0.0), vec2f(f32(SOURCE_BANDS - 1u))));
    let bands = (band + vec2u(0u, SOURCE_BANDS)) * words;

    var light = solver.overhead_sky * f32(!is_under_roof(point));
    for (var word = 0u; word < words; word++) {
        for (var left = source_bands[bands.x + word] & source_bands[bands.y + word]; left != 0u; left &= left - 1u) {
            light += lamp_light(word * 32u + lowest_bit(left), point, normal);
        }
    }
    return light;
}
