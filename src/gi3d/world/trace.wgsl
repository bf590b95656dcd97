// Traces a frame's rays: in one dispatch the lamps', and in the next the probes', the cells' and
// their reflections'.

import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::{
    cell_sequence, gloss_of, lean_of, make_sample, reflection_direction, ROUNDING_LIFT, site_at, site_origin
};
import package::gi3d::lights::direct::{arrives, found_emission, found_sky, LAMPS, offer_of, present_sources, PUNCTUAL};
import package::gi3d::lights::offer::Offer;
import package::gi3d::lights::punctual::punctual_lights;
import package::gi3d::probes::layout::{AT_PROBES, Finding, HAS_HIT, IS_BACK, IS_NEAR, PatchProbe, PROBE_RAYS, ROSTER_HEAD};
import package::gi3d::probes::table::{FACET_BITS, facet_in, patch_width, roster};
import package::gi3d::probes::wishes::findings;
import package::gi3d::ray::{Contact, departure, FAR, has_escaped, is_hit, make_ray, Ray};
import package::gi3d::rays::{contact_along, nearest_hit};
import package::gi3d::uniforms::uniforms;
import package::gi3d::world::findings::{finding_index, splash_index};
import package::gi3d::world::splashes::{as_splash, lamp_ray, splash_offer, splash_share, splashing_lamp};
import package::render3d::brdf::{lambert, prepare};
import package::render3d::gbuffer::to_fields;
import package::render3d::lights::cells::{pack_color, pack_lean};
import package::shaders::direction::pack_direction;
import package::shaders::hash::scramble;
import package::shaders::numbers::PER_PI;
import package::shaders::sampling::cosine_direction;
import package::shaders::sequence::{next_noise, next_pair, Sequence};

@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;

// A probe stands this share of a ray short of its hit, clear of any wall beside that. It is lifted
// by a share of its distance too, since it is rounded again each time the eye moves.
const SHORTFALL = 1e-3;

// A kind of source, after those of direct.wgsl.
const SPLASHED = 16u;

struct Start {
    finding: u32,
    ray: Ray, // Of no reach if there is none.
    facet: vec3f,
    is_reflection: bool,
    lamp: u32, // The row of the one that casts it, or 0.
    sequence: Sequence,
}

fn probe_start(index: u32) -> Start {
    if index >= roster[0] * PROBE_RAYS {
        return Start();
    }
    let slot = roster[ROSTER_HEAD + index / PROBE_RAYS];
    let probe = probes[slot];
    let birth = uniforms.gathering.frame - probe.frames;
    var sequence = Sequence(probe.frames * PROBE_RAYS + index % PROBE_RAYS, scramble(scramble(birth) + slot));
    let facet = facet_in(probe.facet);
    let direction = cosine_direction(facet, next_pair(&sequence));
    let position = probe.position + uniforms.caching.eye_step;
    let ray = make_ray(position + facet * (ROUNDING_LIFT * length(position)), direction, FAR, next_noise(&sequence));
    return Start(slot * PROBE_RAYS + index % PROBE_RAYS, ray, facet, false, 0u, sequence);
}

fn cell_start(cell: vec2u, is_reflection: bool) -> Start {
    let site = site_at(min(cell, uniforms.cells.count - 1u));
    let gloss = gloss_of(site);
    if any(cell >= uniforms.cells.count) || !site.is_lit || (is_reflection && gloss.roughness == 1.0) {
        return Start();
    }
    var sequence = cell_sequence(cell);
    let spot = next_pair(&sequence);
    var direction = cosine_direction(site.facet, spot);
    if is_reflection {
        direction = reflection_direction(site, gloss, spot);
    }
    let ray = make_ray(site_origin(site), direction, FAR, next_noise(&sequence));
    return Start(finding_index(cell, is_reflection), ray, site.facet, is_reflection, 0u, sequence);
}

fn lamp_start(splash: u32) -> Start {
    let lamp = splashing_lamp(splash, uniforms.gathering.frame);
    var sequence = Sequence(splash / punctual_lights(true).y, scramble(scramble(uniforms.gathering.frame) + lamp));
    let ray = lamp_ray(lamp, &sequence);
    return Start(splash_index(splash), ray, vec3f(0.0), false, lamp, sequence);
}

