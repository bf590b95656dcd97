// Adds a batch of lamps to the probes.

import package::light2d::field::{probe_index, probe_position, solver};
import package::light2d::lamp::{is_sharp, lamp_light, lamps, lift, sight_of};
import package::light2d::layout::{BIND_IRRADIANCE, BIND_PROBES, Probe};
import package::shaders::color::{pack_halves, unpack_halves};
import package::shaders::distance2d::PI;

@group(0) @binding(BIND_PROBES) var<storage, read_write> probes: array<Probe>;
@group(0) @binding(BIND_IRRADIANCE) var<storage, read_write> irradiance: array<vec2u>;

fn added(halves: vec2u, light: vec3f) -> vec2u {
    return pack_halves(unpack_halves(halves) + vec4f(light, 0.0));
}

// From a lamp's share of the mean radiance to its share of the cosine-weighted mean on a surface.
fn facing_factor(toward: vec2f, radius: f32, normal: vec2f) -> f32 {
    let away = length(toward);
    if away <= radius {
        return 1.0;
    }
    let sine = radius / away;
    let facing = PI * max(dot(toward, normal), 0.0) / away * sine / asin(sine);
    return facing + saturate(1.0 - length(normal));
}

@compute @workgroup_size(8, 8)
fn add_lamps(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    let index = probe_index(id.xy);
    var probe = probes[index];
    if unpack_halves(probe.light).w == 0.0 {
        return;
    }
    let position = probe_position(vec2i(id.xy));
    let normal = unpack2x16snorm(probe.normal);

    var smooth_light = vec3f(0.0);
    var sharp_light = vec3f(0.0);
    var on_surface = vec3f(0.0);
    for (var i = 0u; i < solver.lamp_count; i++) {
        let lamp = lamps[i];
        let sight = sight_of(lamp, lift(lamp, position, normal));
        let light = lamp_light(lamp, position, sight);
        on_surface += light * facing_factor(lamp.center - position, lamp.radius, normal);

        let listed = probe.sharp_lamps;
        let has_room = solver.is_last_batch != 0u && listed.y <= 0xFFFFu;
        if has_room && is_sharp(lamp, sight, solver.spacing) {
            probe.sharp_lamps = (listed << vec2u(16u)) | vec2u(i + 1u, listed.x >> 16u);
            sharp_light += light;
        } else {
            smooth_light += light;
        }
    }
    probe.light = added(probe.light, smooth_light + sharp_light);
    probe.smooth_light = added(probe.smooth_light, smooth_light);
    probes[index] = probe;
    irradiance[index] = added(irradiance[index], on_surface);
}
