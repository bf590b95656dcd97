// The uniforms of the passes that bake.

import package::gi3d::transfer::layout::Baking;

@group(0) @binding(0) var<uniform> baking: Baking;
