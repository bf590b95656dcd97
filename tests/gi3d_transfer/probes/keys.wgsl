// The key of a floor's patch, so many spacings along x from the middle of the core.

import package::gi3d::transfer::lattice::key_at;
import package::gi3d::transfer::layout::Lattice;
import package::probes::layout::PROBE_GROUP;

@group(0) @binding(1) var<storage, read> questions: array<f32>;
@group(0) @binding(2) var<storage, read_write> answers: array<u32>;

@compute @workgroup_size(PROBE_GROUP)
fn answer(@builtin(global_invocation_id) id: vec3u) {
    if id.x < arrayLength(&questions) {
        var lattice = Lattice();
        lattice.width = 0.01;
        answers[id.x] = key_at(lattice, vec3f(questions[id.x] * lattice.width, 0.0, 0.0), vec3f(0.0, 1.0, 0.0));
    }
}
