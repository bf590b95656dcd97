#include "render/convert.h"

#include <wick/board_file.h>
#include <wick/drawing.h>

#include "destination.h"
#include "render/interrupt.h"

bool is_conversion(const app_options *options) {
    return has_extension(options->output, ".svg") || has_extension(options->output, ".wickboard");
}

static bool suits_conversion(const app_options *options) {
    if (!wick_is_drawing(options->input))
        return FAIL("%s: only a .wickboard, an .excalidraw or an .excalidrawlib can be written in "
                    "this form; for a picture, use .png, .exr or .pfm",
                    options->output);
    if (options->is_lit || options->show != WICK_SHOW_COLOR)
        return FAIL("%s: holds strokes and no light; %s needs a picture, such as a .png",
                    options->output, options->is_lit ? "--lit" : "--layer");
    if (options->has_range || options->duration > 0)
        return FAIL("%s: holds one drawing; %s needs a video or a sequence", options->output,
                    options->has_range ? "--range" : "--duration");
    return true;
}

static bool convert(const app_stage *stage) {
    const app_options *options = &stage->options;
    if (!check_destination(options->output, stage))
        return false;
    const wick_board *board = stage->scene->board;
    wick_error err;
    interrupt_listen();
    interrupt_defer();
    wick_status status = has_extension(options->output, ".svg")
                             ? wick_drawing_save_sized_svg(options->output, board, options->width,
                                                           options->height, &err)
                             : wick_board_save(options->output, board, &err);
    interrupt_allow();
    if (status != WICK_OK)
        return FAIL("%s", err.message);
    stage_print_warnings(stage);
    return true;
}

exit_status run_conversion(const app_options *options) {
    if (!suits_conversion(options))
        return STATUS_BAD_USAGE;
    wick_scene *scene = NULL;
    wick_error err;
    if (wick_scene_load(options->input, &scene, &err)) {
        report("%s", err.message);
        return STATUS_FAILED;
    }
    app_stage stage = {.options = *options, .scene = scene};
    bool ok = convert(&stage);
    wick_scene_free(scene);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
