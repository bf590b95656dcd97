// Traces all of a frame's rays in one dispatch: the probes', the cells', and their reflections'.

import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::{
    cell_sequence, gloss_of, lean_of, make_sample, reflection_direction, site_at, site_origin
};
import package::gi3d::lights::direct::{arrives, found_emission, found_sky, offer_of, present_sources, PUNCTUAL};
import package::gi3d::probes::layout::{AT_FINDINGS, AT_PROBES, Finding, HAS_HIT, IS_BACK, IS_NEAR, PatchProbe, PROBE_RAYS, ROSTER_HEAD};
import package::gi3d::probes::table::{FACET_BITS, facet_in, patch_width, roster};
import package::gi3d::ray::{Contact, departure, FAR, has_escaped, is_hit, make_ray};
import package::gi3d::rays::{contact_along, nearest_hit};
import package::gi3d::sequence::{next_noise, next_pair, Sequence};
import package::gi3d::uniforms::uniforms;
import package::gi3d::world::findings::finding_index;
import package::render3d::brdf::{lambert, PER_PI, prepare};
import package::render3d::gbuffer::to_fields;
import package::render3d::lights::cells::{pack_color, pack_lean};
import package::render3d::scatter::cosine_direction;
import package::shaders::direction::pack_direction;
import package::shaders::hash::scramble;

@group(0) @binding(AT_PROBES) var<storage, read> probes: array<PatchProbe>;
@group(0) @binding(AT_FINDINGS) var<storage, read_write> findings: array<Finding>;

// A probe stands this share of a ray short of its hit, clear of any wall beside that. It is lifted
// by this share of its distance, since it is rounded again each time the eye moves.
const SHORTFALL = 1e-3;
const ROUNDING_LIFT = 2e-6;

struct Start {
    finding: u32,
    origin: vec3f,
    facet: vec3f,
    direction: vec3f, // Zero if there is no ray.
    is_reflection: bool,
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
    return Start(slot * PROBE_RAYS + index % PROBE_RAYS, position + facet * (ROUNDING_LIFT * length(position)), facet,
                 direction, false, sequence);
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
    return Start(finding_index(cell, is_reflection), site_origin(site), site.facet, direction, is_reflection, sequence);
}

// The hit is taken to scatter all that it reflects evenly. Suns and lamps are sought from there, and
// glowing surfaces and the environment from the start.
fn follow(start: Start) -> Finding {
    var sequence = start.sequence;
    let ray = make_ray(start.origin, start.direction, FAR, next_noise(&sequence));
    let hit = nearest_hit(ray);
    let density = select(PER_PI * dot(start.direction, start.facet), FAR, start.is_reflection);
    var kinds = present_sources() & select(~0u, PUNCTUAL, start.is_reflection);
    var finding = Finding();
    var light = vec3f(0.0);
    var albedo = vec3f(0.0);
    var far = Contact();
    if is_hit(hit) {
        far = contact_along(ray, hit);
        let brdf = prepare(far.finish.material, -start.direction);
        if far.finish.is_unlit {
            light = far.finish.material.color;
        } else {
            light = found_emission(hit, far, brdf, density);
            albedo = saturate(brdf.diffuse + brdf.specular + brdf.coat);
            let flags = HAS_HIT | select(0u, IS_NEAR, hit.distance < patch_width(far.position)) |
                        select(0u, IS_BACK, far.is_back);
            finding = Finding(departure(far) - start.direction * (SHORTFALL * hit.distance),
                              pack_direction(far.facet, FACET_BITS) | flags, vec2u(0u), to_fields(albedo, 10u), 0u);
        }
    } else if has_escaped(hit) && !start.is_reflection {
        light = found_sky(uniforms.sky, start.direction, density);
    }
    kinds &= select(~PUNCTUAL, ~0u, finding.albedo != 0u);

    var lean = lean_of(light, start.direction, start.facet);
    for (; kinds != 0u; kinds &= kinds - 1u) {
        let is_far = (kinds & PUNCTUAL) != 0u;
        var end = Contact();
        end.position = select(start.origin, far.position, is_far);
        end.facet = select(start.facet, far.facet, is_far);
        end.margin = select(0.0, far.margin, is_far);
        let offer = offer_of(kinds, uniforms.sky, end, lambert(select(vec3f(1.0), albedo, is_far), end.facet), 1.0, &sequence);
        if arrives(offer) {
            light += offer.light;
            lean += lean_of(offer.light, select(offer.ray.direction, start.direction, is_far), start.facet);
        }
    }
    light = make_sample(light, lean).color;
    finding.light = pack_color(light);
    finding.lean = select(pack_lean(lean, light), u32(has_escaped(hit)), start.is_reflection);
    return finding;
}

@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn trace(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
         @builtin(local_invocation_id) local: vec3u, @builtin(local_invocation_index) lane: u32) {
    var start = Start();
    if group.y < uniforms.caching.probe_rows {
        start = probe_start((group.y * groups.x + group.x) * (CELL_GROUP_SIDE * CELL_GROUP_SIDE) + lane);
    } else {
        let cell_rows = (uniforms.cells.count.y + CELL_GROUP_SIDE - 1u) / CELL_GROUP_SIDE;
        let row = group.y - uniforms.caching.probe_rows;
        let is_reflection = row >= cell_rows;
        start = cell_start(vec2u(group.x, row - select(0u, cell_rows, is_reflection)) * CELL_GROUP_SIDE + local.xy, is_reflection);
    }
    if any(start.direction != vec3f(0.0)) {
        findings[start.finding] = follow(start);
    }
}
