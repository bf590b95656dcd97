#include "io/svg/paint.h"

#include "io/base64.h"
#include "io/image.h"
#include "io/svg/effort.h"
#include "io/svg/excerpt.h"
#include "io/text.h"
#include "io/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FARTHEST_PIXEL 1e7f
#define WORK_PER_EMBEDDED_PIXEL 60.0

static plutovg_rect_t unite(plutovg_rect_t a, plutovg_rect_t b) {
    if (a.w <= 0 || a.h <= 0)
        return b;
    if (b.w <= 0 || b.h <= 0)
        return a;
    float x = fminf(a.x, b.x);
    float y = fminf(a.y, b.y);
    return (plutovg_rect_t){x, y, fmaxf(a.x + a.w, b.x + b.w) - x, fmaxf(a.y + a.h, b.y + b.h) - y};
}

static plutovg_rect_t bounds_of(const wk_svg_figure *figures, size_t count) {
    plutovg_rect_t bounds = {0};
    for (size_t i = 0; i < count; i++)
        bounds = unite(bounds, figures[i].bounds);
    return bounds;
}

/* plutovg would decode an image of any size, and say nothing of a damaged one. */
static void check_embedded_image(wk_svg *svg, json_t *element) {
    wk_node place = wk_svg_place(svg, element);
    const char *digits = strchr(wk_svg_get(element, "href"), ',') + 1;
    wk_bytes file = wk_decode_base64(place, digits);
    wk_pixels image = {0};
    wick_error cause;
    if (wk_svg_ok(svg) &&
        wk_decode_image_bytes("<image>", file, WICK_MAX_SCENE_PIXELS, &image, &cause))
        wk_blame(place, &cause);
    wk_svg_spend(svg, element, WORK_PER_EMBEDDED_PIXEL * image.width * image.height);
    free(image.rgba);
    free(file.data);
}

static void measure_figures(wk_svg_drawing *drawing, wk_svg_figures *figures) {
    for (size_t i = 0; i < figures->count && wk_svg_ok(&drawing->svg); i++) {
        wk_svg_figure *figure = &figures->items[i];
        plutosvg_document_t *document = wk_svg_excerpt(&drawing->svg, figure->node, WK_SVG_MEASURE);
        if (!document)
            return;
        plutosvg_document_extents(document, NULL, &figure->bounds);
        drawing->page = (plutovg_rect_t){0, 0, plutosvg_document_get_width(document),
                                         plutosvg_document_get_height(document)};
        plutosvg_document_destroy(document);
        if (wk_svg_has(figure->node->element, WK_SVG_NAME, "image"))
            check_embedded_image(&drawing->svg, figure->node->element);
    }
}

static bool is_sized(const json_t *root, const char *side) {
    return *wk_svg_get(root, side) && !strchr(wk_svg_get(root, side), '%');
}

bool wk_svg_measure(wk_svg_drawing *drawing) {
    json_t *root = drawing->svg.document.root;
    wk_node place = wk_svg_place(&drawing->svg, root);
    measure_figures(drawing, &drawing->clips);
    measure_figures(drawing, &drawing->figures);
    if (drawing->figures.count == 0)
        wk_reject(place, "the drawing has no shapes; Wick draws no text or linked images");
    if (!*wk_svg_get(root, "viewBox") && !(is_sized(root, "width") && is_sized(root, "height")))
        drawing->page = bounds_of(drawing->figures.items, drawing->figures.count);
    plutovg_rect_t page = drawing->page;
    if (!(fminf(page.w, page.h) >= 1e-3f && page.w + fabsf(page.x) <= WICK_MAX_COORDINATE &&
          page.h + fabsf(page.y) <= WICK_MAX_COORDINATE))
        wk_reject(place, "the page is %g by %g pixels; each side must be from 0.001 to %.0f",
                  (double)page.w, (double)page.h, (double)WICK_MAX_COORDINATE);
    return wk_reading(place);
}

