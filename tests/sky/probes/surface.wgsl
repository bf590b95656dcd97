import package::render3d::brdf::{Brdf, Material, prepare, reflected};
import super::layout::{PROBE_GROUP, SurfaceAnswer, SurfaceQuestion};

@group(0) @binding(1) var<storage, read> questions: array<SurfaceQuestion>;
@group(0) @binding(2) var<storage, read_write> answers: array<SurfaceAnswer>;

const PI = 3.14159265;
const TILTS = 320;
const TURNS = 96;
const LEAST_LOG_SLOPE = -11.0;
const MOST_LOG_SLOPE = 8.0;

// Over half vectors whose slopes are evenly spaced in their logarithm, which resolves any lobe. The
// eye lies in the xz plane, so half of them stand for all.
fn integrate(brdf: Brdf, spread: f32) -> vec3f {
    let step = (MOST_LOG_SLOPE - LEAST_LOG_SLOPE) / TILTS;
    var sum = vec3f(0.0);
    for (var i = 0; i < TILTS; i++) {
        let tilt = normalize(vec2f(exp(LEAST_LOG_SLOPE + (f32(i) + 0.5) * step), 1.0));
        let area = tilt.x * tilt.x * tilt.y * step * 2.0 * PI / TURNS;
        for (var j = 0; j < TURNS; j++) {
            let turn = PI * (f32(j) + 0.5) / TURNS;
            let half_way = vec3f(tilt.x * cos(turn), tilt.x * sin(turn), tilt.y);
            let light_area = 4.0 * max(dot(half_way, brdf.toward_eye), 0.0) * area;
            sum += reflected(brdf, reflect(-brdf.toward_eye, half_way), spread) * light_area;
        }
    }
    return sum;
}

@compute @workgroup_size(PROBE_GROUP)
fn answer(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= arrayLength(&questions) {
        return;
    }
    let q = questions[id.x];
    let up = vec3f(0.0, 0.0, 1.0);
    let material =
        Material(q.color, q.metallic, q.roughness, q.f0, q.specular, q.coat, q.coat_roughness, up, up);
    let brdf = prepare(material, q.toward_eye);
    answers[id.x] = SurfaceAnswer(brdf.diffuse + brdf.specular + brdf.coat, brdf.emission_share,
                                  reflected(brdf, q.toward_light, q.spread), integrate(brdf, q.spread));
}
