/* A drawing as a scene. */
#include "io/svg/svg.h"

#include "base/color.h"
#include "io/art.h"
#include "io/keep.h"
#include "io/svg/paint.h"
#include "io/text.h"
#include "io/values.h"

#include <math.h>

#define SMALLEST_OUTPUT 512.0f
#define LARGEST_OUTPUT 4096.0f
#define THUMBNAIL 32         /* Pixels on a side, when looking for the background or a colour. */
#define SPECK (1.0f / 64)    /* In world units. Anything smaller does not fill its thumbnail. */
#define BACKGROUND_SHARE 0.9 /* Of the page. */

/* A solid's edge sees half of the sky. Ambient light keeps hollows from going black. */
#define DAY_SKY 0.8f
#define DAY_AMBIENT 0.5f

static const wick_rgb NIGHT_SKY = {0.03f, 0.04f, 0.09f};
static const wick_rgb NIGHT_AMBIENT = {0.02f, 0.025f, 0.05f};

typedef struct stage {
    wk_svg_drawing drawing;
    float scale;      /* World units for each of the page's pixels. */
    wk_svg_grid grid; /* The output's pixels, as far as the page covers them. */
} stage;

static wk_svg_grid thumbnail_of(const stage *on, plutovg_rect_t area) {
    float side = fmaxf(fmaxf(area.w, area.h), SPECK / on->scale);
    return wk_svg_grid_over(area, THUMBNAIL / side);
}

/* The mean of a surface's pixels: premultiplied sRGB, and alpha. */
static plutovg_color_t mean_color(const plutovg_surface_t *surface) {
    const uint32_t *pixels = (const uint32_t *)plutovg_surface_get_data(surface);
    int count = plutovg_surface_get_width(surface) * plutovg_surface_get_height(surface);
    uint32_t sums[4] = {0};
    for (int i = 0; i < count; i++)
        for (int channel = 0; channel < 4; channel++)
            sums[channel] += pixels[i] >> 8 * channel & 255;
    float whole = 255.0f * (float)count;
    return (plutovg_color_t){(float)sums[2] / whole, (float)sums[1] / whole, (float)sums[0] / whole,
                             (float)sums[3] / whole};
}

static bool is_unmarked(wk_svg_marks marks) {
    return !marks.has_layer && marks.glow == 0 && marks.light == 0;
}

/* As solids, the figures that first fill the page would leave light nowhere to go. */
static void mark_background(stage *on) {
    wk_svg_drawing *drawing = &on->drawing;
    wk_svg_figures figures = drawing->figures;
    wk_svg_grid grid = thumbnail_of(on, drawing->page);
    plutovg_surface_t *surface = wk_svg_make_surface(drawing, grid);
    size_t count = 0;
    bool is_full = false;
    while (!is_full && count < figures.count && wk_svg_ok(&drawing->svg)) {
        const wk_svg_figure *figure = &figures.items[count++];
        if (!is_unmarked(figure->marks))
            continue;
        wk_svg_paint(drawing, figure, grid, surface);
        is_full = mean_color(surface).a >= BACKGROUND_SHARE;
    }
    plutovg_surface_destroy(surface);
    for (size_t i = 0; is_full && i < count; i++)
        if (is_unmarked(figures.items[i].marks))
            figures.items[i].marks.layer = WICK_LAYER_BACKDROP;
}

static wick_vec2 to_world(const stage *on, float x, float y) {
    return (wick_vec2){(x - on->drawing.page.x) * on->scale, (y - on->drawing.page.y) * on->scale};
}

static void add_light(stage *on, const wk_svg_figure *figure) {
    plutovg_rect_t box = figure->bounds;
    if (!(box.w > 0 && box.h > 0))
        return;
    wk_svg_grid grid = thumbnail_of(on, box);
    plutovg_surface_t *surface = wk_svg_make_surface(&on->drawing, grid);
    if (!surface)
        return;
    wk_svg_paint(&on->drawing, figure, grid, surface);
    plutovg_color_t mean = mean_color(surface);
    plutovg_surface_destroy(surface);
    if (mean.a == 0)
        return;
    wick_rgb color = {wk_srgb_to_linear(mean.r / mean.a), wk_srgb_to_linear(mean.g / mean.a),
                      wk_srgb_to_linear(mean.b / mean.a)};
    wick_light light = {.center = to_world(on, box.x + box.w / 2, box.y + box.h / 2),
                        .radius = (box.w + box.h) / 4 * on->scale,
                        .emission = wk_multiply(color, wk_gray(figure->marks.light))};
    wk_keep_light(wk_svg_place(&on->drawing.svg, figure->node->element), &light);
}

