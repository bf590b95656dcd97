// Light that comes straight from suns and lamps.

import package::render3d::brdf::{Brdf, reflected};
import package::render3d::frame::frame;
import package::render3d::layout::{
    AT_CLUSTERS, AT_LAMPS, AT_SUNS, CLUSTER_COLUMNS, CLUSTER_ROWS, CLUSTER_SLICES, PunctualLight,
    SHADOWS_OFF, Sun
};
import package::render3d::lights::receiver::Receiver;
import package::render3d::shadows::filters::{SHADOWS, visibility};
import package::render3d::shadows::lookups::{face_of, lamp_lookup, sun_lookup};
import package::shaders::bits::lowest_bit;
import package::shaders::color::max_channel;
import package::shaders::numbers::{cell_at, nearest_word};

override HAS_LAMPS: bool = false;

@group(0) @binding(AT_SUNS) var<storage, read> suns: array<Sun>;
@group(0) @binding(AT_LAMPS) var<storage, read> lamps: array<PunctualLight>;
// Each slice's first word and its end; then the masks of the slices, the columns and the rows.
@group(0) @binding(AT_CLUSTERS) var<storage, read> clusters: array<u32>;

fn faces(brdf: Brdf, toward_light: vec3f) -> bool {
    return max(dot(brdf.normal, toward_light), dot(brdf.coat_normal, toward_light)) > 0.0;
}

fn from_sun(index: u32, brdf: Brdf, receiver: Receiver, distance: f32) -> vec3f {
    let toward = suns[index].toward;
    var share = f32(faces(brdf, toward));
    if SHADOWS != SHADOWS_OFF && suns[index].map_size > 0.0 && share > 0.0 {
        share = visibility(sun_lookup(suns[index], receiver, distance), receiver.pixel);
    }
    if share == 0.0 {
        return vec3f(0.0);
    }
    return suns[index].irradiance * share * reflected(brdf, toward, suns[index].spread);
}

// By glTF's rules for range and cone.
fn lamp_falloff(lamp: PunctualLight, direction: vec3f, distance_squared: f32) -> f32 {
    let reach = distance_squared * lamp.per_range_squared;
    let cone = saturate(lamp.cone_offset - dot(lamp.axis, direction) * lamp.cone_scale);
    return saturate(1.0 - reach * reach) * cone * cone / distance_squared;
}

fn from_lamp(index: u32, brdf: Brdf, receiver: Receiver) -> vec3f {
    let toward = lamps[index].position - receiver.position;
    let distance_squared = max(dot(toward, toward), 1e-30);
    if distance_squared * lamps[index].per_range_squared >= 1.0 {
        return vec3f(0.0);
    }
    let lamp = lamps[index];
    let per_distance = inverseSqrt(distance_squared);
    let direction = toward * per_distance;
    let light = lamp.intensity * lamp_falloff(lamp, direction, distance_squared) *
                reflected(brdf, direction, min(lamp.radius * per_distance, 1.0));
    if SHADOWS == SHADOWS_OFF || lamp.map_size == 0.0 || max_channel(light) <= 0.0 {
        return light;
    }
    let face = face_of(lamp, -toward);
    return light * visibility(lamp_lookup(lamp, face, lamps[index].corners[face], receiver), receiver.pixel);
}

fn from_lamps(brdf: Brdf, receiver: Receiver, distance: f32) -> vec3f {
    let grid = frame.settings.clusters;
    let depth = sqrt(max(distance - grid.first_depth, 0.0)) * grid.slice_scale;
    let slice = nearest_word(min(floor(depth), f32(CLUSTER_SLICES - 1u)));
    let tile = cell_at(vec2f(vec2i(receiver.pixel)) / frame.settings.size * vec2f(vec2u(CLUSTER_COLUMNS, CLUSTER_ROWS)));
    let lines = vec3u(slice, CLUSTER_SLICES + tile.x, CLUSTER_SLICES + CLUSTER_COLUMNS + tile.y);
    let masks = 2u * CLUSTER_SLICES + lines * grid.words;
    let first = clusters[2u * slice];
    let end = clusters[2u * slice + 1u];

    var sum = vec3f(0.0);
    for (var step = 0u; step < grid.endless_words + end - first; step++) {
        let word = select(step + first - grid.endless_words, step, step < grid.endless_words);
        var bits = clusters[masks.x + word] & clusters[masks.y + word] & clusters[masks.z + word];
        for (; bits != 0u; bits &= bits - 1u) {
            sum += from_lamp(32u * word + lowest_bit(bits), brdf, receiver);
        }
    }
    return sum;
}

fn direct_light(brdf: Brdf, receiver: Receiver) -> vec3f {
    let distance = dot(receiver.position, frame.settings.camera.forward);
    var sum = vec3f(0.0);
    for (var i = 0u; i < frame.settings.sun_count; i++) {
        sum += from_sun(i, brdf, receiver, distance);
    }
    if HAS_LAMPS {
        sum += from_lamps(brdf, receiver, distance);
    }
    return sum;
}
