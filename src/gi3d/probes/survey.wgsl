// Notes the walls that a probe's rays have met, for walls.wgsl.

import package::gi3d::probes::layout::{
    AT_FINDINGS, AT_PROBES, AT_WALLS, Finding, PatchProbe, PROBE_GROUP, PROBE_RAYS, ROSTER_HEAD, SIDES, Walls
};
import package::gi3d::probes::table::{facet_in, roster, side_of};
import package::gi3d::uniforms::uniforms;

@group(0) @binding(AT_FINDINGS) var<storage, read> findings: array<Finding>;
@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;
@group(0) @binding(AT_WALLS) var<storage, read_write> walls: array<Walls>;

// A plane's normal is as long as the ray that found it was short, in patches. It fades unless it is
// found again, since walls move, and others face the same way.
const FADING = 0.9;
const FARTHEST_HIT = 6.0;
const FAINTEST = 0.02;
const STRONGEST = 4.0;

// In patches. A plane is set back by the first, against rounding. No ray meets what lies under a
// probe's own surface, so that is a wall too, but one that lets the surface bend.
const SETBACK = 0.002;
const OWN_SETBACK = 0.25;

fn plane_through(point: vec3f, normal: vec3f, setback: f32) -> vec4f {
    return vec4f(normal, setback - dot(normal, point));
}

@compute @workgroup_size(PROBE_GROUP)
fn survey(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= roster[0] {
        return;
    }
    let slot = roster[ROSTER_HEAD + id.x];
    let probe = probes[slot];
    var planes = walls[slot].planes;
    for (var side = 0u; side < SIDES; side++) {
        let holds = probe.frames > 0u && dot(planes[side], vec4f(probe.within, 1.0)) >= 0.0 &&
                    length(planes[side].xyz) > FAINTEST;
        planes[side] = select(vec4f(0.0), planes[side] * FADING, holds);
    }
    for (var ray = 0u; ray < PROBE_RAYS; ray++) {
        let finding = findings[slot * PROBE_RAYS + ray];
        let way = (finding.position - (probe.position + uniforms.caching.eye_step)) / probe.width;
        let normal = facet_in(finding.facet);
        let strength = 1.0 / max(length(way), 1.0 / STRONGEST);
        if finding.facet != 0u && length(way) < FARTHEST_HIT && strength > length(planes[side_of(normal)].xyz) {
            planes[side_of(normal)] = plane_through(probe.within + way, normal, SETBACK) * strength;
        }
    }
    let own = facet_in(probe.facet);
    planes[side_of(own)] = plane_through(probe.within, own, OWN_SETBACK);
    walls[slot].planes = planes;
}
