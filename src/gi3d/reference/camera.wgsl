// Where paths start. The camera's ray goes through the point that the G-buffer shows, which has
// what rays lack: filtered textures at their full size, lines and points.

import package::gi3d::layout::FROM_CAMERA;
import package::gi3d::ray::{Contact, FAR, Hit, is_hit, Ray};
import package::gi3d::reference::uniforms::uniforms;
import package::render3d::gbuffer::unpack_facet;
import package::render3d::stored::{basics, depths, stored_finish};
import package::render3d::view::{direction_at, distance_at, point_at};

@if(packed) const HAS_MAPS = true;
@if(!packed) const HAS_MAPS = false;

// Distances that differ by less than this share are taken for one surface's.
const AGREEMENT = 1e-3;

struct Sight {
    ray: Ray,
    start: f32, // The distance from the eye to the ray's origin.
    drawn: f32, // From there to what the G-buffer shows, or FAR.
}

fn sight_of(pixel: vec2u) -> Sight {
    let camera = uniforms.settings.camera;
    let place = (vec2f(vec2i(pixel)) + 0.5) / uniforms.settings.size;
    let way = direction_at(camera, place);
    let slant = length(way);
    let near = distance_at(camera, 1.0);
    var reach = FAR;
    if camera.depth_slope != 0.0 {
        reach = (distance_at(camera, 0.0) - near) * slant;
    }
    let depth = textureLoad(depths, pixel, 0);
    return Sight(Ray(point_at(camera, place, near), way / slant, reach, 0u, FROM_CAMERA, vec3f(0.0)), near * slant,
                 select((distance_at(camera, depth) - near) * slant, FAR, depth == 0.0));
}

fn is_only_drawn(sight: Sight, hit: Hit) -> bool {
    return sight.drawn < FAR && (!is_hit(hit) || sight.drawn + AGREEMENT * (sight.start + sight.drawn) < hit.distance);
}

// It lies on the part of the ray that was found to be clear, so it is never inside anything.
fn drawn_contact(sight: Sight, pixel: vec2u) -> Contact {
    let words = textureLoad(basics, pixel, 0);
    return Contact(sight.ray.origin + sight.ray.direction * (sight.drawn * (1.0 - AGREEMENT)), unpack_facet(words),
                   0.0, stored_finish(pixel, words), 1.0, false);
}

// `traced` is the hit's own.
fn seen_contact(sight: Sight, pixel: vec2u, hit: Hit, traced: Contact) -> Contact {
    var contact = traced;
    if HAS_MAPS && traced.opacity == 1.0 && sight.drawn - hit.distance < AGREEMENT * (sight.start + hit.distance) {
        contact.finish = drawn_contact(sight, pixel).finish;
    }
    return contact;
}
