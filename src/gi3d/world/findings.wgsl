// Where the findings lie: the probes' by their slots, then each cell's, then each reflection's.

import package::gi3d::probes::layout::{BUCKET_SLOTS, PROBE_RAYS};
import package::gi3d::uniforms::uniforms;

fn finding_index(cell: vec2u, is_reflection: bool) -> u32 {
    let count = uniforms.cells.count;
    return uniforms.caching.bucket_count * BUCKET_SLOTS * PROBE_RAYS + (cell.y + select(0u, count.y, is_reflection)) * count.x + cell.x;
}
