// Gives each art pixel the light at its centre, unless a wall's edge lies in between.

import package::light2d::layout::Picture;

// Red is 1 in solids, and 0 elsewhere.
@group(0) @binding(9) var solids: texture_2d<f32>;

// Art pixels up to twice this size notice a wall of one pixel.
const MOST_STEPS = 128.0;

fn is_solid(pixel: vec2i) -> bool {
    return textureLoad(solids, pixel, 0).r > 0.5;
}

// The point of the canvas whose light a pixel shows.
fn snapped_point(picture: Picture, pixel: vec2i) -> vec2f {
    let own = vec2f(pixel) + 0.5;
    let art_pixel = floor((own + picture.art_shift) / picture.art_size);
    let center = clamp((art_pixel + 0.5) * picture.art_size - picture.art_shift, vec2f(0.5),
                       vec2f(textureDimensions(solids)) - 0.5);
    let way = abs(center - own);
    let steps = min(ceil(max(way.x, way.y)), MOST_STEPS);
    let starts_solid = is_solid(pixel);
    for (var taken = steps; taken > 0.0; taken -= 1.0) {
        if is_solid(vec2i(mix(own, center, taken / steps))) != starts_solid {
            return own;
        }
    }
    return center;
}

// Interpolates, so that light holds still in a scroll by less than a pixel.
fn light_at_point(lights: texture_2d<f32>, point: vec2f) -> vec3f {
    let last = vec2i(textureDimensions(lights)) - 1;
    let is_in_solid = is_solid(vec2i(point));
    var sum = vec4f(0.0);
    for (var corner = 0; corner < 4; corner++) {
        let pixel = min(vec2i(point - 0.5) + vec2i(corner & 1, corner >> 1u), last);
        let nearness = saturate(1.0 - abs(vec2f(pixel) + 0.5 - point));
        let weight = nearness.x * nearness.y * f32(is_solid(pixel) == is_in_solid);
        sum += vec4f(textureLoad(lights, pixel, 0).rgb, 1.0) * weight;
    }
    return sum.rgb / sum.a;
}
