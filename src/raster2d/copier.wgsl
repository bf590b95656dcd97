// Copies the host's textures into an image, and makes its halvings and their marks.

import package::raster2d::layout::{Copy, HALVINGS_AT_ONCE, HAS_OPEN, HAS_SOLID, MARK_GROUP, MARKS_PER_WORD};
import package::shaders::color::{
    linear_to_srgb, MAX_RADIANCE, max_channel, pack_radiance, ROUND_TO_NEAREST, srgb_to_linear, unpack_radiance
};
import package::shaders::numbers::up_to;

const SIDE = 1u << (HALVINGS_AT_ONCE - 1u);

@group(0) @binding(0) var<uniform> copy: Copy;
@group(0) @binding(1) var<storage, read_write> texels: array<u32>;
@if(first) @group(0) @binding(2) var occluder: texture_2d<f32>;
@if(first) @group(0) @binding(3) var albedo: texture_2d<f32>;
@if(first) @group(0) @binding(4) var emission: texture_2d<f32>;

// Both words are zero where nothing is solid.
struct Texel {
    color: u32,
    radiance: u32,
}

// The image, or one of its halvings.
struct Level {
    size: vec2u,
    first_texel: u32,
}

// The workgroup's part of the last halving that it made.
var<workgroup> latest: array<array<Texel, SIDE>, SIDE>;

fn halved(level: Level) -> Level {
    return Level((level.size + 1u) / 2u, level.first_texel + level.size.x * level.size.y);
}

fn index_of(level: Level, place: vec2u) -> u32 {
    return level.first_texel + place.y * level.size.x + place.x;
}

fn store(level: Level, place: vec2u, texel: Texel) {
    texels[index_of(level, place)] = texel.color;
    texels[index_of(level, place) + copy.chain_texels] = texel.radiance;
}

fn encode(color: vec3f, alpha: f32, radiance: vec3f) -> Texel {
    return Texel(pack4x8unorm(vec4f(linear_to_srgb(color), alpha)), pack_radiance(radiance, ROUND_TO_NEAREST));
}

@if(first)
fn fetch(level: Level, place: vec2u) -> Texel {
    let cover = dot(up_to(textureLoad(occluder, place, 0), 1.0), copy.solid_channel);
    let radiance = up_to(textureLoad(emission, place, 0), MAX_RADIANCE).rgb * copy.emission_share;
    var texel = Texel();
    if cover >= 0.5 || max_channel(radiance) > 0.0 {
        texel = encode(up_to(textureLoad(albedo, place, 0), 1.0).rgb * copy.albedo_share, 1.0, radiance);
    }
    store(level, place, texel);
    return texel;
}

@if(!first)
fn fetch(level: Level, place: vec2u) -> Texel {
    return Texel(texels[index_of(level, place)], texels[index_of(level, place) + copy.chain_texels]);
}

// Its alpha is 0 or 1 only if that of all four is, so the marks follow from it.
fn average(four: array<Texel, 4>) -> Texel {
    let colors = vec4u(four[0].color, four[1].color, four[2].color, four[3].color);
    let radiances = vec4u(four[0].radiance, four[1].radiance, four[2].radiance, four[3].radiance);
    if all(colors == colors.xxxx) && all(radiances == radiances.xxxx) {
        return four[0];
    }
    var color = vec4f(0.0);
    var radiance = vec3f(0.0);
    for (var i = 0; i < 4; i++) {
        let texel = unpack4x8unorm(colors[i]);
        color += vec4f(srgb_to_linear(texel.rgb), 1.0) * texel.a;
        radiance += unpack_radiance(radiances[i]) * texel.a;
    }
    let highest = select(254.0 / 255.0, 1.0, all(colors >= vec4u(0xFF000000u)));
    return encode(color.rgb / color.a, clamp(color.a / 4.0, 1.0 / 255.0, highest), radiance / color.a);
}

// At the edge of a level of odd size, the last texel counts twice.
fn child_of(place: vec2u, corner: u32, finer: Level) -> vec2u {
    return min(2u * place + vec2u(corner & 1u, corner >> 1u), finer.size - 1u);
}

@compute @workgroup_size(SIDE, SIDE)
fn halve(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
    var finer = Level(copy.size, copy.first_texel);
    for (var side = SIDE; side > 0u; side /= 2u) {
        let level = halved(finer);
        let place = group.xy * side + local.xy;
        let is_busy = all(local.xy < vec2u(side)) && all(place < level.size);
        var four: array<Texel, 4>;
        for (var corner = 0u; is_busy && corner < 4u; corner++) {
            let child = child_of(place, corner, finer);
            if side == SIDE {
                four[corner] = fetch(finer, child);
            } else {
                four[corner] = latest[child.y % (2u * side)][child.x % (2u * side)];
            }
        }
        if all(finer.size == vec2u(1u)) {
            return;
        }
        workgroupBarrier();
        if is_busy {
            latest[local.y][local.x] = average(four);
            store(level, place, latest[local.y][local.x]);
        }
        workgroupBarrier();
        finer = level;
    }
}

@compute @workgroup_size(MARK_GROUP)
fn mark(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let word = id.y * groups.x * MARK_GROUP + id.x;
    let first = copy.size.x * copy.size.y + word * MARKS_PER_WORD;
    if first >= copy.chain_texels {
        return;
    }
    var marks = 0u;
    for (var i = 0u; i < min(MARKS_PER_WORD, copy.chain_texels - first); i++) {
        let alpha = texels[copy.first_texel + first + i] >> 24u;
        marks |= (select(0u, HAS_SOLID, alpha > 0u) | select(0u, HAS_OPEN, alpha < 255u)) << (2u * i);
    }
    texels[copy.first_texel - 1u - word] = marks;
}
