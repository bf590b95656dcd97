// The ray interface. wk_bind_rays supplies all that it reads. Another tracer would be chosen here.

import package::gi3d::bvh::contacts::triangle_contact;
import package::gi3d::bvh::walk::walk;
import package::gi3d::ray::{Contact, has_escaped, Hit, Ray};

fn nearest_hit(ray: Ray) -> Hit {
    return walk(ray, false);
}

fn is_blocked(ray: Ray) -> bool {
    return !has_escaped(walk(ray, true));
}

// `direction` is the ray's.
fn contact_at(hit: Hit, direction: vec3f) -> Contact {
    return triangle_contact(hit, direction);
}
