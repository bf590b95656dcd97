// A probe's light is the mean over its links, each of which is a ray's own light plus an albedo
// times another probe's. So a bounce costs no rays, and a frame has time for several.

import package::gi3d::probes::layout::{
    AT_LINKS, AT_NEXT, AT_PROBE_LIGHT, AT_PROBES, HAS_HIT, PatchProbe, PROBE_GROUP, PROBE_LINKS,
    PROBE_RAYS, ROSTER_HEAD
};
import package::gi3d::probes::table::{NO_SLOT, roster, slot_of};
import package::gi3d::probes::walls::address_of;
import package::gi3d::probes::wishes::{BOUNCE_RANKS, findings, wish_for};
import package::gi3d::uniforms::uniforms;
import package::render3d::gbuffer::from_fields;
import package::render3d::lights::cells::unpack_color;

@group(0) @binding(AT_PROBES) var<storage, read_write> probes: array<PatchProbe>;
// The light, the albedo, and the other probe's key.
@group(0) @binding(AT_LINKS) var<storage, read_write> links: array<vec4u>;
// Irradiance over pi, less what comes straight from suns and lamps. Alpha is 0 until it is known.
@group(0) @binding(AT_PROBE_LIGHT) var<storage, read> probe_lights: array<vec4f>;
@group(0) @binding(AT_NEXT) var<storage, read_write> next_lights: array<vec4f>;

// Where every link is white, light would grow without end, so their mean albedo is held to this.
const MOST_ALBEDO = 0.98;

@compute @workgroup_size(PROBE_GROUP)
fn link(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= roster[0] * PROBE_RAYS {
        return;
    }
    let slot = roster[ROSTER_HEAD + id.x / PROBE_RAYS];
    let ray = id.x % PROBE_RAYS;
    let finding = findings[slot * PROBE_RAYS + ray];
    var key = 0u;
    if (finding.facet & HAS_HIT) != 0u {
        let address = address_of(finding.position, finding.facet);
        key = address.key;
        if probes[slot].rank > BOUNCE_RANKS {
            wish_for(address, probes[slot].rank - BOUNCE_RANKS, slot * PROBE_RAYS + ray);
        }
    }
    links[slot * PROBE_LINKS + (probes[slot].frames * PROBE_RAYS + ray) % PROBE_LINKS] = vec4u(finding.light, finding.albedo, key);
}

// Where no probe serves the other end, the light there is taken to be as it is here.
fn far_light(key: u32, own: vec3f) -> vec3f {
    let slot = slot_of(key);
    var other = vec4f(0.0);
    if key != 0u && slot != NO_SLOT {
        other = probe_lights[slot];
    }
    return select(own, other.rgb, other.a > 0.0);
}

@compute @workgroup_size(PROBE_GROUP)
fn bounce(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= roster[0] {
        return;
    }
    let slot = roster[ROSTER_HEAD + id.x];
    let frames = probes[slot].frames + 1u;
    let count = min(frames * PROBE_RAYS, PROBE_LINKS);
    let own = probe_lights[slot].rgb;
    var found = vec3f(0.0);
    var bounced = vec3f(0.0);
    var albedos = vec3f(0.0);
    for (var i = 0u; i < count; i++) {
        let link = links[slot * PROBE_LINKS + i];
        let albedo = from_fields(link.z, 10u);
        found += unpack_color(link.xy);
        bounced += albedo * far_light(link.w, own);
        albedos += albedo;
    }
    let light = found / f32(count) + bounced / max(albedos / MOST_ALBEDO, vec3f(f32(count)));
    next_lights[slot] = vec4f(light, 1.0);
    if uniforms.caching.steadying > 0.0 {
        probes[slot].steady = mix(probes[slot].steady, light, max(uniforms.caching.steadying, 1.0 / f32(frames)));
    }
}
