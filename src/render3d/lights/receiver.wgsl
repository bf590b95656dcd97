import package::render3d::frame::frame;
import package::shaders::direction::scaled_to_unit;

// A point that light falls on.
struct Receiver {
    position: vec3f,
    toward_eye: vec3f,
    facet: vec3f, // Its triangle's own normal.
    pixel: vec2u, // Where it is seen.
}

fn receiver_at(position: vec3f, facet: vec3f, pixel: vec2u) -> Receiver {
    let camera = frame.settings.camera;
    return Receiver(position, -scaled_to_unit(mix(camera.forward, position, camera.perspective)), facet, pixel);
}
