// The surface that a cell lies on, and the rays that it sends.

import package::gi3d::uniforms::uniforms;
import package::render3d::brdf::{facing, LEAST_ROUGHNESS, make_lobe};
import package::render3d::gbuffer::unpack_facet;
import package::render3d::layout::HAS_REFLECTIONS;
import package::render3d::lights::cells::{brightness, Light, pixel_of, traced_share};
import package::render3d::scatter::glossy_direction;
import package::render3d::stored::{basics, depths, stored_finish};
import package::render3d::surface::Finish;
import package::render3d::view::{direction_at, distance_at, point_at, row_height};
import package::shaders::direction::scaled_to_unit;
import package::shaders::hash::scramble;
import package::shaders::numbers::nearest_words;
import package::shaders::sequence::Sequence;

// In pixels. The rasteriser rounds corners, which can put a point just behind its own surface, or
// behind the next. The way to the eye is always open.
const EYE_LIFT = 0.25;
const FACET_LIFT = 0.05;
const ROUNDING_LIFT = 2e-6;

// Squares of brighter samples would overflow.
const BRIGHTEST_SAMPLE = 1e18;
const LEAST_LEAN_COSINE = 0.3;

struct Site {
    is_lit: bool, // It is neither sky nor unlit.
    distance: f32,
    position: vec3f,
    facet: vec3f,
    toward_eye: vec3f,
    finish: Finish,
}

fn pixel_at(cell: vec2u) -> vec2u {
    return pixel_of(cell, uniforms.cells, uniforms.gathering.size);
}

fn middle_of(pixel: vec2u) -> vec2f {
    return (vec2f(vec2i(pixel)) + 0.5) * (1.0 / uniforms.gathering.size);
}

fn place_at(cell: vec2u) -> vec2f {
    return middle_of(pixel_at(cell));
}

// The reverse, in cells.
fn cell_place(place: vec2f) -> vec2f {
    let stride = f32(uniforms.cells.stride);
    return (place * uniforms.gathering.size - 0.5 - floor(0.5 * stride)) / stride;
}

fn cell_width(distance: f32) -> f32 {
    return row_height(uniforms.camera, uniforms.gathering.size.y / f32(uniforms.cells.stride), distance);
}

// A railing against the sky may miss every cell's middle, but not its diagonal.
fn covered_pixel(cell: vec2u) -> vec2u {
    let stride = uniforms.cells.stride;
    var pixel = pixel_at(cell);
    for (var along = 0u; along < stride && textureLoad(depths, pixel, 0) == 0.0; along++) {
        pixel = min(cell * stride + along, nearest_words(uniforms.gathering.size - 1.0));
    }
    return pixel;
}

fn site_at(cell: vec2u) -> Site {
    let pixel = covered_pixel(cell);
    let place = middle_of(pixel);
    let depth = textureLoad(depths, pixel, 0);
    let words = textureLoad(basics, pixel, 0);
    let finish = stored_finish(pixel, words);
    let distance = distance_at(uniforms.camera, max(depth, 1e-12));
    return Site(depth > 0.0 && !finish.is_unlit, distance, point_at(uniforms.camera, place, distance),
                unpack_facet(words), -scaled_to_unit(direction_at(uniforms.camera, place)), finish);
}

// Where its rays start.
fn site_origin(site: Site) -> vec3f {
    let pixel = row_height(uniforms.camera, uniforms.gathering.size.y, site.distance);
    let rounding = ROUNDING_LIFT * length(site.position + uniforms.caching.origin) + ROUNDING_LIFT * site.distance;
    return site.position + site.toward_eye * (EYE_LIFT * pixel) + site.facet * (FACET_LIFT * pixel + rounding);
}

// Spreads a byte's bits over the even ones.
fn spaced(byte: vec2u) -> vec2u {
    var bits = (byte | (byte << vec2u(4u))) & vec2u(0x0F0Fu);
    bits = (bits | (bits << vec2u(2u))) & vec2u(0x3333u);
    return (bits | (bits << vec2u(1u))) & vec2u(0x5555u);
}

// Cells draw from one sequence along a Z-order curve, as in Ahmed and Wonka's screen-space sampler.
// Neighbours then cover all directions evenly between them, which is what the filter needs. The first
// pair chooses the ray.
fn cell_sequence(cell: vec2u) -> Sequence {
    let order = spaced(cell & vec2u(255u));
    return Sequence(order.x | (order.y << 1u), scramble(uniforms.gathering.frame + 0x5BD1E995u));
}

struct Gloss {
    normal: vec3f,
    roughness: f32, // 1 if it needs no ray.
}

// Of a coat and what lies under it, one lobe gets a ray: the one that shows more of the scene.
fn gloss_of(site: Site) -> Gloss {
    let material = site.finish.material;
    if !site.is_lit || (uniforms.cells.flags & HAS_REFLECTIONS) == 0u {
        return Gloss(site.facet, 1.0);
    }
    let base = traced_share(material.roughness, material.metallic) > 0.0;
    let coat = material.coat > 0.0 && traced_share(material.coat_roughness, 0.0) > 0.0;
    if coat && !(base && (material.metallic > 0.5 || material.roughness < material.coat_roughness)) {
        return Gloss(material.coat_normal, material.coat_roughness);
    }
    return Gloss(material.normal, select(1.0, material.roughness, base));
}

// One that would go into the surface is mirrored out of it.
fn reflection_direction(site: Site, gloss: Gloss, spot: vec2f) -> vec3f {
    let roughness = max(gloss.roughness, LEAST_ROUGHNESS);
    let normal = facing(gloss.normal, site.toward_eye);
    let direction = glossy_direction(make_lobe(roughness * roughness, 1.0), normal, site.toward_eye, spot);
    return scaled_to_unit(direction + site.facet * max(0.01 - 2.0 * dot(direction, site.facet), 0.0));
}

// The lean of light that comes from one direction.
fn lean_of(color: vec3f, direction: vec3f, facet: vec3f) -> vec3f {
    let cosine = dot(direction, facet);
    return (direction - facet * cosine) * (min(brightness(color), BRIGHTEST_SAMPLE) / max(cosine, LEAST_LEAN_COSINE));
}

fn make_sample(color: vec3f, lean: vec3f) -> Light {
    let finite = clamp(color, vec3f(0.0), vec3f(BRIGHTEST_SAMPLE));
    return Light(finite, brightness(finite) * brightness(finite), lean);
}
