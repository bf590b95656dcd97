// Ends a frame: grants its wishes, drops the probes that nothing needs, and lists the rest.

import package::gi3d::probes::layout::{
    AT_KEYS, AT_NEXT, AT_PROBE_LIGHT, AT_PROBES, BUCKET_SLOTS, BUCKET_WISHES, PatchProbe,
    PROBE_GROUP, ROSTER_HEAD
};
import package::gi3d::probes::table::{cube_at, roster};
import package::gi3d::probes::wishes::{finding_of, findings, rank_of, wishes};
import package::gi3d::uniforms::uniforms;

@group(0) @binding(AT_KEYS) var<storage, read_write> keys: array<u32>;
@group(0) @binding(AT_PROBES) var<storage, read_write> probes: array<PatchProbe>;
@group(0) @binding(AT_PROBE_LIGHT) var<storage, read_write> probe_lights: array<vec4f>;
@group(0) @binding(AT_NEXT) var<storage, read_write> next_roster: array<atomic<u32>>;

// Shares of the slots. Patches grow while more are in use, and shrink while fewer are: with few
// probes, few rays would find a small, bright spot, and the whole room would waver.
const CROWDED = 0.55;
const SPARSE = 0.3;
const GROWTH = 1.04;
const LEAST_GROWN = 0.4;

// A new probe stays put until it knows its walls, or a wish from behind one would take it across.
const SURVEYING_FRAMES = 2u;

@compute @workgroup_size(PROBE_GROUP)
fn clear(@builtin(global_invocation_id) id: vec3u) {
    keys[id.x] = 0u;
    atomicStore(&wishes[2u * id.x], 0u);
    atomicStore(&wishes[2u * id.x + 1u], 0u);
    if id.x < ROSTER_HEAD {
        atomicStore(&next_roster[id.x], select(0u, bitcast<u32>(1.0f), id.x == 1u));
    }
}

@compute @workgroup_size(1)
fn begin_roster() {
    let share = f32(roster[0]) / f32(uniforms.caching.bucket_count * BUCKET_SLOTS);
    let growth = select(select(1.0, 1.0 / GROWTH, share < SPARSE), GROWTH, share > CROWDED);
    atomicStore(&next_roster[0], 0u);
    atomicStore(&next_roster[1], bitcast<u32>(max(bitcast<f32>(roster[1]) * growth, LEAST_GROWN)));
}

fn renew(slot: u32, wish: u32) {
    var probe = probes[slot];
    probe.position += uniforms.caching.eye_step;
    probe.frames++;
    probe.rank = max(probe.rank - 1u, rank_of(wish));
    if wish != 0u && rank_of(wish) == probe.rank && probe.frames > SURVEYING_FRAMES {
        let finding = findings[finding_of(wish)];
        probe.position = finding.position;
        probe.within = cube_at(finding.position, finding.facet).within;
        probe.facet = finding.facet;
    }
    probes[slot] = probe;
    if probe.rank == 0u {
        keys[slot] = 0u;
    }
}

fn rank_in(slot: u32) -> u32 {
    return select(probes[slot].rank, 0u, keys[slot] == 0u);
}

// In a full bucket it takes the place of a probe of lower rank.
fn found(first_slot: u32, wish: u32) {
    var slot = first_slot;
    for (var other = first_slot + 1u; other < first_slot + BUCKET_SLOTS; other++) {
        slot = select(slot, other, rank_in(other) < rank_in(slot));
    }
    if rank_in(slot) < rank_of(wish) {
        let finding = findings[finding_of(wish)];
        let cube = cube_at(finding.position, finding.facet);
        keys[slot] = finding.lean;
        probes[slot] = PatchProbe(finding.position, finding.facet, vec3f(0.0), rank_of(wish), cube.within, cube.width, 0u);
        probe_lights[slot] = vec4f(0.0);
    }
}

@compute @workgroup_size(PROBE_GROUP)
fn admit(@builtin(global_invocation_id) id: vec3u) {
    let first_slot = id.x * BUCKET_SLOTS;
    for (var i = 0u; i < BUCKET_WISHES; i++) {
        let wish = atomicExchange(&wishes[id.x * BUCKET_WISHES + i], 0u);
        if i >= BUCKET_SLOTS {
            if wish != 0u {
                found(first_slot, wish);
            }
        } else if keys[first_slot + i] != 0u {
            renew(first_slot + i, wish);
        }
    }
    for (var slot = first_slot; slot < first_slot + BUCKET_SLOTS; slot++) {
        if keys[slot] != 0u {
            atomicStore(&next_roster[ROSTER_HEAD + atomicAdd(&next_roster[0], 1u)], slot);
        }
    }
}
