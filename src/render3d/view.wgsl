// Between points and what a view sees.

import package::render3d::layout::View;

fn to_clip(view: View, point: vec3f) -> vec4f {
    let offset = point - view.origin;
    let ahead = dot(offset, view.forward);
    let w = mix(1.0, ahead, view.perspective);
    let across = vec2f(dot(offset, view.right), dot(offset, view.up)) / view.half_size;
    return vec4f(across + view.shift * w, view.depth_offset + view.depth_slope * ahead, w);
}

// Along the view's axis.
fn distance_at(view: View, depth: f32) -> f32 {
    if view.perspective == 0.0 {
        return (depth - view.depth_offset) / view.depth_slope;
    }
    return view.depth_offset / (depth - view.depth_slope);
}

// `place` runs from 0 to 1, from the picture's top left corner.
fn sideways_at(view: View, place: vec2f) -> vec3f {
    let across = (place * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0) - view.shift) * view.half_size;
    return view.right * across.x + view.up * across.y;
}

// Not normalised.
fn direction_at(view: View, place: vec2f) -> vec3f {
    return view.forward + sideways_at(view, place) * view.perspective;
}

// From the view's origin.
fn point_at(view: View, place: vec2f, distance: f32) -> vec3f {
    return view.forward * distance + sideways_at(view, place) * mix(1.0, distance, view.perspective);
}

// The reverse of point_at, but from the eye. Its z is not positive for what lies behind the view.
fn place_of(view: View, point: vec3f) -> vec3f {
    let clip = to_clip(view, point);
    return vec3f(clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5, clip.w);
}

// The height of one of so many rows of the picture.
fn row_height(view: View, rows: f32, distance: f32) -> f32 {
    return 2.0 * view.half_size.y / rows * mix(1.0, distance, view.perspective);
}
