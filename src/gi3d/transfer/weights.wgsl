// A patch is lit as its elected seed is. Fences, which are the planes of what stands around the seed,
// keep that light from passing through walls.

import package::gi3d::ray::Contact;
import package::gi3d::transfer::lattice::{position_at, seed_facet, seed_room, spacing_at};
import package::gi3d::transfer::layout::{Lattice, Seed};

// All in spacings. The first is how far fences are looked for.
const FENCE_REACH = 2.0;
const FENCE_SOFTNESS = 0.06;
const LIFT = 0.02;
const OPEN_STEP = 0.1; // How long the step is that `likeness` takes.
// A point that lies so far off a patch's surface is half as like it.
const HALF_HEIGHT = 0.2;

struct Patch {
    seed: Seed, // Its room is measured straight up.
    fences: vec4u,
}

// The normal faces the seed, which lies so many spacings from the plane.
fn pack_fence(normal: vec3f, distance: f32) -> u32 {
    return pack4x8snorm(vec4f(normal, distance / FENCE_REACH));
}

// Where its rays start.
fn seed_contact(lattice: Lattice, eye: vec3f, seed: Seed) -> Contact {
    var contact = Contact();
    contact.position = position_at(lattice, eye, seed.place);
    contact.facet = seed_facet(seed);
    contact.margin = LIFT * spacing_at(lattice, seed.place) * lattice.radius;
    contact.finish.occlusion = 1.0;
    return contact;
}

// From 1 toward 0: how well a patch's light serves a point of a surface. `step` leads from there into
// the open, and so decides which side of a wall the point is on.
fn likeness(lattice: Lattice, near: Patch, place: vec3f, normal: vec3f, step: vec3f) -> f32 {
    let per_spacing = 1.0 / spacing_at(lattice, near.seed.place);
    let facet = seed_facet(near.seed);
    let offset = (place - near.seed.place) * per_spacing;
    let open = vec4f(offset + step * per_spacing, FENCE_REACH);
    let planes = mat4x4f(unpack4x8snorm(near.fences.x), unpack4x8snorm(near.fences.y), unpack4x8snorm(near.fences.z),
                         unpack4x8snorm(near.fences.w));
    let gaps = open * planes;
    let headroom = seed_room(near.seed) * per_spacing - dot(open.xyz, facet);
    let gap = min(min(min(gaps.x, gaps.y), min(gaps.z, gaps.w)), headroom);

    // Measured along both normals, it is 0 on a ball as on a plane.
    let height = dot(offset, facet + normal) * (0.5 / HALF_HEIGHT);
    let flatness = max(dot(facet, normal) + 0.5, 0.0) * (1.0 / 1.5) / (1.0 + height * height);
    return flatness * flatness * clamp(gap * (1.0 / FENCE_SOFTNESS), 1e-6, 1.0);
}