// What a ray has met. It is taken to scatter all that it reflects evenly.
struct End {
    contact: Contact,
    albedo: vec3f,
    light: vec3f,     // Its own, or the sky's.
    finding: Finding, // With no light yet.
}

fn end_of(start: Start) -> End {
    let direction = start.ray.direction;
    let hit = nearest_hit(start.ray);
    let density = select(PER_PI * dot(direction, start.facet), FAR, start.is_reflection);
    var end = End();
    if !is_hit(hit) {
        end.light = found_sky(uniforms.sky, direction, density) * f32(has_escaped(hit) && !start.is_reflection);
        end.finding.lean = u32(has_escaped(hit));
        return end;
    }
    let contact = contact_along(start.ray, hit);
    if contact.finish.is_unlit {
        end.light = contact.finish.material.color;
        return end;
    }
    let brdf = prepare(contact.finish.material, -direction);
    let albedo = saturate(brdf.diffuse + brdf.specular + brdf.coat);
    let flags = HAS_HIT | select(0u, IS_NEAR, hit.distance < patch_width(contact.position)) | select(0u, IS_BACK, contact.is_back);
    return End(contact, albedo, found_emission(hit, contact, brdf, density),
               Finding(departure(contact) - direction * (SHORTFALL * hit.distance),
                       pack_direction(contact.facet, FACET_BITS) | flags, vec2u(0u), to_fields(albedo, 10u), 0u));
}

// Suns and lamps are sought from the ray's end, and all else from its start.
fn next_offer(kinds: u32, start: Start, end: End, sequence: ptr<function, Sequence>) -> Offer {
    if kinds == SPLASHED {
        return splash_offer(start.ray.origin, start.facet, sequence);
    }
    let is_far = (kinds & PUNCTUAL) != 0u;
    var contact = Contact();
    contact.position = select(start.ray.origin, end.contact.position, is_far);
    contact.facet = select(start.facet, end.contact.facet, is_far);
    contact.margin = select(0.0, end.contact.margin, is_far);
    var offer = offer_of(kinds, uniforms.sky, contact, lambert(select(vec3f(1.0), end.albedo, is_far), contact.facet), 1.0, sequence);
    if offer.lamp_density > 0.0 && !start.is_reflection {
        offer.light *= splash_share(offer.lamp_density, contact.facet, contact.position - start.ray.origin, start.facet);
    }
    return offer;
}

fn follow(start: Start) -> Finding {
    let end = end_of(start);
    if start.lamp != 0u {
        return as_splash(end.finding, start.lamp, end.albedo);
    }
    var kinds = present_sources();
    kinds |= select(0u, SPLASHED, (kinds & LAMPS) != 0u);
    kinds &= select(0u, PUNCTUAL, end.finding.albedo != 0u) | select(~PUNCTUAL, 0u, start.is_reflection);

    var sequence = start.sequence;
    var light = end.light;
    var lean = lean_of(light, start.ray.direction, start.facet);
    for (; kinds != 0u; kinds &= kinds - 1u) {
        let offer = next_offer(kinds, start, end, &sequence);
        if arrives(offer) {
            light += offer.light;
            lean += lean_of(offer.light, select(offer.ray.direction, start.ray.direction, (kinds & PUNCTUAL) != 0u), start.facet);
        }
    }
    light = make_sample(light, lean).color;
    var finding = end.finding;
    finding.light = pack_color(light);
    finding.lean = select(pack_lean(lean, light), finding.lean, start.is_reflection);
    return finding;
}

@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn trace(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
         @builtin(local_invocation_id) local: vec3u, @builtin(local_invocation_index) lane: u32) {
    let index = (group.y * groups.x + group.x) * (CELL_GROUP_SIDE * CELL_GROUP_SIDE) + lane;
    var start = Start();
    if uniforms.caching.is_splashing != 0u {
        start = lamp_start(index);
    } else if group.y < uniforms.caching.probe_rows {
        start = probe_start(index);
    } else {
        let cell_rows = (uniforms.cells.count.y + CELL_GROUP_SIDE - 1u) / CELL_GROUP_SIDE;
        let row = group.y - uniforms.caching.probe_rows;
        let is_reflection = row >= cell_rows;
        start = cell_start(vec2u(group.x, row - select(0u, cell_rows, is_reflection)) * CELL_GROUP_SIDE + local.xy, is_reflection);
    }
    if start.ray.reach > 0.0 {
        findings[start.finding] = follow(start);
    }
}
