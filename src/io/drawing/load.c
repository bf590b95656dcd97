#include "io/drawing/load.h"

#include "base/check.h"
#include "base/color.h"
#include "io/drawing/page.h"
#include "io/excalidraw/file.h"
#include "io/text.h"
#include "io/values.h"

#include <wick/board_file.h>
#include <wick/drawing.h>

#define DIM_SKY 0.05f

bool wick_is_drawing(const char *path) {
    return path && wk_has_extension(path, WK_NAMES(".wickboard", ".excalidraw", ".excalidrawlib"));
}

/* NULL if loading failed. */
static wick_board *read_board(wk_loader *loader, const char *path) {
    if (!wk_ends_with(path, ".wickboard"))
        return wk_read_excalidraw(loader, path);
    wick_board *board = NULL;
    if (wk_ok(loader) && wick_board_load(path, &board, &loader->error) == WICK_OK)
        wk_note_file(loader, path);
    return board;
}

wick_status wick_drawing_load(const char *path, wick_board **out, wick_drawing_warning *warning,
                              wick_error *err) {
    if (warning)
        warning->message[0] = '\0';
    WK_REQUIRE_OUT(out, err);
    WK_REQUIRE(path, err);
    if (!wick_is_drawing(path))
        return wk_fail(err, WICK_BAD_FILE,
                       "%s: a drawing's name must end in .wickboard, .excalidraw or .excalidrawlib",
                       path);
    wk_loader loader;
    wk_start_loading(&loader);
    loader.scene.board = read_board(&loader, path);
    wick_scene *scene = wk_finish_loading(&loader);
    if (!scene)
        return wk_report_loading(&loader, path, err);
    if (warning && scene->warning_count > 0)
        snprintf(warning->message, sizeof warning->message, "%s", scene->warnings[0]);
    *out = scene->board;
    scene->board = NULL;
    wick_scene_free(scene);
    return WICK_OK;
}

/* Gives the scene the board, the size of its page and a sky to see it by. */
static wk_page adopt(wk_loader *loader, const char *path) {
    wick_scene *scene = &loader->scene;
    scene->board = read_board(loader, path);
    if (!scene->board)
        return (wk_page){.scale = 1, .width = 1, .height = 1};
    wk_page page = wk_page_of(scene->board, 0, 0);
    scene->width = page.width;
    scene->height = page.height;
    scene->background = wk_gray(1);
    scene->frame.sky = wk_gray(DIM_SKY);
    return page;
}

void wk_read_bare_drawing(wk_loader *loader, const char *path) {
    wk_page page = adopt(loader, path);
    wick_scene *scene = &loader->scene;
    /* The world is the page's pixels, about its middle, so floats suffice wherever the drawing is.
     */
    scene->sheet = (wick_sheet_view){.origin = page.center, .scale = page.scale};
    scene->frame.camera.zoom = 1;
    wick_sheet_night(&scene->frame, &scene->sheet);
    scene->frame.is_unlit = true;
    scene->is_drawing = true;
}

wick_vec2 wk_read_drawing_level(const wk_placement *placement) {
    wk_node settings = placement->settings;
    wk_loader *loader = settings.document->loader;
    wk_node file = wk_member(settings, "path");
    char *path = wk_start_following(settings.document, file);
    if (!path)
        return (wick_vec2){1, 1};
    wk_page page = adopt(loader, path);
    wk_finish_following(file, path);

    wick_scene *scene = &loader->scene;
    double scale = placement->scale;
    wick_place origin = {-placement->position.x / scale, -placement->position.y / scale};
    wick_place center = {(page.center.x - origin.x) * scale, (page.center.y - origin.y) * scale};
    if (fmax(fabs(origin.x), fabs(origin.y)) > WICK_MAX_COORDINATE ||
        fmax(fabs(center.x), fabs(center.y)) > WICK_MAX_COORDINATE)
        wk_reject(settings, "its position and scale take the drawing past the limit of %.10g",
                  WICK_MAX_COORDINATE);
    scene->sheet = (wick_sheet_view){.origin = origin, .scale = scale};
    scene->sheet.glow = wk_given(wk_member(settings, "glow"), WK_EMISSIONS);
    scene->sheet.ink_is_wall = wk_bool(wk_member(settings, "ink_is_wall"), false);
    scene->frame.camera.center = (wick_vec2){(float)center.x, (float)center.y};
    if (placement->has_sky)
        scene->frame.sky = wk_gray(0);
    return (wick_vec2){(float)(page.width / page.scale * scale),
                       (float)(page.height / page.scale * scale)};
}

static uint8_t encode(float linear) {
    return (uint8_t)lroundf(wk_linear_to_srgb(linear) * UINT8_MAX);
}

void wk_repaper_drawing(wk_loader *loader) {
    const wick_scene *scene = &loader->scene;
    if (!wk_ok(loader) || !scene->board)
        return;
    wick_board_look look = wick_board_describe(scene->board).look;
    wick_rgb color = scene->background;
    look.paper = (wick_color){encode(color.r), encode(color.g), encode(color.b), 0};
    wick_board_set_look(scene->board, &look, &loader->error);
}
