// Chooses a direction by the environment's light. A uniform sky is left to scattered rays.

import package::gi3d::lights::offer::Offer;
import package::gi3d::ray::Contact;
import package::render3d::brdf::Brdf;
import package::render3d::sky::layout::Sky;
import package::shaders::sequence::Sequence;
@if(environment) import package::gi3d::layout::{AT_SKY_TABLE, SKY_COLUMNS, SKY_ROWS};
@if(environment) import package::gi3d::lights::cells::{cell_direction, cell_toward, sky_light};
@if(environment) import package::gi3d::ray::{departure, FAR, make_ray};
@if(environment) import package::render3d::brdf::reflected;
@if(environment) import package::render3d::scatter::scatter_density;
@if(environment) import package::shaders::numbers::PER_PI;
@if(environment) import package::shaders::sampling::share_of;
@if(environment) import package::shaders::sequence::{next_noise, next_pair};

@if(environment) const HAS_ENVIRONMENT = true;
@if(!environment) const HAS_ENVIRONMENT = false;

@if(environment) @group(0) @binding(AT_SKY_TABLE) var sky_table: texture_2d<f32>;

// Of the first `count` cells from `first` on.
@if(environment)
fn sky_sum(first: vec2u, stride: vec2u, count: u32) -> f32 {
    return select(textureLoad(sky_table, first + stride * (max(count, 1u) - 1u), 0).r, 0.0, count == 0u);
}

// Where a share of the sum is reached, in cells. `count` is a power of two.
@if(environment)
fn place_of_share(first: vec2u, stride: vec2u, count: u32, share: f32) -> f32 {
    let wanted = share * sky_sum(first, stride, count);
    var cell = 0u;
    for (var leap = count >> 1u; leap > 0u; leap >>= 1u) {
        cell += select(0u, leap, sky_sum(first, stride, cell + leap) <= wanted);
    }
    let before = sky_sum(first, stride, cell);
    return f32(cell) + min((wanted - before) / max(sky_sum(first, stride, cell + 1u) - before, 1e-37), 0.9999);
}

// Per solid angle, with which sky_offer would choose it.
@if(environment)
fn sky_density(direction: vec3f) -> f32 {
    let cell = cell_toward(direction);
    let row = vec2u(0u, cell.y);
    let weight = sky_sum(row, vec2u(1u, 0u), cell.x + 1u) - sky_sum(row, vec2u(1u, 0u), cell.x);
    let total = sky_sum(vec2u(SKY_COLUMNS, 0u), vec2u(0u, 1u), SKY_ROWS);
    return weight / max(total, 1e-37) * (0.25 * PER_PI * f32(SKY_COLUMNS * SKY_ROWS));
}

// `rivals` is how many scattered rays will look for the same light.
@if(environment)
fn sky_offer(sky: Sky, contact: Contact, brdf: Brdf, rivals: f32, sequence: ptr<function, Sequence>) -> Offer {
    let shares = next_pair(sequence);
    let noise = next_noise(sequence);
    let down = place_of_share(vec2u(SKY_COLUMNS, 0u), vec2u(0u, 1u), SKY_ROWS, shares.y);
    let across = place_of_share(vec2u(0u, u32(down)), vec2u(1u, 0u), SKY_COLUMNS, shares.x);
    let direction = cell_direction(vec2f(across, down));
    let density = sky_density(direction);
    if dot(direction, contact.facet) <= 0.0 || density <= 0.0 {
        return Offer();
    }
    let share = share_of(density, rivals * scatter_density(brdf, direction));
    return Offer(sky_light(sky, direction) * reflected(brdf, direction, 0.0) * (share / density),
                 make_ray(departure(contact), direction, FAR, noise), 0.0);
}

@if(!environment)
fn sky_density(direction: vec3f) -> f32 {
    return 0.0;
}

@if(!environment)
fn sky_offer(sky: Sky, contact: Contact, brdf: Brdf, rivals: f32, sequence: ptr<function, Sequence>) -> Offer {
    return Offer();
}
