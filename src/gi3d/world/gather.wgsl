// Completes each cell's findings with the light that has bounced before it reached their hits.

import package::gi3d::cells::history::{Past, recall, remember, seen_light};
import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::{cell_sequence, gloss_of, lean_of, make_sample, Site, site_at};
import package::gi3d::probes::layout::{AT_PROBE_LIGHT, AT_PROBES, Finding, HAS_HIT, IS_NEAR, PatchProbe};
import package::gi3d::probes::table::{facet_in, NO_SLOT, patch_width};
import package::gi3d::probes::walls::address_of;
import package::gi3d::probes::wishes::{findings, TOP_RANK, wish_for};
import package::gi3d::uniforms::uniforms;
import package::gi3d::world::findings::finding_index;
import package::render3d::gbuffer::from_fields;
import package::render3d::lights::cells::{Light, mean_of, unpack_color, unpack_lean};
import package::shaders::direction::unit;
import package::shaders::sampling::around;
import package::shaders::sequence::next_pair;

@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;
@group(0) @binding(AT_PROBE_LIGHT) var<storage, read> probe_lights: array<vec4f>;

// Of light that goes around from the picture to the picture.
const MOST_ALBEDO = 0.99;

// A mirror would show the patches, so their borders are dithered.
fn dithered_slot(finding: Finding, spot: vec2f, own: u32) -> u32 {
    let step = around(facet_in(finding.facet), vec3f(spot - 0.5, 0.0)) * patch_width(finding.position);
    let slot = address_of(finding.position + step, finding.facet).slot;
    return select(slot, own, slot == NO_SLOT);
}

// What a hit reflects of the light that has bounced to it. A probe would show in a mirror, or where it
// fills much of a cell's view. There the picture's own light replaces it, if the hit is in view.
fn bounced_light(cell: vec2u, site: Site, is_reflection: bool, guess: vec3f) -> vec3f {
    let index = finding_index(cell, is_reflection);
    let finding = findings[index];
    if (finding.facet & HAS_HIT) == 0u {
        return vec3f(0.0);
    }
    let albedo = from_fields(finding.albedo, 10u);
    let facet = facet_in(finding.facet);
    let address = address_of(finding.position, finding.facet);
    var slot = address.slot;
    if uniforms.caching.makes_wishes != 0u {
        wish_for(address, TOP_RANK, index);
    }
    if (finding.facet & IS_NEAR) == 0u && !is_reflection && slot != NO_SLOT {
        return albedo * probe_lights[slot].rgb;
    }

    let seen = seen_light(finding.position, facet);
    if seen.a > 0.0 {
        return min(albedo, vec3f(MOST_ALBEDO)) * seen.rgb;
    }
    if is_reflection {
        var sequence = cell_sequence(cell.yx);
        slot = dithered_slot(finding, next_pair(&sequence), slot);
    }
    if slot == NO_SLOT {
        return min(albedo, vec3f(MOST_ALBEDO)) * guess;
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
    let ambient = from_fields(finding.albedo, 10u) * uniforms.gathering.ambient;
    return make_sample(unpack_color(finding.light) + ambient + bounced_light(cell, site, true, guess), vec3f(f32(finding.lean), 0.0, 0.0));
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
