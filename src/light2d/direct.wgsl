// Adds a batch of lamps to the probes.

import package::light2d::field::{largest, probe_index, probe_position, smallest, solver};
import package::light2d::lamp::{disc_share, lamps, shadow_steepness, sight_of, visible_share};
import package::light2d::layout::{
    BIND_BUNDLES, BIND_IRRADIANCE, BIND_PROBES, BUNDLE, BUNDLE_BINS, Lamp, Probe
};
import package::shaders::color::{max_channel, pack_halves, unpack_halves};

@group(0) @binding(BIND_PROBES) var<storage, read_write> probes: array<Probe>;
@group(0) @binding(BIND_IRRADIANCE) var<storage, read_write> irradiance: array<vec2u>;

@group(0) @binding(BIND_BUNDLES) var<storage, read> bundles: array<vec2f>;

// Probes on a side of a workgroup's block.
const BLOCK = 8u;

// How a lamp meets a whole block.
const HIDDEN = 0u;
const IN_FULL_VIEW = 1u;
const PARTLY_HIDDEN = 2u;

// The shortest and the longest line in four of a lamp's bundles, from bundle `first` to `last`.
fn bundle_extremes(lamp: Lamp, four_lanes: u32, first: u32, last: u32) -> vec2f {
    let count = lamp.bins / BUNDLE_BINS;
    let turned = min(first + vec4u(0u, 1u, 2u, 3u), vec4u(last));
    let wrapped = min(turned, min(turned - count, turned - 2u * count));
    let at = lamp.first_line / BUNDLE + four_lanes * count + wrapped;
    let four = transpose(mat4x2f(bundles[at.x], bundles[at.y], bundles[at.z], bundles[at.w]));
    return vec2f(smallest(four[0]), largest(four[1]));
}

// Most blocks are wholly lit or wholly shaded, and the bundles that cross them show that.
fn classify(lamp: Lamp, center: vec2f, radius: f32) -> u32 {
    let sight = sight_of(lamp, center, vec2f(0.0));
    if sight.distance < 3.0 * (lamp.radius + radius) {
        return PARTLY_HIDDEN;
    }
    // A little over, since an angle is a little more than its sine.
    let bins_per_pixel = 1.02 * lamp.bins_per_radian / sight.distance;
    var shortest = 1e30;
    var longest = 0.0;
    for (var lane = 0u; lane < lamp.lanes; lane += 4u) {
        let aside = vec2f(f32(lane + 3u), f32(lane)) * lamp.lane_spacing - lamp.radius;
        let bins = sight.bin - (aside + vec2f(radius, -radius)) * bins_per_pixel + vec2f(-1.0, 1.0);
        let range = vec2u(bins) / BUNDLE_BINS;
        for (var first = range.x; first <= range.y; first += 4u) {
            let extremes = bundle_extremes(lamp, lane / 4u, first, range.y);
            shortest = min(shortest, extremes.x);
            longest = max(longest, extremes.y);
        }
    }
    if shortest > sight.distance + radius {
        return IN_FULL_VIEW;
    }
    return select(PARTLY_HIDDEN, HIDDEN, longest < sight.distance - radius - 0.25 * lamp.radius);
}

// A lamp is sharp at a probe where its light changes by this much of all light within a cell.
const SHARP_CONTRAST = 0.1;

// What one lamp gives a probe, as shares of its emission.
struct Shares {
    light: f32,
    // The cosine-weighted mean on the surface beside the probe.
    on_surface: f32,
    // How much the light changes from one probe to the next, where that is not smooth.
    change: f32,
}

