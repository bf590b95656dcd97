// The ray interface. wk_bind_rays supplies all that it reads. Rays go through the distance field
// if the kernel has that feature, and otherwise through the BVH.

import package::gi3d::bvh::contacts::triangle_contact;
@if(!field) import package::gi3d::bvh::walk::walk as cast_ray;
@if(field) import package::gi3d::field::march::{march as cast_ray, shard_contact};
import package::gi3d::ray::{Contact, has_escaped, Hit, Ray};

fn nearest_hit(ray: Ray) -> Hit {
    return cast_ray(ray, false);
}

fn is_blocked(ray: Ray) -> bool {
    return !has_escaped(cast_ray(ray, true));
}

// `direction` is the ray's.
fn contact_at(hit: Hit, direction: vec3f) -> Contact {
    return triangle_contact(hit, direction);
}

// The same, but placed so that rays can go on from it: the field may stop one short of its triangle.
@if(field) fn contact_along(ray: Ray, hit: Hit) -> Contact {
    return shard_contact(ray, hit);
}

@if(!field) fn contact_along(ray: Ray, hit: Hit) -> Contact {
    return contact_at(hit, ray.direction);
}
