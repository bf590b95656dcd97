// The direction of light, which only normal maps need.

import package::shaders::color::{pack_halves, unpack_halves};

// For each channel, light with each direction toward its source weighted by its x, and by its y.
alias Moment = mat2x3f;

fn moment_of(light: vec3f, direction: vec2f) -> Moment {
    return Moment(light * direction.x, light * direction.y);
}

fn pack_moment(moment: Moment) -> vec4u {
    return vec4u(pack_halves(vec4f(moment[0], 0.0)), pack_halves(vec4f(moment[1], 0.0)));
}

fn unpack_moment(words: vec4u) -> Moment {
    return Moment(unpack_halves(words.xy).rgb, unpack_halves(words.zw).rgb);
}
