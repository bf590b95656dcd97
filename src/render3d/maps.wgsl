// Where a shader gets its surface from. With `maps`, a draw binds one surface with its textures and
// samplers. Otherwise any surface can be read, and with `packed`, its maps too.

import package::render3d::layout::{AT_SURFACES, Factors, MAP_COLOR, Mapping, PackedSurface, SurfaceFunction};
@if(maps) import package::render3d::layout;
@if(maps) import package::render3d::frame::frame;
@if(packed) import package::render3d::packed::read_packed;

// False if no surface has more than a colour map on its first UVs. That is common, and its shaders
// are much quicker to compile and to run.
override HAS_RICH_MAPS: bool = true;

@if(!maps) @group(0) @binding(AT_SURFACES) var<storage, read> surfaces: array<PackedSurface>;

@if(!maps)
fn factors_of(surface: u32) -> Factors {
    return surfaces[surface].factors;
}

@if(!maps)
fn function_of(surface: u32) -> SurfaceFunction {
    return surfaces[surface].function;
}

@if(!maps && !packed)
fn has_map(surface: u32, kind: u32) -> bool {
    return false;
}

@if(maps || packed)
fn has_map(surface: u32, kind: u32) -> bool {
    return (kind == MAP_COLOR || HAS_RICH_MAPS) && (factors_of(surface).flags & (1u << kind)) != 0u;
}

@if(!maps)
fn mapping_of(surface: u32, kind: u32) -> Mapping {
    return surfaces[surface].maps[kind];
}

@if(!maps && !packed)
fn read_map(surface: u32, kind: u32, uv: vec2f) -> vec4f {
    return vec4f(1.0);
}

@if(!maps && packed)
fn read_map(surface: u32, kind: u32, uv: vec2f) -> vec4f {
    return read_packed(surfaces[surface].maps[kind].sample, uv);
}

@if(maps) @group(1) @binding(0) var<uniform> bound: PackedSurface;
@if(maps) @group(1) @binding(1) var color_map: texture_2d<f32>;
@if(maps) @group(1) @binding(2) var color_sampler: sampler;
@if(maps) @group(1) @binding(3) var roughness_metal_map: texture_2d<f32>;
@if(maps) @group(1) @binding(4) var roughness_metal_sampler: sampler;
@if(maps) @group(1) @binding(5) var normal_map: texture_2d<f32>;
@if(maps) @group(1) @binding(6) var normal_sampler: sampler;
@if(maps) @group(1) @binding(7) var occlusion_map: texture_2d<f32>;
@if(maps) @group(1) @binding(8) var occlusion_sampler: sampler;
@if(maps) @group(1) @binding(9) var emission_map: texture_2d<f32>;
@if(maps) @group(1) @binding(10) var emission_sampler: sampler;
@if(maps) @group(1) @binding(11) var specular_map: texture_2d<f32>;
@if(maps) @group(1) @binding(12) var specular_sampler: sampler;
@if(maps) @group(1) @binding(13) var specular_color_map: texture_2d<f32>;
@if(maps) @group(1) @binding(14) var specular_color_sampler: sampler;
@if(maps) @group(1) @binding(15) var coat_map: texture_2d<f32>;
@if(maps) @group(1) @binding(16) var coat_sampler: sampler;
@if(maps) @group(1) @binding(17) var coat_roughness_map: texture_2d<f32>;
@if(maps) @group(1) @binding(18) var coat_roughness_sampler: sampler;
@if(maps) @group(1) @binding(19) var coat_normal_map: texture_2d<f32>;
@if(maps) @group(1) @binding(20) var coat_normal_sampler: sampler;

@if(maps)
fn factors_of(surface: u32) -> Factors {
    return bound.factors;
}

@if(maps)
fn function_of(surface: u32) -> SurfaceFunction {
    return bound.function;
}

@if(maps)
fn mapping_of(surface: u32, kind: u32) -> Mapping {
    return bound.maps[kind];
}

@if(!maps)
fn read_finest_color(surface: u32, uv: vec2f) -> vec4f {
    return read_map(surface, MAP_COLOR, uv);
}

@if(maps)
fn read_finest_color(surface: u32, uv: vec2f) -> vec4f {
    return textureSampleLevel(color_map, color_sampler, uv, 0.0);
}

@if(maps)
fn read_map(surface: u32, kind: u32, uv: vec2f) -> vec4f {
    let bias = frame.settings.sharpening;
    switch kind {
        case layout::MAP_ROUGHNESS_METAL: { return textureSampleBias(roughness_metal_map, roughness_metal_sampler, uv, bias); }
        case layout::MAP_NORMAL: { return textureSampleBias(normal_map, normal_sampler, uv, bias); }
        case layout::MAP_OCCLUSION: { return textureSampleBias(occlusion_map, occlusion_sampler, uv, bias); }
        case layout::MAP_EMISSION: { return textureSampleBias(emission_map, emission_sampler, uv, bias); }
        case layout::MAP_SPECULAR: { return textureSampleBias(specular_map, specular_sampler, uv, bias); }
        case layout::MAP_SPECULAR_COLOR: { return textureSampleBias(specular_color_map, specular_color_sampler, uv, bias); }
        case layout::MAP_COAT: { return textureSampleBias(coat_map, coat_sampler, uv, bias); }
        case layout::MAP_COAT_ROUGHNESS: { return textureSampleBias(coat_roughness_map, coat_roughness_sampler, uv, bias); }
        case layout::MAP_COAT_NORMAL: { return textureSampleBias(coat_normal_map, coat_normal_sampler, uv, bias); }
        default: { return textureSampleBias(color_map, color_sampler, uv, bias); }
    }
}
