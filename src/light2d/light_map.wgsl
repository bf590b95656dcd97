// Encodes the light for a renderer that blends sRGB bytes: art * (color + 1 - alpha).

import package::shaders::color::max_channel;

// Under a pure power, the product of two encoded values is their encoded product.
const GAMMA = 2.2;

@group(0) @binding(0) var<uniform> gain: f32;
@group(0) @binding(1) var light: texture_2d<f32>;
@group(0) @binding(2) var map: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn encode(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(map)) {
        return;
    }
    let wanted = pow(max(textureLoad(light, id.xy, 0).rgb * gain, vec3f(1e-12)), vec3f(1.0 / GAMMA));
    let factor = wanted * min(2.0 / max_channel(wanted), 1.0);
    // The channels share what is over 1, so a bright pure colour pales, as in a tone map.
    let excess = round(saturate(max_channel(factor) - 1.0) * 255.0) / 255.0;
    textureStore(map, id.xy, vec4f(factor - excess, 1.0 - excess));
}
