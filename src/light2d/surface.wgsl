// What there is to see at a pixel, before it is lit.

import package::light2d::layout::Picture;
import package::raster2d::layout::{Raster, SHAPE_DISTANT, SHAPE_GLASS, SHAPE_OVERLAY};
import package::raster2d::paint::{Paint, paint_next, PAINT_OBSTACLES, PAINT_PICTURE, start_painting};

// All are premultiplied by their share of the pixel.
struct Surface {
    albedo: vec3f,
    emission: vec3f,
    // The normal's x and y.
    lean: vec2f,
    // What no light or tone map changes, and its share.
    overlay: vec4f,
}

fn under_glass(under: Surface, glass: Paint) -> Surface {
    let tint = glass.albedo + (1.0 - glass.coverage);
    let glow_on_overlay = glass.emission * under.overlay.a;
    return Surface(under.albedo * tint, under.emission * tint + glass.emission - glow_on_overlay, under.lean,
                   vec4f(under.overlay.rgb * tint + glow_on_overlay, under.overlay.a));
}

fn covered_by(under: Surface, top: Paint, distant_light: vec3f) -> Surface {
    if (top.flags & SHAPE_GLASS) != 0u {
        return under_glass(under, top);
    }
    let showing = 1.0 - top.coverage;
    var result = Surface(under.albedo * showing, under.emission * showing, under.lean * showing,
                         under.overlay * showing);
    if (top.flags & SHAPE_OVERLAY) != 0u {
        result.overlay += vec4f(top.albedo + top.emission, top.coverage);
    } else if (top.flags & SHAPE_DISTANT) != 0u {
        result.emission += top.albedo * distant_light + top.emission;
    } else {
        result.albedo += top.albedo;
        result.emission += top.emission;
        result.lean += top.lean;
    }
    return result;
}

fn surface_at(picture: Picture, raster: Raster, tile: vec2u, point: vec2f) -> Surface {
    var surface = Surface(picture.background, vec3f(0.0), vec2f(0.0), vec4f(0.0));
    var painting = start_painting(raster, tile, point, PAINT_PICTURE);
    while paint_next(raster, &painting) {
        surface = covered_by(surface, painting.top, picture.distant_light);
    }
    return surface;
}

fn is_solid_at(raster: Raster, tile: vec2u, point: vec2f) -> bool {
    var showing = 1.0;
    var painting = start_painting(raster, tile, point, PAINT_OBSTACLES);
    while paint_next(raster, &painting) {
        showing *= 1.0 - painting.top.coverage;
    }
    return showing <= 0.5;
}
