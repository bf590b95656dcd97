// The light that falls on a patch. The sky's own is kept as a share of what the patch would get in
// the open, which varies far less with the normal than the light does.

import package::render3d::lights::cells::{pack_color, unpack_color};

struct PatchLight {
    openness: vec3f,
    bounced: vec3f, // Irradiance over pi, with that from what glows.
}

fn pack_patch_light(light: PatchLight) -> vec4u {
    return vec4u(pack_color(light.openness), pack_color(light.bounced));
}

fn unpack_patch_light(words: vec4u) -> PatchLight {
    return PatchLight(unpack_color(words.xy), unpack_color(words.zw));
}
