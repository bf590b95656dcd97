// The pixels of one invocation: four rows, each ROWS below the last, so that a workgroup has four
// strips and can pass over those that a chord misses. Rows are narrow on a GPU, which then has a
// whole warp in a tile, and wide on a CPU, which then has a single vector in half of one.

// Of invocations in a workgroup.
override ROWS: u32 = 4u;

@if(wide) const ROW_PIXELS = 4u;
@if(wide) alias Row = vec4f;
@if(wide) alias Block = mat4x4f;

@if(wide)
fn row_of(pixels: vec4f) -> Row {
    return pixels;
}

@if(wide)
fn pixels_of(row: Row) -> vec4f {
    return row;
}

@if(!wide) const ROW_PIXELS = 2u;
@if(!wide) alias Row = vec2f;
@if(!wide) alias Block = mat4x2f;

@if(!wide)
fn row_of(pixels: vec4f) -> Row {
    return pixels.xy;
}

@if(!wide)
fn pixels_of(row: Row) -> vec4f {
    return row.xyxy;
}
