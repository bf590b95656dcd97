// Draws the G-buffer.

import package::render3d::frame::frame;
import package::render3d::gbuffer::{pack_basics, pack_layers};
import package::render3d::geometry::corners::{Corner, make_corner, make_fragment};
import package::render3d::maps::factors_of;
import package::render3d::surface::{color_at, finish_at};

override IS_MASKED: bool = false;
override HAS_LAYERS: bool = false;

// What has no target is dropped.
struct Targets {
    @location(0) basics: vec4u,
    @location(1) layers: vec2u,
    @location(2) motion: vec4f, // As a share of the distance, which suits half floats at any scale.
}

@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Corner {
    return make_corner(index, instance);
}

@fragment
fn fill(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) -> Targets {
    let fragment = make_fragment(corner, is_anticlockwise);
    let color = color_at(fragment.surface, fragment.spot.color, fragment.spot.uvs);
    var finish = finish_at(fragment.surface, fragment.spot, color.rgb);
    finish.is_unlit |= fragment.is_bare;
    if IS_MASKED && color.a < factors_of(fragment.surface).cutoff {
        discard;
    }

    var targets: Targets;
    targets.basics = pack_basics(finish, fragment.facet);
    if HAS_LAYERS {
        targets.layers = pack_layers(finish.material);
    }
    let distance = dot(corner.position, frame.settings.camera.forward);
    targets.motion = vec4f(clamp(corner.motion / distance, vec3f(-1e3), vec3f(1e3)), 0.0);
    return targets;
}
