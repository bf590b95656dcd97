// Where light is gathered, and how much each direction counts there. Densities are per radian.

import package::shaders::distance2d::out_of_frame;
import package::shaders::numbers::PI;

// On a surface, or at a pixel, whose normal is zero.
struct Receiver {
    position: vec2f,
    normal: vec2f,
}

fn is_on_surface(receiver: Receiver) -> bool {
    return any(receiver.normal != vec2f(0.0));
}

fn direction_at(turns: f32) -> vec2f {
    let angle = (2.0 * turns - 1.0) * PI;
    return vec2f(cos(angle), sin(angle));
}

// By its cosine, or evenly at a pixel.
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
