// Fills in the bins that bins.wgsl describes.

import package::raster2d::bins::{band_starts, fringe_of, shape_at, summary_start, to_pixels, to_tiles};
import package::raster2d::layout::{
    Raster, Shape, SHAPE_AFFECTS_LIGHT, SHAPE_EDGE, SHAPE_FILL, SHAPE_HIDDEN, SHAPE_KIND, SHAPE_PASSABLE,
    SHAPE_STROKE, SHAPE_TILE, TILE
};
import package::raster2d::specks::is_passed_over;

@group(0) @binding(0) var<uniform> raster: Raster;
@group(0) @binding(1) var<storage, read> shapes: array<Shape>;
@group(0) @binding(2) var<storage, read_write> bins: array<u32>;

// Room for anti-aliasing, for thin shapes to be thickened, and for painting a fraction of a pixel
// off the grid.
const PADDING = 2.5;

// Rays need only room for rounding, as do a board's strokes, which fade within half a pixel.
const SLIGHT_PADDING = 0.1;

// Rays meet a polygon edge by edge if they stop there, and whole if they may pass through.
fn is_binned(flags: u32) -> bool {
    let kind = flags & SHAPE_KIND;
    let stand_in = select(SHAPE_FILL, SHAPE_EDGE, (flags & SHAPE_PASSABLE) != 0u);
    let stops_rays = (flags & SHAPE_AFFECTS_LIGHT) != 0u && kind != stand_in;
    return kind != SHAPE_TILE && kind != SHAPE_HIDDEN && (raster.is_for_rays == 0u || stops_rays);
}

// The first and last tiles, as (left, top, right, bottom).
fn tile_bounds(index: u32) -> vec4f {
    if !is_binned(shapes[index].flags) || is_passed_over(shapes[index], raster.scale) {
        return vec4f(-1.0);
    }
    let is_for_rays = raster.is_for_rays != 0u;
    let center = shapes[index].center;
    let half_size = shapes[index].half_size;
    let kind = shapes[index].flags & SHAPE_KIND;
    var low = to_pixels(raster, center);
    var high = low;
    if kind == SHAPE_EDGE {
        // To a pixel, an edge counts toward the winding of everything to its right.
        let end = to_pixels(raster, half_size);
        let right = select(shapes[index].radius, max(center.x, half_size.x), is_for_rays);
        high = to_pixels(raster, vec2f(right, max(center.y, half_size.y)));
        low = min(low, end);
    } else {
        let axis = abs(shapes[index].axis);
        var extent = vec2f(dot(axis, half_size), dot(axis.yx, half_size)) * raster.scale;
        if kind == SHAPE_FILL {
            // Whatever the rounding, a tile that meets an edge must meet its fill.
            extent += 1.0 + 1e-6 * (extent + abs(center) * raster.scale);
        }
        low -= extent;
        high += extent;
    }
    let padding = select(PADDING, SLIGHT_PADDING, is_for_rays || kind >= SHAPE_STROKE);
    let fringe = fringe_of(raster);
    return floor(vec4f(to_tiles(fringe, (low - padding) / f32(TILE)),
                       to_tiles(fringe, (high + padding) / f32(TILE))));
}

var<workgroup> bounds: array<vec4f, 32>;

// A workgroup for each word, and a thread for each column or row.
@compute @workgroup_size(64)
fn bands(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let word = group.y * 32u + group.z;
    let first = min(word * 32u, raster.shape_count);
    let count = min(raster.shape_count - first, 32u);
    if thread < count {
        bounds[thread] = tile_bounds(shape_at(raster, first + thread));
    }
    workgroupBarrier();

    let band = group.x * 64u + thread;
    if band >= raster.tiles.x + raster.tiles.y || word >= raster.words {
        return;
    }
    let is_row = band >= raster.tiles.x;
    let tile = f32(select(band, band - raster.tiles.x, is_row));
    var crossing = 0u;
    for (var i = 0u; i < count; i++) {
        let span = select(bounds[i].xz, bounds[i].yw, is_row);
        crossing |= u32(span.x <= tile && tile <= span.y) << i;
    }
    bins[band * raster.words + word] = crossing;
}

@compute @workgroup_size(8, 8)
fn summarise(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= raster.tiles) {
        return;
    }
    let first = id.z * 32u;
    let starts = band_starts(raster, id.xy) + first;
    var summary = 0u;
    for (var i = 0u; i < min(raster.words - first, 32u); i++) {
        summary |= u32((bins[starts.x + i] & bins[starts.y + i]) != 0u) << i;
    }
    bins[summary_start(raster, id.xy) + id.z] = summary;
}
