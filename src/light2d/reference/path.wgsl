// Follows one path of light backward from a point.

import package::light2d::reference::emitters::{
    aim_at_emitter, aim_density, direction_at, distance_to_disc, Receiver
};
import package::light2d::reference::numbers::next_number;
import package::light2d::rays::outline::{FAR, outline_of, Ray};
import package::light2d::reference::tracer::{bodies, tracer};
import package::light2d::reference::solids::{material_of, trace};
import package::light2d::reference::walk::NO_BODY;
import package::raster2d::layout::SHAPE_SOLID;
import package::shaders::color::max_channel;
import package::shaders::distance2d::{out_of_frame, PI};

// The best chance that a path has of surviving a bounce, so that it ends even among white walls.
const MAX_SURVIVAL = 0.95;

fn is_on_surface(receiver: Receiver) -> bool {
    return any(receiver.normal != vec2f(0.0));
}

// How much a direction counts toward what a receiver gathers: by its cosine, or evenly at a pixel.
fn scatter_density(receiver: Receiver, direction: vec2f) -> f32 {
    return select(0.5 / PI, 0.5 * max(dot(direction, receiver.normal), 0.0), is_on_surface(receiver));
}

fn scatter(receiver: Receiver, number: f32) -> vec2f {
    if !is_on_surface(receiver) {
        return direction_at(number);
    }
    let sine = 2.0 * number - 1.0;
    return out_of_frame(vec2f(sqrt(1.0 - sine * sine), sine), receiver.normal);
}

// Both aiming and scattering find a glowing solid, so they share it, by the power heuristic.
fn share_of(density: f32, other_density: f32) -> f32 {
    let ratio = min(other_density / max(density, 1e-15), 1e15);
    return 1.0 / (1.0 + ratio * ratio);
}

fn aimed_light(receiver: Receiver, number: f32) -> vec3f {
    let aim = aim_at_emitter(receiver, number);
    let weight = scatter_density(receiver, aim.direction);
    if aim.density == 0.0 || weight == 0.0 {
        return vec3f(0.0);
    }
    let ray = Ray(receiver.position, aim.direction);
    let emitter = bodies[aim.body];
    let is_point_light = (emitter.flags & SHAPE_SOLID) == 0u;
    let hit = trace(ray, select(FAR, distance_to_disc(outline_of(emitter), ray), is_point_light));
    if is_point_light && hit.body == NO_BODY {
        return emitter.emission * (weight / aim.density);
    }
    if hit.body == aim.body {
        return material_of(hit).emission * (weight / aim.density * share_of(aim.density, weight));
    }
    return vec3f(0.0);
}

// An estimate of the mean radiance over all directions.
fn follow_path(start: vec2f) -> vec3f {
    var receiver = Receiver(start, vec2f(0.0));
    var light = vec3f(0.0);
    var reflectance = vec3f(1.0);
    // Russian roulette: `survival` is the chance of having come this far, and one number decides it all.
    var survival = 1.0;
    let fate = next_number();
    while fate < survival {
        let throughput = reflectance / survival;
        light += throughput * aimed_light(receiver, next_number());

        let direction = scatter(receiver, next_number());
        let hit = trace(Ray(receiver.position, direction), FAR);
        if hit.body == NO_BODY {
            return light + throughput * tracer.sky;
        }
        let material = material_of(hit);
        if max_channel(material.emission) > 0.0 {
            let share = share_of(scatter_density(receiver, direction),
                                 aim_density(receiver, hit.body, direction));
            light += throughput * material.emission * share;
        }
        receiver = Receiver(receiver.position + hit.contact.distance * direction, hit.contact.normal);
        reflectance *= material.albedo;
        survival = min(survival * MAX_SURVIVAL, sqrt(max_channel(reflectance)));
    }
    return light;
}
