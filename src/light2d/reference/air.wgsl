// What a ray passes through or under: glass and roofs.

import package::light2d::layout::SLACK;
import package::light2d::rays::outline::{kind_of, Ray};
import package::light2d::rays::texels::{part_of, place_in};
import package::light2d::reference::extent::{covers, stretch_from, texel_at};
import package::light2d::reference::solids::{is_carrier, material_at};
import package::light2d::reference::tracer::{bodies, has_any, tracer};
import package::light2d::reference::walk::{next_body, NO_BODY, walk_along};
import package::raster2d::layout::{SHAPE_GLASS, SHAPE_ROOF, SHAPE_SPRITE};

const DARKEST_TINT = 1e-4;

// All the glass on a stretch of a ray, per unit of length.
struct Medium {
    absorption: vec3f,
    emission: vec3f,
    end: f32,
}

struct Passage {
    transmittance: vec3f,
    glow: vec3f,
}

fn medium_from(ray: Ray, start: f32, range: f32, carrier: u32) -> Medium {
    var medium = Medium(vec3f(0.0), vec3f(0.0), range);
    let search = walk_along(ray, start, SHAPE_GLASS);
    loop {
        let index = next_body(search, medium.end);
        if index == NO_BODY {
            break;
        }
        let glass = bodies[index];
        if is_carrier(glass, carrier) {
            continue;
        }
        let stretch = stretch_from(glass, ray, start);
        medium.end = min(medium.end, stretch.end);
        if stretch.is_inside {
            let material = material_at(glass, stretch.texel);
            let density = material.opacity / max(glass.thickness, 1e-12);
            medium.absorption -= density * min(log(max(material.albedo, vec3f(DARKEST_TINT))), vec3f(0.0));
            medium.emission += density * material.emission;
        }
    }
    return medium;
}

// The mean transmittance from the near end of an even medium to the points in it.
fn mean_transmittance(depth: vec3f) -> vec3f {
    let thick = max(depth, vec3f(0.01));
    return select((1.0 - exp(-thick)) / thick, 1.0 - 0.5 * depth, depth < thick);
}

fn pass_through_glass(ray: Ray, range: f32, carrier: u32) -> Passage {
    var passage = Passage(vec3f(1.0), vec3f(0.0));
    var travelled = 0.0;
    while has_any(SHAPE_GLASS) && travelled < range {
        let medium = medium_from(ray, travelled, range, carrier);
        // Far away, a texel can be smaller than the rounding of its distance.
        let end = max(medium.end, travelled * (1.0 + SLACK) + 1e-20);
        let depth = medium.absorption * (end - travelled);
        passage.glow += passage.transmittance * medium.emission * (end - travelled) * mean_transmittance(depth);
        passage.transmittance *= exp(-depth);
        travelled = end;
    }
    return passage;
}

// The share of light that gets past the roofs, along a ray that advances by `run` as it rises by 1.
fn past_roofs(ray: Ray, run: f32, carrier: u32) -> f32 {
    var share = 1.0;
    let search = walk_along(ray, 0.0, SHAPE_ROOF);
    while share > 0.0 {
        let index = next_body(search, run * tracer.highest_roof);
        if index == NO_BODY {
            break;
        }
        let roof = bodies[index];
        let point = ray.origin + run * roof.height * ray.direction;
        if !is_carrier(roof, carrier) && covers(roof, point) {
            var texel = 0u;
            if kind_of(roof) == SHAPE_SPRITE {
                texel = texel_at(part_of(roof), place_in(part_of(roof), roof, point));
            }
            share *= 1.0 - material_at(roof, texel).opacity;
        }
    }
    return share;
}
