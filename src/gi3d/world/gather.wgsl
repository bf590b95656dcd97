// Completes each cell's findings with the light that has bounced before it reached their hits.

import package::gi3d::cells::history::{Past, recall, remember, seen_light};
import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::{even_spot, gloss_of, lean_of, make_sample, Site, site_at};
import package::gi3d::probes::layout::{AT_FINDINGS, AT_PROBE_LIGHT, AT_PROBES, Finding, HAS_HIT, PatchProbe};
import package::gi3d::probes::table::{facet_of, key_of, NO_SLOT, patch_width, slot_of};
import package::gi3d::probes::wishes::{TOP_RANK, wish_for};
import package::gi3d::uniforms::uniforms;
import package::gi3d::world::findings::finding_index;
import package::render3d::gbuffer::from_fields;
import package::render3d::lights::cells::{Light, mean_of, unpack_color, unpack_lean};
import package::render3d::scatter::around;
import package::shaders::direction::unit;

@group(0) @binding(AT_FINDINGS) var<storage, read> findings: array<Finding>;
@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;
@group(0) @binding(AT_PROBE_LIGHT) var<storage, read> probe_lights: array<vec4f>;

// In patches. Nearer than this, one probe would fill much of a cell's view, and show.
const NEAR_FIELD = 2.0;

// A mirror would show the patches, so their borders are dithered.
fn dithered_slot(position: vec3f, facet: vec3f, spot: vec2f, own: u32) -> u32 {
    let slot = slot_of(key_of(position + around(facet, vec3f(spot - 0.5, 0.0)) * patch_width(position), facet));
    return select(slot, own, slot == NO_SLOT);
}

// What a hit reflects of it. Where detail matters, the picture's own light replaces the probe's.
fn bounced_light(cell: vec2u, site: Site, is_reflection: bool, guess: vec3f) -> vec3f {
    let index = finding_index(cell, is_reflection);
    let finding = findings[index];
    if (finding.facet & HAS_HIT) == 0u {
        return vec3f(0.0);
    }
    let albedo = from_fields(finding.albedo, 10u);
    let facet = facet_of(finding);
    let key = key_of(finding.position, facet);
    var slot = slot_of(key);
    if uniforms.caching.makes_wishes != 0u {
        wish_for(key, slot, TOP_RANK, index);
    }
    let is_near = distance(finding.position, site.position) < NEAR_FIELD * patch_width(finding.position);
    if !is_near && !is_reflection && slot != NO_SLOT {
        return albedo * probe_lights[slot].rgb;
    }

    let seen = seen_light(finding.position, facet);
    if seen.a > 0.0 {
        return albedo * seen.rgb;
    }
    if is_reflection {
        slot = dithered_slot(finding.position, facet, even_spot(cell.yx), slot);
    }
    if slot == NO_SLOT {
        return albedo * guess;
    }
    return albedo * probes[slot].steady;
}

fn light_sample(cell: vec2u, site: Site, guess: vec3f) -> Light {
    let finding = findings[finding_index(cell, false)];
    let own = unpack_color(finding.light);
    let bounced = bounced_light(cell, site, false, guess);
    let lean = unpack_lean(finding.lean, own) + lean_of(bounced, unit(finding.position - site.position), site.facet);
    return make_sample(own + bounced, lean);
}

fn reflection_sample(cell: vec2u, site: Site, guess: vec3f) -> Light {
    let finding = findings[finding_index(cell, true)];
    return make_sample(unpack_color(finding.light) + bounced_light(cell, site, true, guess), vec3f(f32(finding.lean), 0.0, 0.0));
}

@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn gather(@builtin(global_invocation_id) id: vec3u) {
    let cell = id.xy;
    if any(cell >= uniforms.cells.count) {
        return;
    }
    let site = site_at(cell);
    var past = Past();
    var light = Light();
    var reflection = Light();
    if site.is_lit {
        past = recall(cell, site);
        let guess = mean_of(past.light).color;
        light = light_sample(cell, site, guess);
        if gloss_of(site).roughness < 1.0 {
            reflection = reflection_sample(cell, site, guess);
        }
    }
    remember(cell, site, past, light, reflection);
}
