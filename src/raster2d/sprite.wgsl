// Samples sprites. All images lie in one buffer, each followed by its halvings, so any number of
// them can be read in one pass, and a filter never strays outside a sprite's part of an atlas.

import package::raster2d::layout::{Shape, SHAPE_FLIP_X, SHAPE_FLIP_Y, SHAPE_RADIANCE, SHAPE_SMOOTH};
import package::shaders::color::{srgb_to_linear, unpack_radiance};
import package::shaders::distance2d::out_of_frame;

@group(0) @binding(3) var<storage, read> texels: array<u32>;

// Four texels, as offsets from the start of an image, and their weights.
struct Footprint {
    offsets: vec4u,
    weights: vec4f,
}

fn unpack_pair(word: u32) -> vec2u {
    return vec2u(word & 0xFFFFu, word >> 16u);
}

fn flips_of(sprite: Shape) -> vec2<bool> {
    return (vec2u(sprite.flags) & vec2u(SHAPE_FLIP_X, SHAPE_FLIP_Y)) != vec2u(0u);
}

// `unit` runs from -1 to 1 across the sprite, which is `size` pixels large.
fn sprite_footprint(sprite: Shape, unit: vec2f, size: vec2f) -> Footprint {
    let corner = unpack_pair(sprite.source_corner);
    let source = unpack_pair(sprite.source_size);
    let point = vec2f(corner) + (select(unit, -unit, flips_of(sprite)) * 0.5 + 0.5) * vec2f(source);

    // Halve the image until a pixel covers about one texel.
    var texels_per_pixel = vec2f(source) / size;
    var level = 0u;
    var start = 0u;
    var image = unpack_pair(sprite.image_size);
    while sqrt(texels_per_pixel.x * texels_per_pixel.y) > 1.5 && any(source > vec2u(1u << level)) {
        start += image.x * image.y;
        image = (image + 1u) / 2u;
        texels_per_pixel *= 0.5;
        level++;
    }

    let centered = point / f32(1u << level) - 0.5;
    var blend = fract(centered);
    if (sprite.flags & SHAPE_SMOOTH) == 0u {
        blend = saturate((blend - 0.5) / min(texels_per_pixel, vec2f(1.0)) + 0.5);
    }
    // Only texels that hold nothing of the atlas's other sprites, if there are any.
    let end = corner + source;
    let rounding = vec2u((1u << level) - 1u);
    let whole_end = select(end, end + rounding, end == unpack_pair(sprite.image_size));
    let last = vec2f(max(whole_end >> vec2u(level), vec2u(1u)) - 1u);
    let first = min(vec2f((corner + rounding) >> vec2u(level)), last);
    let low = vec2u(clamp(floor(centered), first, last));
    let high = vec2u(clamp(floor(centered) + 1.0, first, last));

    let rows = vec4u(low.y, low.y, high.y, high.y) * image.x;
    let across = vec4f(1.0 - blend.x, blend.x, 1.0 - blend.x, blend.x);
    let down = vec4f(1.0 - blend.y, 1.0 - blend.y, blend.y, blend.y);
    return Footprint(start + rows + vec4u(low.x, high.x, low.x, high.x), across * down);
}

fn premultiplied(texel: u32) -> vec4f {
    let color = unpack4x8unorm(texel);
    return vec4f(srgb_to_linear(color.rgb), 1.0) * color.a;
}

// Linear and premultiplied.
fn sample_image(image: u32, footprint: Footprint) -> vec4f {
    let at = image + footprint.offsets;
    let four = vec4u(texels[at.x], texels[at.y], texels[at.z], texels[at.w]);
    if all(four == four.xxxx) {
        return premultiplied(four.x);
    }
    return mat4x4f(premultiplied(four.x), premultiplied(four.y), premultiplied(four.z),
                   premultiplied(four.w)) * footprint.weights;
}

// Premultiplied, as above.
fn sample_radiance(sprite: Shape, footprint: Footprint) -> vec3f {
    var sum = vec3f(0.0);
    for (var i = 0; i < 4; i++) {
        let offset = footprint.offsets[i];
        let alpha = unpack4x8unorm(texels[sprite.image + offset]).a;
        sum += unpack_radiance(texels[sprite.emission_image + offset]) * alpha * footprint.weights[i];
    }
    return sum;
}

// What a sprite's images give, before its own colours multiply them. Linear and premultiplied.
struct Sample {
    color: vec4f,
    glow: vec3f,
}

fn sample_sprite(sprite: Shape, footprint: Footprint) -> Sample {
    let color = sample_image(sprite.image, footprint);
    if sprite.emission_image == sprite.image {
        return Sample(color, color.rgb);
    }
    if (sprite.flags & SHAPE_RADIANCE) != 0u {
        return Sample(color, sample_radiance(sprite, footprint));
    }
    return Sample(color, sample_image(sprite.emission_image, footprint).rgb * color.a);
}

// One texel, by its offset in the image. Its colours are not premultiplied.
fn sample_texel(sprite: Shape, offset: u32) -> Sample {
    let texel = texels[sprite.image + offset];
    let color = vec4f(premultiplied(texel | 0xFF000000u).rgb, unpack4x8unorm(texel).a);
    if sprite.emission_image == sprite.image {
        return Sample(color, color.rgb);
    }
    let glow = texels[sprite.emission_image + offset];
    if (sprite.flags & SHAPE_RADIANCE) != 0u {
        return Sample(color, unpack_radiance(glow));
    }
    return Sample(color, premultiplied(glow).rgb);
}

// How the normal leans along the world's axes.
fn sample_normal(sprite: Shape, footprint: Footprint) -> vec2f {
    let at = sprite.normal_image + footprint.offsets;
    let four = mat4x4f(unpack4x8unorm(texels[at.x]), unpack4x8unorm(texels[at.y]),
                       unpack4x8unorm(texels[at.z]), unpack4x8unorm(texels[at.w]));
    // 128 is exactly flat.
    let lean = ((four * footprint.weights).xy - 128.0 / 255.0) * vec2f(2.0, -2.0);
    return out_of_frame(select(lean, -lean, flips_of(sprite)), sprite.axis);
}