wk_svg_grid wk_svg_grid_over(plutovg_rect_t area, float scale) {
    return (wk_svg_grid){scale,
                         {-area.x * scale, -area.y * scale},
                         (int)fmaxf(1, roundf(area.w * scale)),
                         (int)fmaxf(1, roundf(area.h * scale))};
}

wick_vec2 wk_svg_output_size(const wk_loader *loader) {
    if (loader->options.width && loader->options.height)
        return (wick_vec2){(float)loader->options.width, (float)loader->options.height};
    return (wick_vec2){(float)loader->scene.width, (float)loader->scene.height};
}

wk_svg_grid wk_svg_crop(wk_svg_grid grid, const wk_svg_figure *figures, size_t count) {
    plutovg_rect_t bounds = bounds_of(figures, count);
    float left = fmaxf(floorf(bounds.x * grid.scale + grid.offset.x), 0);
    float top = fmaxf(floorf(bounds.y * grid.scale + grid.offset.y), 0);
    float right =
        fminf(ceilf((bounds.x + bounds.w) * grid.scale + grid.offset.x), (float)grid.width);
    float bottom =
        fminf(ceilf((bounds.y + bounds.h) * grid.scale + grid.offset.y), (float)grid.height);
    if (!(bounds.w > 0 && bounds.h > 0 && right > left && bottom > top))
        return (wk_svg_grid){0};
    return (wk_svg_grid){grid.scale,
                         {grid.offset.x - left, grid.offset.y - top},
                         (int)(right - left),
                         (int)(bottom - top)};
}

plutovg_surface_t *wk_svg_make_surface(wk_svg_drawing *drawing, wk_svg_grid grid) {
    wk_svg *svg = &drawing->svg;
    if (!wk_svg_spend(svg, svg->document.root, (double)grid.width * grid.height))
        return NULL;
    plutovg_surface_t *surface = plutovg_surface_create(grid.width, grid.height);
    wk_check_memory(svg->document.loader, surface != NULL);
    return surface;
}

static bool may_paint(wk_svg *svg, const wk_svg_figure *figure, wk_svg_grid grid) {
    const wk_svg_node *node = figure->node;
    wk_svg_grid touched = wk_svg_crop(grid, figure, 1);
    if (touched.width == 0)
        return false;
    plutovg_rect_t box = figure->bounds;
    if (!((fabsf(box.x) + fabsf(box.y) + box.w + box.h) * grid.scale <= FARTHEST_PIXEL))
        wk_reject(wk_svg_place(svg, node->element), "<%s> reaches more than %.0f pixels away",
                  wk_svg_get(node->element, WK_SVG_NAME), (double)FARTHEST_PIXEL);
    return wk_svg_ok(svg) &&
           wk_svg_spend(svg, node->element, wk_svg_painting_work(svg, figure, touched));
}

static void paint_unclipped(wk_svg *svg, const wk_svg_figure *figure, wk_svg_purpose purpose,
                            wk_svg_grid grid, plutovg_surface_t *surface) {
    plutosvg_document_t *document =
        may_paint(svg, figure, grid) ? wk_svg_excerpt(svg, figure->node, purpose) : NULL;
    if (!document)
        return;
    plutovg_canvas_t *canvas = plutovg_canvas_create(surface);
    plutovg_canvas_translate(canvas, grid.offset.x, grid.offset.y);
    plutovg_canvas_scale(canvas, grid.scale, grid.scale);
    plutosvg_document_render(document, NULL, canvas, NULL, NULL, NULL);
    plutovg_canvas_destroy(canvas);
    plutosvg_document_destroy(document);
}

