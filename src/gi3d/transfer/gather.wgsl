// Gives each cell the light of the patches around it.

import package::gi3d::cells::layout::CELL_GROUP_SIDE;
import package::gi3d::cells::sites::{make_sample, Site, site_at};
import package::gi3d::transfer::lattice::{
    coordinates_of, crack_key_at, is_cramped, nearest_point, NO_PATCH, patch_key, place_of, seed_facet, SIDES, spacing_at
};
import package::gi3d::transfer::layout::{AT_PATCH_LIGHT, Lattice};
import package::gi3d::transfer::light::{PatchLight, unpack_patch_light};
import package::gi3d::transfer::patches::{find_patch, stored_lattice, stored_patch};
import package::gi3d::transfer::weights::{likeness, OPEN_STEP, Patch};
import package::gi3d::uniforms::uniforms;
import package::render3d::layout::{AT_GUIDES, AT_LIGHT};
import package::render3d::lights::cells::{brightness, Guide, Light, pack_guide, pack_light};
import package::render3d::sky::sky::sky_diffuse;
import package::shaders::bits::lowest_bit;
import package::shaders::color::max_channel;
import package::shaders::direction::scaled_to_unit;
import package::shaders::sampling::axes_around;

@group(0) @binding(AT_PATCH_LIGHT) var<storage, read> patch_lights: array<vec4u>;
@group(0) @binding(AT_GUIDES) var guides: texture_storage_2d<rg32uint, write>;
@group(0) @binding(AT_LIGHT) var lights: texture_storage_2d<rgba32uint, write>;

// A side counts once a normal faces it this share as much as it faces any.
const SIDE_OVERLAP = 0.6;
// With less cover than this from its own sides, a point takes light from the others too.
const ENOUGH_COVER = 0.05;
const LEAST_WEIGHT = 1e-20;
const CRAMPED_TRUST = 1e-4;
// Patches count for less the more open they are than this. That hardly shows where they are alike,
// and keeps out the sky where they are not.
const DEEP_SHADE = 0.05;
const LOOKOUT = 2.0; // In spacings.
const TILT = 0.1;

struct Blend {
    sum: PatchLight,
    weight: f32,
    cover: f32, // The weight, had shade not been favoured.
}

struct Lookup {
    place: vec3f,
    normal: vec3f,
    step: vec3f,
    facet: vec3f,
    lookout: vec3f, // A place in the open, a little way off.
}

// A patch may well lie on the other side of a surface if it is cramped, if it faces the other way,
// or if it has its back to the lookout.
fn trust_in(lattice: Lattice, near: Patch, lookup: Lookup) -> f32 {
    let facet = seed_facet(near.seed);
    let height = dot(lookup.lookout - near.seed.place, facet) / spacing_at(lattice, near.seed.place);
    return clamp(min(1.0 + 2.0 * dot(facet, lookup.facet), height), 0.0, 1.0) *
           select(1.0, CRAMPED_TRUST, is_cramped(lattice, near.seed));
}

fn add_side(blend: ptr<function, Blend>, lattice: Lattice, lookup: Lookup, side: u32, side_weight: f32) {
    let coordinates = coordinates_of(lattice, lookup.place);
    let first = nearest_point(floor(coordinates));
    let after = fract(coordinates);
    for (var corner = 0u; corner < 8u; corner++) {
        let steps = (vec3u(corner) >> vec3u(0u, 1u, 2u)) & vec3u(1u);
        let number = find_patch(lattice, patch_key(first + steps, side));
        if number != NO_PATCH {
            let shares = select(1.0 - after, after, steps == vec3u(1u));
            let near = stored_patch(lattice, number);
            let cover = side_weight * shares.x * shares.y * shares.z * trust_in(lattice, near, lookup) *
                        likeness(lattice, near, lookup.place, lookup.normal, lookup.step);
            let light = unpack_patch_light(patch_lights[number]);
            let weight = cover / (DEEP_SHADE + brightness(light.openness));
            (*blend).cover += cover;
            (*blend).sum.openness += light.openness * weight;
            (*blend).sum.bounced += light.bounced * weight;
            (*blend).weight += weight;
        }
    }
}

// A smooth normal hides the edges between facets, but a bumped one may point anywhere.
fn steady_normal(site: Site) -> vec3f {
    let normal = site.finish.material.normal;
    return scaled_to_unit(normal + site.facet * (8.0 * (1.0 - dot(normal, site.facet))));
}

fn blend_at(site: Site) -> Blend {
    let lattice = stored_lattice();
    let place = place_of(lattice, uniforms.caching.origin, site.position);
    let step = (site.toward_eye + 0.5 * site.facet) * (OPEN_STEP * spacing_at(lattice, place));
    let reach = LOOKOUT * spacing_at(lattice, place);
    let normal = steady_normal(site);
    let weights = abs(normal) / max_channel(abs(normal)) - SIDE_OVERLAP;
    let bits = select(vec3u(1u, 4u, 16u), vec3u(2u, 8u, 32u), normal < vec3f(0.0));

    let own = Lookup(place, normal, step, site.facet, place + normal * reach);
    var blend = Blend();
    for (var left = dot(select(vec3u(0u), bits, weights > vec3f(0.0)), vec3u(1u)); left != 0u; left &= left - 1u) {
        let side = lowest_bit(left);
        add_side(&blend, lattice, own, side, weights[side >> 1u]);
    }

    // In a fold or a crack, the patches that face the eye are the likeliest to be lit alike.
    let lack = 1.0 - blend.cover / ENOUGH_COVER;
    let outward = Lookup(place, scaled_to_unit(site.facet + 2.0 * site.toward_eye), step, site.facet,
                         place + site.toward_eye * reach);
    for (var side = 0u; side < SIDES && lack > 0.0; side++) {
        add_side(&blend, lattice, outward, side, lack * lack * (1.0 - SIDE_OVERLAP));
    }
    if blend.weight < LEAST_WEIGHT {
        let crack = find_patch(lattice, crack_key_at(lattice, place));
        if crack != NO_PATCH {
            return Blend(unpack_patch_light(patch_lights[crack]), 1.0, 1.0);
        }
    }
    return blend;
}

// The cell's other pixels have normals of their own, for which it leans as the open sky's light does.
fn light_of(blend: Blend, normal: vec3f) -> Light {
    let openness = blend.sum.openness / blend.weight;
    let straight = openness * sky_diffuse(uniforms.sky, normal);
    let axes = axes_around(normal);
    var lean = vec3f(0.0);
    for (var i = 0u; i < 2u && uniforms.cells.stride > 1u; i++) {
        let tilted = openness * sky_diffuse(uniforms.sky, scaled_to_unit(normal + axes[i] * TILT));
        lean += axes[i] * (brightness(tilted - straight) / TILT);
    }
    return make_sample(straight + blend.sum.bounced / blend.weight, lean);
}

@compute @workgroup_size(CELL_GROUP_SIDE, CELL_GROUP_SIDE)
fn gather(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= uniforms.cells.count) {
        return;
    }
    let site = site_at(id.xy);
    var blend = Blend();
    if site.is_lit {
        blend = blend_at(site);
    }
    let is_served = blend.weight >= LEAST_WEIGHT;
    var light = Light();
    if is_served {
        light = light_of(blend, site.finish.material.normal);
    }
    textureStore(guides, id.xy, pack_guide(Guide(site.distance, site.facet, f32(is_served), 1.0)));
    textureStore(lights, id.xy, pack_light(light));
}
