// Draws and shades what can be seen through, over the shaded G-buffer.

import package::render3d::geometry::corners::{Corner, make_corner, make_fragment};
import package::render3d::lights::lighting::exposed_radiance;
import package::render3d::lights::receiver::Receiver;
import package::render3d::surface::{color_at, finish_at};

@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Corner {
    return make_corner(index, instance);
}

@fragment
fn blend(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) -> @location(0) vec4f {
    let fragment = make_fragment(corner, is_anticlockwise);
    let color = color_at(fragment.surface, fragment.spot.color, fragment.spot.uvs);
    var finish = finish_at(fragment.surface, fragment.spot, color.rgb);
    finish.is_unlit |= fragment.is_bare;
    let receiver = Receiver(corner.position, fragment.facet, corner.clip.xy);
    return vec4f(exposed_radiance(finish, receiver), 1.0) * saturate(color.a);
}
