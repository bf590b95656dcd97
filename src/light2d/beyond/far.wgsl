// The last kernel of the far cascades: coarse ones over all that is within reach, which give surfaces
// beyond the field their bounced light.

import package::light2d::beyond::surfaces::texel_of;
import package::light2d::cascades::cascade::{four_directions, pack_cone, seat_of};
import package::light2d::field::{noise_at, solver};
import package::light2d::layout::{BIND_OUTPUT, BLOCK};

@group(0) @binding(BIND_OUTPUT) var directions: texture_storage_2d<rgba32uint, write>;

@compute @workgroup_size(BLOCK, BLOCK, 4)
fn gather(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let seat = seat_of(block.xy, thread);
    if any(seat.probe >= solver.probes) {
        return;
    }
    let radiance = four_directions(seat, thread.z);
    let noise = noise_at(seat.probe);
    textureStore(directions, texel_of(seat.probe, thread.z),
                 vec4u(pack_cone(radiance[0], noise), pack_cone(radiance[1], ~noise),
                       pack_cone(radiance[2], noise), pack_cone(radiance[3], ~noise)));
}
