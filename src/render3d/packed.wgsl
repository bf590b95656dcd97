// Reads any texture from the atlas that holds them all, at the nearest texel and with no mipmaps.

import package::render3d::layout::{
    AT_PACKED_TABLE, AT_PACKED_TEXTURES, IS_SRGB, TABLE_COLUMNS, WRAP_U_SHIFT, WRAP_V_SHIFT
};
import package::shaders::color::srgb_to_linear;
import package::shaders::numbers::cell_at;

@group(0) @binding(AT_PACKED_TEXTURES) var packed_textures: texture_2d<f32>;
// A PackedTexture for each slot.
@group(0) @binding(AT_PACKED_TABLE) var packed_table: texture_2d<f32>;

// The values of wick_wrap.
const WRAP_CLAMP = 1u;
const WRAP_MIRROR = 2u;

fn wrapped(uv: vec2f, wraps: vec2u) -> vec2f {
    let mirrored = 1.0 - abs(2.0 * fract(0.5 * uv) - 1.0);
    return select(select(fract(uv), saturate(uv), wraps == vec2u(WRAP_CLAMP)), mirrored, wraps == vec2u(WRAP_MIRROR));
}

// `sample` is a Mapping's.
fn read_packed(sample: u32, uv: vec2f) -> vec4f {
    let slot = sample & 0xFFFFu;
    let place = textureLoad(packed_table, vec2u(slot % TABLE_COLUMNS, slot / TABLE_COLUMNS), 0);
    let wraps = vec2u(sample >> WRAP_U_SHIFT, sample >> WRAP_V_SHIFT) & vec2u(3u);
    let texel = textureLoad(packed_textures, cell_at(place.xy + min(wrapped(uv, wraps) * place.zw, place.zw - 0.5)), 0);
    return vec4f(select(texel.rgb, srgb_to_linear(texel.rgb), (sample & IS_SRGB) != 0u), texel.a);
}