fn shares_of(lamp: Lamp, meeting: u32, position: vec2f, normal: vec2f, light_so_far: f32) -> Shares {
    let toward = lamp.center - position;
    let away = length(toward);
    let sine = lamp.radius / away;
    let share = disc_share(sine);
    let facing = sine * max(dot(toward, normal), 0.0) / away + share * saturate(1.0 - length(normal));
    if meeting == IN_FULL_VIEW {
        return Shares(share, facing, 0.0);
    }
    if away <= lamp.radius {
        let is_near_rim = away > lamp.radius - 1.5 * solver.spacing;
        return Shares(lamp.inner_share, lamp.inner_share, f32(is_near_rim));
    }

    let sight = sight_of(lamp, position, normal);
    let visible = visible_share(lamp, sight);
    var steepness = 0.0;
    if away < max(lamp.radius + 1.5 * solver.spacing, 5.0 * solver.spacing) {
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
    share: f32,
}

fn confirmed(candidate: Candidate, total: vec3f) -> Candidate {
    if solver.is_last_batch != 0u && candidate.change > SHARP_CONTRAST * max_channel(total) {
        return candidate;
    }
    return Candidate();
}

// What lamps have given a probe so far.
struct Sum {
    light: vec3f,
    on_surface: vec3f,
    sharpest: Candidate,
    second: Candidate,
}

fn add_lamp(sum: ptr<function, Sum>, index: u32, shares: Shares) {
    let emission = lamps[index].emission;
    (*sum).light += emission * shares.light;
    (*sum).on_surface += emission * shares.on_surface;

    let candidate = Candidate(index + 1u, max_channel(emission) * shares.change, shares.light);
    if candidate.change > (*sum).sharpest.change {
        (*sum).second = (*sum).sharpest;
        (*sum).sharpest = candidate;
    } else if candidate.change > (*sum).second.change {
        (*sum).second = candidate;
    }
}

fn light_of(candidate: Candidate) -> vec3f {
    return lamps[max(candidate.number, 1u) - 1u].emission * candidate.share;
}

fn store(index: u32, probe: Probe, sum: Sum) {
    let before = unpack_halves(probe.light);
    let total = before.rgb + sum.light;
    let a = confirmed(sum.sharpest, total);
    let b = confirmed(sum.second, total);
    let smooth_light = max(total - light_of(a) - light_of(b), before.rgb);
    probes[index] = Probe(pack_halves(vec4f(total, before.w)),
                          pack_halves(vec4f(smooth_light, unpack_halves(probe.smooth_light).w)),
                          max(a.number, b.number) | (min(a.number, b.number) << 16u), probe.normal);
    irradiance[index] = pack_halves(unpack_halves(irradiance[index]) + vec4f(sum.on_surface, 0.0));
}

const THREADS = BLOCK * BLOCK;
var<workgroup> meetings: array<u32, THREADS>;

// First each thread classifies one lamp for the block; then each adds lamps to its probe.
@compute @workgroup_size(BLOCK, BLOCK)
fn add_lamps(@builtin(workgroup_id) block: vec3u, @builtin(global_invocation_id) id: vec3u,
             @builtin(local_invocation_index) thread: u32) {
    let index = probe_index(min(id.xy, solver.probes - 1u));
    let before = unpack_halves(probes[index].light);
    let is_open = before.w > 0.0 && all(id.xy < solver.probes);
    let position = probe_position(vec2i(id.xy));
    let normal = unpack2x16snorm(probes[index].normal);

    let half_block = 0.5 * f32(BLOCK - 1u) * solver.spacing;
    let center = probe_position(vec2i(block.xy * BLOCK)) + half_block;
    let radius = sqrt(2.0) * half_block + solver.spacing;

    var sum = Sum();
    for (var first = 0u; first < solver.lamp_count; first += THREADS) {
        let count = min(solver.lamp_count - first, THREADS);
        if thread < count {
            meetings[thread] = classify(lamps[first + thread], center, radius);
        }
        workgroupBarrier();
        for (var i = 0u; i < select(0u, count, is_open); i++) {
            if meetings[i] != HIDDEN {
                let so_far = max_channel(before.rgb + sum.light);
                let shares = shares_of(lamps[first + i], meetings[i], position, normal, so_far);
                add_lamp(&sum, first + i, shares);
            }
        }
        workgroupBarrier();
    }
    if is_open {
        store(index, probes[index], sum);
    }
}
