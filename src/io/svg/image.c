/* A drawing as a sprite's image. */
#include "io/svg/svg.h"

#include "io/svg/paint.h"
#include "io/text.h"
#include "io/values.h"

#include <math.h>

#define FINEST_SIDE 4096.0f /* Pixels, past which a drawing is not sharpened. */

bool wk_is_svg(const char *path) {
    return wk_has_extension(path, WK_NAMES(".svg", ".svgz"));
}

void wk_append_svg_image(wk_loader *loader, const char *path, wk_image_options options) {
    int detail = options.detail ? (int)options.detail : 1;
    wk_svg_drawing drawing;
    if (wk_svg_read(&drawing, loader, path) && wk_svg_measure(&drawing)) {
        wk_svg_grid own = wk_svg_grid_over(drawing.page, 1);
        if (own.width > WICK_MAX_IMAGE_SIZE || own.height > WICK_MAX_IMAGE_SIZE)
            wk_reject(wk_svg_place(&drawing.svg, drawing.svg.document.root),
                      "the page is %dx%d pixels; the limit for an image is %d on a side", own.width,
                      own.height, WICK_MAX_IMAGE_SIZE);
        wk_svg_grid grid = wk_svg_grid_over(drawing.page, (float)detail);
        grid.width = own.width * detail;
        grid.height = own.height * detail;
        wk_svg_add_image(&drawing, drawing.figures.items, drawing.figures.count, grid);
    }
    wk_svg_release_drawing(&drawing);
}

/* A power of two, so that sprites of many sizes share a few images. */
static uint32_t detail_for(const wk_loader *loader, const wick_scene_shape *shape) {
    const wick_sprite *sprite = &shape->sprite;
    wick_vec2 output = wk_svg_output_size(loader);
    float zoom =
        wick_scene_frame(&loader->scene, (uint32_t)output.x, (uint32_t)output.y).camera.zoom;
    float wanted = zoom * fmaxf(sprite->size.x / (float)sprite->source.width,
                                sprite->size.y / (float)sprite->source.height);
    wick_image_desc image = loader->images.items[shape->image].desc;
    float most = FINEST_SIDE / fmaxf((float)image.width, (float)image.height);
    uint32_t detail = 1;
    while ((float)detail < wanted && (float)detail * 2 <= most)
        detail *= 2;
    return detail;
}

void wk_sharpen_svg_sprite(wk_node node, wick_scene_shape *shape) {
    wk_node paths[] = {wk_member(node, "image"), wk_member(node, "emission_image"),
                       wk_member(node, "normal_image")};
    size_t *images[] = {&shape->image, &shape->emission_image, &shape->normal_image};
    for (size_t i = 0; i < WK_COUNT(paths); i++)
        if (paths[i].value && !wk_is_svg(wk_string(paths[i], "")))
            return;
    uint32_t detail = wk_reading(node) ? detail_for(node.document->loader, shape) : 1;
    if (detail == 1)
        return;
    wk_image_options options = {.detail = detail};
    for (size_t i = 0; i < WK_COUNT(paths); i++)
        *images[i] = paths[i].value ? wk_follow_image(paths[i], options) : shape->image;
    wick_rect part = shape->sprite.source;
    shape->sprite.source =
        (wick_rect){part.x * detail, part.y * detail, part.width * detail, part.height * detail};
}
