// Adds a batch of lamps to the probes.

import package::light2d::field::{probe_index, probe_position, solver};
import package::light2d::lamps::blocks::{classify, HIDDEN, PARTLY_HIDDEN};
import package::light2d::lamps::lamp::{is_sun, lamp_at, shadow_steepness, sight_of, visibility};
import package::light2d::lamps::shine::{emission_toward, is_fitted, may_be_shaded, unshadowed};
import package::light2d::layout::{BLOCK, Lamp, Probe};
import package::light2d::moments::{Moment, moment_of};
import package::light2d::probes::{add_moment, irradiance, probes};
import package::light2d::source::{across_cone_edge, Arrival, arrival_at, cone_blur, on_wall};
import package::shaders::bits::lowest_bit;
import package::shaders::color::{max_channel, pack_halves, unpack_halves};

// A lamp is sharp at a probe where its light changes by this much of all light within a cell.
const SHARP_CONTRAST = 0.1;

// A lamp that may turn out to be sharp.
struct Candidate {
    number: u32,
    // How much its light changes from one probe to the next, where that is not smooth.
    change: f32,
    light: vec3f,
}

// What lamps have given a probe so far.
struct Sum {
    light: vec3f,
    // The cosine-weighted mean on the surface beside the probe.
    on_surface: vec3f,
    moment: Moment,
    sharpest: Candidate,
    second: Candidate,
}

// As a share of the emission.
fn change_at_cone_edge(lamp: Lamp, position: vec2f) -> f32 {
    let offset = position - lamp.source.center;
    let away = length(offset);
    let steepness = 1.5 * solver.spacing / (cone_blur(lamp.source, away) * max(away, 1.0));
    var bare = lamp.source;
    bare.half_cone = 0.0;
    let is_near_edge = abs(across_cone_edge(lamp.source, offset) - 0.5) < 0.5 + steepness;
    return arrival_at(bare, position).light * saturate(steepness) * f32(is_near_edge);
}

// Around a source, its light bends too much to be interpolated.
fn is_near_source(lamp: Lamp, position: vec2f) -> bool {
    let away = length(vec3f(position - lamp.source.center, lamp.source.height));
    if is_fitted(lamp) {
        return away < max(2.0 * lamp.source.radius, 3.0 * solver.spacing) + 2.0 * solver.spacing;
    }
    return !is_sun(lamp) && (abs(away - lamp.source.radius) < 2.0 * solver.spacing ||
                             (away > lamp.source.radius && away < 5.0 * solver.spacing));
}

// The surface lies half a probe away, on average. Where there is no one normal, all sides count.
fn on_surface(lamp: Lamp, position: vec2f, normal: vec2f, at_probe: Arrival) -> f32 {
    if all(normal == vec2f(0.0)) || all(at_probe.moment == vec2f(0.0)) {
        return at_probe.light;
    }
    let arrival = unshadowed(lamp, position - 0.5 * solver.spacing * normal);
    return on_wall(arrival, normal) + arrival.light * saturate(1.0 - length(normal));
}

fn add_lamp(sum: ptr<function, Sum>, index: u32, is_partly_hidden: bool, position: vec2f,
            normal: vec2f, is_near_wall: bool, other_light: vec3f) {
    let lamp = lamp_at(index);
    let arrival = unshadowed(lamp, position);
    let brightness = max_channel(lamp.source.emission);
    var change = arrival.light * f32(is_near_source(lamp, position));
    if lamp.source.half_cone > 0.0 {
        change = max(change, change_at_cone_edge(lamp, position));
    }

    var emission = emission_toward(lamp, position);
    if is_partly_hidden && arrival.light + change > 0.0 && may_be_shaded(lamp, position) {
        let sight = sight_of(lamp, position, normal * f32(is_near_wall));
        let visible = visibility(lamp, sight);
        emission *= visible;
        if arrival.light * brightness > SHARP_CONTRAST * max_channel(other_light + (*sum).light) {
            change = max(change, arrival.light * shadow_steepness(lamp, sight, visible, solver.spacing));
        }
    }

    let candidate = Candidate(index + 1u, brightness * change, emission * arrival.light);
    (*sum).light += candidate.light;
    (*sum).on_surface += emission * on_surface(lamp, position, normal, arrival);
    (*sum).moment += moment_of(emission, arrival.moment);
    if candidate.change > (*sum).sharpest.change {
        (*sum).second = (*sum).sharpest;
        (*sum).sharpest = candidate;
    } else if candidate.change > (*sum).second.change {
        (*sum).second = candidate;
    }
}