static void add_sprite(stage *on, const wk_svg_figure *figures, size_t count) {
    wk_svg_grid grid = wk_svg_crop(on->grid, figures, count);
    if (grid.width == 0)
        return;
    wk_svg_marks marks = figures->marks;
    wick_vec2 size = {(float)grid.width / grid.scale, (float)grid.height / grid.scale};
    wick_sprite sprite = {
        .source = {0, 0, (uint32_t)grid.width, (uint32_t)grid.height},
        .center = to_world(on, size.x / 2 - grid.offset.x / grid.scale,
                           size.y / 2 - grid.offset.y / grid.scale),
        .size = {size.x * on->scale, size.y * on->scale},
        .tint = wk_gray(1),
        .emission = wk_gray(marks.glow),
        .layer = marks.layer,
    };
    /* What stands for a light shows its radiance, and must not be in its way. */
    if (marks.light > 0) {
        sprite.layer = WICK_LAYER_BACKDROP;
        sprite.tint = wk_nonzero_rgb(wk_gray(0));
        sprite.emission = wk_gray(marks.light);
    }
    size_t image = wk_svg_add_image(&on->drawing, figures, count, grid);
    wick_scene_shape shape = {.type = WICK_SHAPE_SPRITE,
                              .sprite = sprite,
                              .image = image,
                              .emission_image = image,
                              .normal_image = image};
    wk_keep_shape(wk_svg_place(&on->drawing.svg, figures->node->element), &shape);
}

static bool are_alike(wk_svg_marks a, wk_svg_marks b) {
    return a.layer == b.layer && a.glow == b.glow && a.light == b.light;
}

/* Tells whether any of them shines. */
static bool add_figures(stage *on) {
    const wk_svg_figures figures = on->drawing.figures;
    bool shines = false;
    size_t first = 0;
    for (size_t i = 0; i < figures.count && wk_svg_ok(&on->drawing.svg); i++) {
        wk_svg_marks marks = figures.items[i].marks;
        shines |= marks.glow > 0 || marks.light > 0;
        if (marks.light > 0)
            add_light(on, &figures.items[i]);
        if (i + 1 == figures.count || !are_alike(marks, figures.items[i + 1].marks)) {
            add_sprite(on, &figures.items[first], i + 1 - first);
            first = i + 1;
        }
    }
    return shines;
}

static void set_sky(stage *on, wick_scene *scene, bool is_night) {
    wk_set_daylight(scene, NULL);
    wick_rgb by_day =
        wk_multiply(scene->background, wk_gray(WK_DAYLIGHT / (DAY_SKY + DAY_AMBIENT)));
    scene->background = is_night ? wk_gray(0.6f) : by_day;
    scene->frame.sky = is_night ? NIGHT_SKY : wk_gray(DAY_SKY);
    wick_light ambient = {.type = WICK_LIGHT_AMBIENT,
                          .emission = is_night ? NIGHT_AMBIENT : wk_gray(DAY_AMBIENT)};
    wk_keep_light(wk_svg_place(&on->drawing.svg, on->drawing.svg.document.root), &ambient);
}

static void set_view(stage *on, wk_loader *loader) {
    wick_scene *scene = &loader->scene;
    plutovg_rect_t page = on->drawing.page;
    float side = fmaxf(page.w, page.h);
    on->scale = fminf(fmaxf(side, SMALLEST_OUTPUT), LARGEST_OUTPUT) / side;
    wk_set_size(scene, (wick_vec2){page.w, page.h}, on->scale);
    wick_vec2 size = {(float)scene->width, (float)scene->height};
    scene->frame.camera = (wick_camera){{size.x / 2, size.y / 2}, 1};
    scene->frame.light_depth = side * on->scale / 4;

    wick_vec2 output = wk_svg_output_size(loader);
    float zoom = wk_zoom_to_fit(size, (uint32_t)output.x, (uint32_t)output.y);
    on->grid = wk_svg_grid_over(page, on->scale * zoom);
    /* A page in the middle of the output starts part of the way through a pixel. */
    wick_vec2 margin = {(output.x - size.x * zoom) / 2, (output.y - size.y * zoom) / 2};
    on->grid.offset.x += margin.x - roundf(margin.x);
    on->grid.offset.y += margin.y - roundf(margin.y);
    on->grid.width = (int)fmaxf(1, output.x - 2 * roundf(margin.x));
    on->grid.height = (int)fmaxf(1, output.y - 2 * roundf(margin.y));
}

void wk_read_svg_scene(wk_loader *loader, const char *path) {
    stage on;
    if (wk_svg_read(&on.drawing, loader, path) && wk_svg_measure(&on.drawing)) {
        set_view(&on, loader);
        mark_background(&on);
        bool shines = add_figures(&on);
        set_sky(&on, &loader->scene, shines && !on.drawing.is_day);
    }
    wk_svg_release_drawing(&on.drawing);
}
