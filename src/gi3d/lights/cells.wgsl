// The sky as lights see it, and its cells of equal area.

import package::gi3d::layout::{SKY_COLUMNS, SKY_ROWS};
import package::render3d::sky::layout::Sky;
import package::render3d::sky::sky::{half_turns, sky_specular};
import package::shaders::numbers::cell_at;
import package::shaders::sampling::sphere_direction;

const CELLS = vec2f(f32(SKY_COLUMNS), f32(SKY_ROWS));

// Without a sun that has become a light.
fn sky_light(sky: Sky, direction: vec3f) -> vec3f {
    return sky_specular(sky, direction, direction, 0.0);
}

// `place` is in cells.
fn cell_direction(place: vec2f) -> vec3f {
    return sphere_direction(place / CELLS).xzy;
}

fn cell_toward(direction: vec3f) -> vec2u {
    let turn = fract(0.5 * half_turns(direction.zz, direction.xx).x);
    return cell_at(clamp(vec2f(turn, 0.5 - 0.5 * direction.y) * CELLS, vec2f(0.0), CELLS - 0.5));
}
