import package::render3d::sky::layout::Sky;
import package::render3d::sky::sky::{sky_background, sky_diffuse, sky_specular};
import super::layout::{PROBE_GROUP, SkyAnswer, SkyQuestion};

@group(0) @binding(0) var<uniform> sky: Sky;
@group(0) @binding(1) var<storage, read> questions: array<SkyQuestion>;
@group(0) @binding(2) var<storage, read_write> answers: array<SkyAnswer>;

@compute @workgroup_size(PROBE_GROUP)
fn answer(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&questions) {
        return;
    }
    let q = questions[id.x];
    answers[id.x] = SkyAnswer(sky_background(sky, q.normal), sky_diffuse(sky, q.normal),
                              sky_specular(sky, q.normal, q.toward_eye, q.roughness));
}