fn confirmed(candidate: Candidate, total: vec3f) -> Candidate {
    if solver.is_last_batch != 0u && candidate.change > SHARP_CONTRAST * max_channel(total) {
        return candidate;
    }
    return Candidate();
}

fn store(index: u32, probe: Probe, sum: Sum) {
    let before = unpack_halves(probe.light);
    let total = before.rgb + sum.light;
    let a = confirmed(sum.sharpest, total);
    let b = confirmed(sum.second, total);
    let smooth_light = max(total - a.light - b.light, before.rgb);
    probes[index] = Probe(pack_halves(vec4f(total, before.w)),
                          pack_halves(vec4f(smooth_light, unpack_halves(probe.smooth_light).w)),
                          max(a.number, b.number) | (min(a.number, b.number) << 16u), probe.normal);
    irradiance[index] = pack_halves(unpack_halves(irradiance[index]) + vec4f(sum.on_surface, 0.0));
    add_moment(index, sum.moment);
}

const THREADS = BLOCK * BLOCK;
// A bit for each of the lamps in hand: whether it reaches the block, and whether only partly.
var<workgroup> reaching: array<atomic<u32>, THREADS / 32u>;
var<workgroup> partly: array<atomic<u32>, THREADS / 32u>;

// First each thread classifies one lamp for the block; then each adds lamps to its probe.
@compute @workgroup_size(BLOCK, BLOCK)
fn add_lamps(@builtin(workgroup_id) block: vec3u, @builtin(global_invocation_id) id: vec3u,
             @builtin(local_invocation_index) thread: u32) {
    let index = probe_index(min(id.xy, solver.probes - 1u));
    let before = unpack_halves(probes[index].light);
    let is_open = before.w > 0.0 && all(id.xy < solver.probes);
    let position = probe_position(vec2i(id.xy));
    let normal = unpack2x16snorm(probes[index].normal);
    let is_near_wall = unpack_halves(probes[index].smooth_light).w != 0.0;

    let half_block = 0.5 * f32(BLOCK - 1u) * solver.spacing;
    let center = probe_position(vec2i(block.xy * BLOCK)) + half_block;
    let radius = sqrt(2.0) * half_block + 1.5 * solver.spacing;

    var sum = Sum();
    for (var first = 0u; first < solver.lamp_count; first += THREADS) {
        if thread < THREADS / 32u {
            atomicStore(&reaching[thread], 0u);
            atomicStore(&partly[thread], 0u);
        }
        workgroupBarrier();
        if first + thread < solver.lamp_count {
            let meeting = classify(lamp_at(first + thread), center, radius);
            atomicOr(&reaching[thread / 32u], u32(meeting != HIDDEN) << (thread % 32u));
            atomicOr(&partly[thread / 32u], u32(meeting == PARTLY_HIDDEN) << (thread % 32u));
        }
        workgroupBarrier();
        for (var word = 0u; word < select(0u, THREADS / 32u, is_open); word++) {
            let partly_hidden = atomicLoad(&partly[word]);
            for (var left = atomicLoad(&reaching[word]); left != 0u; left &= left - 1u) {
                let bit = lowest_bit(left);
                add_lamp(&sum, first + word * 32u + bit, ((partly_hidden >> bit) & 1u) != 0u, position,
                         normal, is_near_wall, before.rgb);
            }
        }
        workgroupBarrier();
    }
    if is_open {
        store(index, probes[index], sum);
    }
}
