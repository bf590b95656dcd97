#include "light2d/picture.h"

#include <assert.h>

#include "base/color.h"
#include "base/numbers.h"
#include "post/finish.h"

enum {
    PAPER_BINDING = 20
};

/* In the canvas's pixels. Smaller art pixels are too small to snap to. */
static const double LEAST_ART_SIZE = 1.5;

/* The uniforms of picture.wgsl. */
typedef struct picture_uniforms {
    wk_picture picture;
    wk_look look;
    wk_raster raster;
} picture_uniforms;

static_assert(offsetof(picture_uniforms, look) % 16 == 0 &&
                  offsetof(picture_uniforms, raster) % 16 == 0,
              "WGSL starts each struct in a uniform at a multiple of 16 bytes");

static wk_look make_look(const wk_scene2d *scene) {
    wk_look look = {.gain = 1, .tone_map = WK_TONE_MAP_FAITHFUL};
    if (scene->frame.show != WICK_SHOW_ALBEDO && scene->frame.show != WICK_SHOW_DISTANCE)
        look = (wk_look){.gain = exp2f(scene->frame.exposure), .tone_map = scene->frame.tone_map};
    for (int axis = 0; axis < 2; axis++)
        look.origin[axis] = (int32_t)fmod(floor(scene->view.corner[axis]), 1 << 30);
    return look;
}

/* The picture shares the field's bins if their pixels are the same size. */
static wk_binned bin_for_picture(wk_graph *graph, const wk_grid *view, const wk_binned *field) {
    if (field->grid.scale == view->scale)
        return *field;
    wk_grid grid = {.corner = {floor(view->corner[0]), floor(view->corner[1])},
                    .scale = view->scale,
                    .size = {view->size[0], view->size[1]}};
    return wk_drawing_bin(graph, &field->drawing, &grid);
}

static wk_picture describe(const wk_scene2d *scene, const wk_grid *bins, const wk_lit *lit) {
    const wk_grid *view = &scene->view;
    wick_rgb distant = wk_scene2d_distant_light(scene);
    double art_size = scene->frame.art_pixel * view->scale;
    bool snaps = art_size >= LEAST_ART_SIZE && scene->frame.show != WICK_SHOW_DISTANCE;
    wk_picture picture = {
        .background = WK_RGB(scene->background),
        .show = scene->frame.show,
        .distant_light = WK_RGB(distant),
        .art_size = snaps ? (float)art_size : 0,
    };
    for (int axis = 0; axis < 2; axis++) {
        picture.corner[axis] = (float)(view->corner[axis] - bins->corner[axis]);
        picture.direction_scale[axis] = lit->direction_scale[axis];
        picture.direction_shift[axis] = lit->direction_shift[axis];
        picture.art_shift[axis] = snaps ? (float)fmod(view->corner[axis], art_size) : 0;
    }
    return picture;
}

static wk_resource make_layer(wk_graph *graph, const char *name, bool is_linear,
                              const wk_grid *view) {
    WGPUTextureFormat format =
        is_linear ? WGPUTextureFormat_RGBA16Float : WGPUTextureFormat_RGBA8Unorm;
    return wk_graph_texture(graph, name, format, view->size[0], view->size[1]);
}

static wk_resource add_solids(wk_graph *graph, const wk_grid *view, const wk_binned *binned,
                              const picture_uniforms *uniforms) {
    wk_resource solids = make_layer(graph, "solids", false, view);
    wk_pass pass = {.name = "snap",
                    .kernel = {.path = "light2d/picture.wgsl", .entry = "mark_solids"},
                    WK_UNIFORMS(*uniforms),
                    .bindings = {[5] = WK_WRITE(solids)}};
    wk_add_painting_pass(graph, binned, &pass);
    return solids;
}

static bool is_only_paper(const wk_renderer2d *renderer, const wk_scene2d *scene,
                          const wk_binned *field, const wk_guests *guests) {
    return scene->paper && scene->frame.is_unlit && field->drawing.shape_count == 0 &&
           renderer->desc.format == WICK_FORMAT_SRGB && guests->stages == 0;
}

void wk_add_picture(const wk_renderer2d *renderer, const wk_scene2d *scene, const wk_binned *field,
                    const wk_lit *lit, wk_guests *guests) {
    wk_graph *graph = renderer->graph;
    const wk_grid *view = &scene->view;
    if (is_only_paper(renderer, scene, field, guests)) {
        wk_graph_keep(graph, scene->paper->paint(scene->paper, graph, WK_PICTURE));
        return;
    }
    wk_binned binned = bin_for_picture(graph, view, field);
    picture_uniforms uniforms = {describe(scene, &binned.grid, lit), make_look(scene),
                                 binned.raster};
    wk_finish finish = wk_plan_finish(
        &renderer->desc, guests, (wk_lens){.show = scene->frame.show, .bloom = scene->frame.bloom});
    finish.bloom.look = uniforms.look;
    bool snaps = uniforms.picture.art_size > 0;
    bool has_normals = lit->toward[0].id != 0;

    wk_resource picture = make_layer(graph, WK_PICTURE, finish.is_linear, view);
    wk_pass pass = {
        .name = "picture",
        .kernel = {.path = "light2d/picture.wgsl",
                   .entry = "compose",
                   .features = {WK_FEATURE("linear", finish.is_linear),
                                WK_FEATURE("normals", has_normals), WK_FEATURE("snap", snaps),
                                WK_FEATURE("bloom", finish.is_radiance),
                                WK_FEATURE("custom", binned.drawing.code),
                                WK_FEATURE("paper", scene->paper),
                                WK_FEATURE("unlit", !lit->light.id)}},
        WK_UNIFORMS(uniforms),
        .bindings = {[4] = WK_READ_ANY(lit->light), [5] = WK_WRITE(picture)},
    };
    if (scene->paper)
        pass.bindings[PAPER_BINDING] = WK_READ(scene->paper->paint(scene->paper, graph, NULL));
    if (has_normals) {
        pass.bindings[6] = WK_LINEAR_SAMPLER;
        pass.bindings[7] = WK_READ(lit->toward[0]);
        pass.bindings[8] = WK_READ(lit->toward[1]);
    }
    if (binned.drawing.code)
        wk_bind_customs(&binned.drawing, &pass);
    if (snaps)
        pass.bindings[9] = WK_READ(add_solids(graph, view, &binned, &uniforms));
    if (finish.is_radiance) {
        finish.bloom.radiance = make_layer(graph, "radiance", true, view);
        finish.bloom.overlay = make_layer(graph, "overlay", false, view);
        pass.bindings[5] = WK_WRITE(finish.bloom.radiance);
        pass.bindings[10] = WK_WRITE(finish.bloom.overlay);
    }
    wk_add_painting_pass(graph, &binned, &pass);
    wk_finish_picture(graph, &finish, picture);
}
