// Draws the G-buffer.

import package::render3d::frame::frame;
import package::render3d::gbuffer::{complete_basics, complete_layers, pack_basics, pack_layers};
import package::render3d::geometry::corners::{Corner, facing_of, is_bare, make_corner, make_fragment};
import package::render3d::surface::{color_at, finish_at, is_cut_out, Spot, Uvs};

override IS_MASKED: bool = false;

// What has no target is dropped.
struct Targets {
    @location(0) basics: vec4u,
    @location(1) layers: vec2u,
    @location(2) motion: vec4f,
}

// As a share of the distance, which suits half floats at any scale.
fn motion_at(corner: Corner) -> vec4f {
    let distance = dot(corner.position, frame.settings.camera.forward);
    return vec4f(clamp(corner.motion / distance, vec3f(-1e3), vec3f(1e3)), 0.0);
}

// With no maps, all but the colour and the normals is the same all over, and is packed here.
@if(!maps) @vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Corner {
    var corner = make_corner(index, instance);
    let surface = corner.surface_and_flags.x;
    var finish = finish_at(surface, Spot(), vec3f(0.0));
    finish.is_unlit |= is_bare(corner);
    corner.color = color_at(surface, corner.color, Uvs());
    corner.basics = pack_basics(finish);
    corner.layers = pack_layers(finish.material);
    return corner;
}

@if(!maps) @fragment
fn fill(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) -> Targets {
    let facing = facing_of(corner, is_anticlockwise);
    return Targets(complete_basics(corner.basics, saturate(corner.color.rgb), facing.normal, facing.facet),
                   complete_layers(corner.layers, facing.normal), motion_at(corner));
}

@if(maps) @vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Corner {
    return make_corner(index, instance);
}

@if(maps) @fragment
fn fill(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) -> Targets {
    let fragment = make_fragment(corner, is_anticlockwise, IS_MASKED);
    if IS_MASKED && is_cut_out(corner.surface_and_flags.x, fragment.alpha) {
        discard;
    }
    let material = fragment.finish.material;
    return Targets(complete_basics(pack_basics(fragment.finish), material.color, material.normal, fragment.facet),
                   complete_layers(pack_layers(material), material.coat_normal), motion_at(corner));
}
