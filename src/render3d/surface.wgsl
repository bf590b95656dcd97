// What a surface is like at one spot: its factors times its maps.

import package::render3d::brdf::{Material, SHADING, SHADING_DIFFUSE};
import package::render3d::layout::{
    IS_UNLIT, MAP_COAT, MAP_COAT_NORMAL, MAP_COAT_ROUGHNESS, MAP_COLOR, MAP_EMISSION, MAP_NORMAL,
    MAP_OCCLUSION, MAP_ROUGHNESS_METAL, MAP_SPECULAR, MAP_SPECULAR_COLOR
};
import package::render3d::maps::{factors_of, has_map, HAS_RICH_MAPS, mapping_of, read_finest_color, read_map};
import package::shaders::direction::unit;

// The sets of UVs, two to a vector.
struct Uvs {
    first: vec4f,
    last: vec4f,
}

// A step along the surface, of any length.
struct Step {
    position: vec3f,
    uvs: Uvs,
}

struct Spot {
    normal: vec3f,  // Of the front.
    tangent: vec4f, // Its w is the handedness, or 0 if the steps must give it.
    side: f32,      // -1 if it is seen from behind.
    uvs: Uvs,
    across: Step,
    down: Step,
    is_thin: bool, // On a line or a point, where the steps give no tangent.
}

struct Finish {
    material: Material,
    emission: vec3f,
    occlusion: f32,
    is_unlit: bool,
}

// `moves` is 1 for a point, and 0 for a step.
fn mapped_uv(surface: u32, kind: u32, uvs: Uvs, moves: f32) -> vec2f {
    let mapping = mapping_of(surface, kind);
    let uv_set = select(0u, mapping.uv_set, HAS_RICH_MAPS);
    let pair = select(uvs.first, uvs.last, uv_set >= 2u);
    let uv = vec3f(select(pair.xy, pair.zw, (uv_set & 1u) != 0u), moves);
    return vec2f(dot(mapping.u, uv), dot(mapping.v, uv));
}

fn texel(surface: u32, kind: u32, uvs: Uvs) -> vec4f {
    if has_map(surface, kind) {
        return read_map(surface, kind, mapped_uv(surface, kind, uvs, 1.0));
    }
    return vec4f(1.0);
}

// `tint` is that of the vertices and the instance.
fn color_at(surface: u32, tint: vec4f, uvs: Uvs) -> vec4f {
    return factors_of(surface).color * tint * texel(surface, MAP_COLOR, uvs);
}

// With no mipmaps, in which a fence would average out to less than the cutoff, and vanish.
fn finest_alpha(surface: u32, tint: vec4f, uvs: Uvs) -> f32 {
    var alpha = factors_of(surface).color.a * tint.a;
    if has_map(surface, MAP_COLOR) {
        alpha *= read_finest_color(surface, mapped_uv(surface, MAP_COLOR, uvs, 1.0)).a;
    }
    return alpha;
}

fn is_cut_out(surface: u32, alpha: f32) -> bool {
    return alpha < factors_of(surface).cutoff;
}

// The direction in which u grows, and the handedness that makes the bitangent point up the texture.
fn derived_tangent(surface: u32, kind: u32, spot: Spot) -> vec4f {
    let across = mapped_uv(surface, kind, spot.across.uvs, 0.0);
    let down = mapped_uv(surface, kind, spot.down.uvs, 0.0);
    let winding = select(1.0, -1.0, across.x * down.y < across.y * down.x);
    let along_u = (spot.across.position * down.y - spot.down.position * across.y) * winding;
    let along_v = (spot.down.position * across.x - spot.across.position * down.x) * winding;
    return vec4f(along_u, select(1.0, -1.0, dot(cross(spot.normal, unit(along_u)), along_v) > 0.0));
}

fn bumped_normal(surface: u32, kind: u32, scale: f32, spot: Spot) -> vec3f {
    if SHADING == SHADING_DIFFUSE || !has_map(surface, kind) {
        return spot.normal * spot.side;
    }
    let bump = (texel(surface, kind, spot.uvs).xyz * 2.0 - 1.0) * vec3f(scale, scale, 1.0);
    let given = select(spot.tangent, derived_tangent(surface, kind, spot), spot.tangent.w == 0.0);
    let tangent = unit(given.xyz - spot.normal * dot(given.xyz, spot.normal));
    let bitangent = cross(spot.normal, tangent) * sign(given.w);
    let bumped = unit(tangent * bump.x + bitangent * bump.y + spot.normal * bump.z);
    return select(bumped, spot.normal, spot.is_thin && spot.tangent.w == 0.0) * spot.side;
}

// `color` is from color_at.
fn finish_at(surface: u32, spot: Spot, color: vec3f) -> Finish {
    let factors = factors_of(surface);
    let uvs = spot.uvs;
    let roughness_metal = texel(surface, MAP_ROUGHNESS_METAL, uvs);
    let material = Material(
        saturate(color),
        factors.metallic * roughness_metal.b,
        factors.roughness * roughness_metal.g,
        min(factors.f0 * texel(surface, MAP_SPECULAR_COLOR, uvs).rgb, vec3f(1.0)),
        factors.specular * texel(surface, MAP_SPECULAR, uvs).a,
        factors.coat * texel(surface, MAP_COAT, uvs).r,
        factors.coat_roughness * texel(surface, MAP_COAT_ROUGHNESS, uvs).g,
        bumped_normal(surface, MAP_NORMAL, factors.normal_scale, spot),
        bumped_normal(surface, MAP_COAT_NORMAL, factors.coat_normal_scale, spot),
    );
    let emission = factors.emission * texel(surface, MAP_EMISSION, uvs).rgb;
    if SHADING == SHADING_DIFFUSE {
        return Finish(material, emission, 1.0, false);
    }
    let occlusion = mix(1.0, texel(surface, MAP_OCCLUSION, uvs).r, factors.occlusion_strength);
    return Finish(material, emission, occlusion, (factors.flags & IS_UNLIT) != 0u);
}

fn matte(finish: Finish) -> Finish {
    var dull = finish;
    dull.material.metallic = 0.0;
    dull.material.specular = 0.0;
    dull.material.coat = 0.0;
    return dull;
}

// What shows the light that falls on a surface.
fn matte_white(finish: Finish) -> Finish {
    var white = matte(Finish(finish.material, vec3f(0.0), 1.0, finish.is_unlit));
    white.material.color = vec3f(1.0);
    return white;
}
