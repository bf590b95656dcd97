// The colour of any surface, as a compute pass finds it.

import package::probes::layout::PROBE_GROUP;
import package::render3d::surface::{color_at, Uvs};

// A UV, and the number of a surface.
@group(0) @binding(1) var<storage, read> questions: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> answers: array<vec4f>;

@compute @workgroup_size(PROBE_GROUP)
fn answer(@builtin(global_invocation_id) id: vec3u) {
    let question = questions[id.x];
    answers[id.x] = color_at(u32(question.z), vec4f(1.0), Uvs(vec4f(question.xy, 0.0, 0.0), vec4f(0.0)));
}