/* Lays `top` on `surface`, with its corner at a pixel. */
static void combine(plutovg_surface_t *surface, plutovg_operator_t how, plutovg_surface_t *top,
                    wick_vec2 corner) {
    plutovg_canvas_t *canvas = plutovg_canvas_create(surface);
    plutovg_canvas_translate(canvas, roundf(corner.x), roundf(corner.y));
    plutovg_canvas_set_operator(canvas, how);
    plutovg_canvas_set_texture(canvas, top, PLUTOVG_TEXTURE_TYPE_PLAIN, 1, NULL);
    plutovg_canvas_fill_rect(canvas, 0, 0, (float)plutovg_surface_get_width(top),
                             (float)plutovg_surface_get_height(top));
    plutovg_canvas_destroy(canvas);
}

static void cut_to_clip(wk_svg_drawing *drawing, const wk_svg_node *node, wk_svg_grid grid,
                        plutovg_surface_t *surface) {
    plutovg_surface_t *stencil = wk_svg_make_surface(drawing, grid);
    if (!stencil)
        return;
    for (size_t i = node->first_clip; i < node->clip_end; i++)
        if (wk_svg_spend(&drawing->svg, node->element, 100))
            paint_unclipped(&drawing->svg, &drawing->clips.items[i], WK_SVG_CLIP, grid, stencil);
    combine(surface, PLUTOVG_OPERATOR_DST_IN, stencil, (wick_vec2){0, 0});
    plutovg_surface_destroy(stencil);
}

static const wk_svg_node *nearest_clipped(const wk_svg_node *node) {
    while (node && !node->is_clipped)
        node = node->parent;
    return node;
}

void wk_svg_paint(wk_svg_drawing *drawing, const wk_svg_figure *figure, wk_svg_grid grid,
                  plutovg_surface_t *surface) {
    const wk_svg_node *clipped = nearest_clipped(figure->node);
    if (!clipped) {
        paint_unclipped(&drawing->svg, figure, WK_SVG_PAINT, grid, surface);
        return;
    }
    wk_svg_grid part = wk_svg_crop(grid, figure, 1);
    plutovg_surface_t *alone = part.width > 0 ? wk_svg_make_surface(drawing, part) : NULL;
    if (!alone)
        return;
    paint_unclipped(&drawing->svg, figure, WK_SVG_PAINT, part, alone);
    for (; clipped; clipped = nearest_clipped(clipped->parent))
        cut_to_clip(drawing, clipped, part, alone);
    combine(surface, PLUTOVG_OPERATOR_SRC_OVER, alone,
            (wick_vec2){grid.offset.x - part.offset.x, grid.offset.y - part.offset.y});
    plutovg_surface_destroy(alone);
}

size_t wk_svg_add_image(wk_svg_drawing *drawing, const wk_svg_figure *figures, size_t count,
                        wk_svg_grid grid) {
    wk_loader *loader = drawing->svg.document.loader;
    size_t index = loader->images.count;
    loader->pixel_count += (size_t)grid.width * (size_t)grid.height;
    if (loader->pixel_count > WICK_MAX_SCENE_PIXELS)
        wk_reject(wk_svg_place(&drawing->svg, figures->node->element),
                  "the drawing's layers pass the limit of %d pixels for all of a scene's images",
                  WICK_MAX_SCENE_PIXELS);
    uint8_t *pixels = wk_ok(loader) ? calloc((size_t)grid.width * (size_t)grid.height, 4) : NULL;
    wick_scene_image image = {
        .desc = {(uint32_t)grid.width, (uint32_t)grid.height, pixels, WICK_FILTER_SMOOTH}};
    if (!wk_check_memory(loader, pixels && WK_PUSH(NULL, &loader->images, image))) {
        free(pixels);
        return index;
    }
    int stride = 4 * grid.width;
    plutovg_surface_t *surface =
        plutovg_surface_create_for_data(pixels, grid.width, grid.height, stride);
    for (size_t i = 0; i < count && wk_ok(loader); i++)
        wk_svg_paint(drawing, &figures[i], grid, surface);
    plutovg_surface_destroy(surface);
    plutovg_convert_argb_to_rgba(pixels, pixels, grid.width, grid.height, stride);
    return index;
}
