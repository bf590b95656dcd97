// Follows one path of light backward from a point.

import package::light2d::rays::outline::{FAR, Ray};
import package::light2d::reference::air::{pass_through_glass, past_roofs};
import package::light2d::reference::emitters::aim_density;
import package::light2d::reference::numbers::next_number;
import package::light2d::reference::receiver::{is_on_surface, Receiver, scatter, scatter_density};
import package::light2d::reference::shots::{light_of, shoot_at_emitter, shoot_at_sun, Shot};
import package::light2d::reference::solids::{material_of, Passing, trace};
import package::light2d::reference::tracer::tracer;
import package::light2d::reference::walk::NO_BODY;
import package::shaders::color::max_channel;
import package::shaders::sampling::share_of;

// The best chance that a path has of surviving a bounce, so that it ends even among white walls.
const MAX_SURVIVAL = 0.95;

// The mean radiance over all directions, and the same with each weighted by its x and by its y.
struct Gathered {
    light: vec3f,
    x: vec3f,
    y: vec3f,
}

fn gather(sum: ptr<function, Gathered>, light: vec3f, toward: vec2f) {
    (*sum).light += light;
    (*sum).x += light * toward.x;
    (*sum).y += light * toward.y;
}

fn overhead_light(point: vec2f) -> vec3f {
    if max_channel(tracer.overhead_sky) == 0.0 {
        return vec3f(0.0);
    }
    return tracer.overhead_sky * past_roofs(Ray(point, vec2f(1.0, 0.0)), 0.0, 0u);
}

fn follow_path(start: vec2f) -> Gathered {
    var receiver = Receiver(start, vec2f(0.0));
    var sum = Gathered();
    // In which the path left its pixel.
    var heading = vec2f(0.0);
    var reflectance = vec3f(1.0);
    // Russian roulette: `survival` is the chance of having come this far, and one number decides it all.
    var survival = 1.0;
    let fate = next_number();
    while fate < survival {
        let throughput = reflectance / survival;
        let has_bounced = is_on_surface(receiver);
        gather(&sum, throughput * overhead_light(receiver.position), heading);
        // As a loop, so that the kernel holds only one copy of a shot's tracing.
        for (var turn = 0u; turn <= min(tracer.sun_count, 1u); turn++) {
            var shot: Shot;
            if turn == 0u {
                shot = shoot_at_emitter(receiver);
            } else {
                shot = shoot_at_sun(receiver);
            }
            gather(&sum, throughput * light_of(shot, receiver.position), select(shot.toward, heading, has_bounced));
        }

        let ray = Ray(receiver.position, scatter(receiver, next_number()));
        heading = select(ray.direction, heading, has_bounced);
        let hit = trace(ray, FAR, Passing());
        let glass = pass_through_glass(ray, hit.contact.distance, 0u);
        gather(&sum, throughput * glass.glow, heading);
        if hit.body == NO_BODY {
            gather(&sum, throughput * glass.transmittance * tracer.sky, heading);
            break;
        }
        let material = material_of(hit);
        if max_channel(material.emission) > 0.0 {
            let share = share_of(scatter_density(receiver, ray.direction),
                                 aim_density(receiver, hit.body, ray.direction));
            gather(&sum, throughput * glass.transmittance * material.emission * share, heading);
        }
        receiver = Receiver(ray.origin + hit.contact.distance * ray.direction, hit.contact.normal);
        reflectance *= glass.transmittance * material.albedo;
        survival = min(survival * MAX_SURVIVAL, sqrt(max_channel(reflectance)));
    }
    return sum;
}
