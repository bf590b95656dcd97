// Where the findings lie: the probes' by their slots, the lamps', each cell's, and each reflection's.

import package::gi3d::probes::layout::{BUCKET_SLOTS, PROBE_RAYS, SPLASHES};
import package::gi3d::uniforms::uniforms;

fn splash_index(splash: u32) -> u32 {
    return uniforms.caching.bucket_count * BUCKET_SLOTS * PROBE_RAYS + splash;
}

fn finding_index(cell: vec2u, is_reflection: bool) -> u32 {
    let count = uniforms.cells.count;
    return splash_index(SPLASHES) + (cell.y + select(0u, count.y, is_reflection)) * count.x + cell.x;
}
