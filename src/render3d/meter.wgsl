// Automatic exposure. Like an incident-light meter it goes by the light and not by what that falls
// on, so dark things stay dark and pale ones pale.

import package::render3d::layout::{Exposure, METER_SIZE, Metering};

@group(0) @binding(0) var<uniform> metering: Metering;
// The stops of a white surface's radiance, and in alpha whether it is a surface or the sky.
@group(0) @binding(1) var readings: texture_2d<f32>;
@group(0) @binding(2) var<storage, read> last: Exposure;
@group(0) @binding(3) var<storage, read_write> exposure: Exposure;

const DARKNESS = -90.0;
const KEY = 0.8;   // How bright white is to show.
const GLARE = 4.0; // In stops above the typical light. A few glaring spots count for no more.
const DEAD_ZONE = 0.08; // In stops. Noise within it moves nothing.
const ADAPTATION = 0.12;

var<workgroup> row_sums: array<vec4f, METER_SIZE>;

// Over readings of one kind, as roots of their light over `base`: the count, and the sums of the
// first three powers.
fn sum_readings(row: u32, kind: f32, base: f32, ceiling: f32) -> vec4f {
    var sum = vec4f(0.0);
    for (var x = 0u; x < METER_SIZE; x++) {
        let reading = textureLoad(readings, vec2u(x, row), 0);
        if reading.a == kind && reading.r > DARKNESS {
            let root = exp2(0.5 * min(reading.r - base, ceiling));
            sum += vec4f(1.0, root, root * root, root * root * root);
        }
    }
    workgroupBarrier();
    row_sums[row] = sum;
    workgroupBarrier();
    var total = vec4f(0.0);
    for (var y = 0u; y < METER_SIZE; y++) {
        total += row_sums[y];
    }
    return total;
}

@compute @workgroup_size(METER_SIZE)
fn meter(@builtin(local_invocation_index) row: u32) {
    let surfaces = sum_readings(row, 1.0, 0.0, 75.0);
    let sky = sum_readings(row, 0.0, 0.0, 75.0);
    let has_surfaces = surfaces.x > 0.0;
    let first = select(sky, surfaces, has_surfaces);
    let typical = 2.0 * log2(max(first.y / max(first.x, 1.0), 1e-18));
    let sums = sum_readings(row, f32(has_surfaces), typical, GLARE);
    if row != 0u {
        return;
    }

    var stops = metering.compensation;
    if !has_surfaces && metering.guess > 0.0 {
        stops += log2(KEY / metering.guess);
    } else if sums.x > 0.0 {
        // Weighting each reading by its light favours what is lit over what is in shade.
        let root = sums.w / sums.z;
        let key = select(0.4 * KEY, KEY, has_surfaces);
        stops += log2(key / (root * root)) - typical;
    }
    var change = 0.0;
    if metering.has_history != 0u {
        let before = last.stops;
        change = ADAPTATION * (clamp(before, stops - DEAD_ZONE, stops + DEAD_ZONE) - before);
        stops = before + change;
    }
    exposure = Exposure(stops, exp2(stops), change);
}
