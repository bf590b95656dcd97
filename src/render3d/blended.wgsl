// Draws and shades what can be seen through, over the shaded G-buffer.

import package::render3d::geometry::corners::{Corner, make_corner, make_fragment};
import package::render3d::lights::lighting::exposed_radiance;
import package::render3d::lights::receiver::receiver_at;
import package::shaders::direction::unit;
import package::shaders::numbers::cell_at;

@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Corner {
    return make_corner(index, instance);
}

@fragment
fn blend(corner: Corner, @builtin(front_facing) is_anticlockwise: bool) -> @location(0) vec4f {
    let fragment = make_fragment(corner, is_anticlockwise, false);
    let receiver = receiver_at(corner.position, unit(fragment.facet), cell_at(corner.clip.xy));
    return vec4f(exposed_radiance(fragment.finish, receiver), 1.0) * saturate(fragment.alpha);
}
