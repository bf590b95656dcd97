// What the functions of users' materials take and give.

alias Params = array<f32, 8>;

struct Paint {
    albedo: vec3f,
    emission: vec3f,
    coverage: f32,
}

// For paint_shape. Lengths are world units, from the shape's centre and along its own axes.
struct ShapePoint {
    position: vec2f,
    half_size: vec2f,
    pixel: f32, // The distance to the next point.
    params: Params,
    paint: Paint,
}

struct Surface {
    color: vec3f,
    alpha: f32,
    emission: vec3f,
    roughness: f32,
    metallic: f32,
    normal: vec3f,
}

// For paint_surface. Vectors are in the world, and normals on the side that is seen.
struct SurfacePoint {
    position: vec3f,
    normal: vec3f, // Before any normal map.
    uv: vec2f,
    params: Params,
    surface: Surface,
}

fn unpack_params(rows: array<vec4f, 2>) -> Params {
    return Params(rows[0].x, rows[0].y, rows[0].z, rows[0].w, rows[1].x, rows[1].y, rows[1].z, rows[1].w);
}
