// Adds a batch of lamps to the probes.

import package::light2d::field::{probe_index, probe_position, solver};
import package::light2d::lamp::{disc_share, lamps, shadow_steepness, sight_of, visible_share};
import package::light2d::layout::{BIND_IRRADIANCE, BIND_PROBES, Lamp, Probe};
import package::shaders::color::{max_channel, pack_halves, unpack_halves};

@group(0) @binding(BIND_PROBES) var<storage, read_write> probes: array<Probe>;
@group(0) @binding(BIND_IRRADIANCE) var<storage, read_write> irradiance: array<vec2u>;

// A lamp is sharp at a probe where its light changes by this much of all light within a cell.
const SHARP_CONTRAST = 0.07;

// What one lamp gives a probe, as shares of its emission.
struct Shares {
    light: f32,
    // The cosine-weighted mean on the surface beside the probe.
    on_surface: f32,
    // How much the light changes from one probe to the next, where that is not smooth.
    change: f32,
}

fn shares_of(lamp: Lamp, position: vec2f, normal: vec2f, light_so_far: f32) -> Shares {
    let toward = lamp.center - position;
    let away = length(toward);
    if away <= lamp.radius {
        let is_near_rim = away > lamp.radius - 2.0 * solver.spacing;
        return Shares(lamp.inner_share, lamp.inner_share, f32(is_near_rim));
    }
    let sine = lamp.radius / away;
    let share = disc_share(sine);
    let sight = sight_of(lamp, position, normal);
    let visible = visible_share(lamp, sight);
    let facing = sine * max(dot(toward, normal), 0.0) / away + share * saturate(1.0 - length(normal));

    var steepness = 0.0;
    if away < lamp.radius + 4.0 * solver.spacing {
        steepness = 1.0;
    } else if share * max_channel(lamp.emission) > SHARP_CONTRAST * light_so_far {
        steepness = shadow_steepness(lamp, sight, visible, solver.spacing);
    }
    return Shares(share * visible, facing * visible, share * steepness);
}

// A lamp that may turn out to be sharp.
struct Candidate {
    number: u32,
    change: f32,
    light: vec3f,
}

fn confirmed(candidate: Candidate, total: vec3f) -> Candidate {
    if solver.is_last_batch != 0u && candidate.change > SHARP_CONTRAST * max_channel(total) {
        return candidate;
    }
    return Candidate();
}

@compute @workgroup_size(8, 8)
fn add_lamps(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= solver.probes) {
        return;
    }
    let index = probe_index(id.xy);
    let probe = probes[index];
    let before = unpack_halves(probe.light);
    if before.w == 0.0 {
        return;
    }
    let position = probe_position(vec2i(id.xy));
    let normal = unpack2x16snorm(probe.normal);

    var total = before.rgb;
    var on_surface = vec3f(0.0);
    var sharpest = Candidate();
    var second = Candidate();
    for (var i = 0u; i < solver.lamp_count; i++) {
        let lamp = lamps[i];
        let shares = shares_of(lamp, position, normal, max_channel(total));
        total += lamp.emission * shares.light;
        on_surface += lamp.emission * shares.on_surface;

        let change = max_channel(lamp.emission) * shares.change;
        if change > second.change {
            second = Candidate(i + 1u, change, lamp.emission * shares.light);
            if change > sharpest.change {
                let demoted = sharpest;
                sharpest = second;
                second = demoted;
            }
        }
    }

    sharpest = confirmed(sharpest, total);
    second = confirmed(second, total);
    let smooth_light = max(total - sharpest.light - second.light, before.rgb);
    let sharp_lamps = max(sharpest.number, second.number) | (min(sharpest.number, second.number) << 16u);
    probes[index] = Probe(pack_halves(vec4f(total, before.w)),
                          pack_halves(vec4f(smooth_light, unpack_halves(probe.smooth_light).w)),
                          sharp_lamps, probe.normal);
    irradiance[index] = pack_halves(unpack_halves(irradiance[index]) + vec4f(on_surface, 0.0));
}
