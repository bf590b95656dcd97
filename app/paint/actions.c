#include "paint/actions.h"

#include <SDL3/SDL_timer.h>
#include <math.h>

#include "paint/palette.h"

enum {
    CLOSE_AGAIN_MS = 10000
};

static const double ZOOM_STEP = 1.25;
static const double PAN_STEP = 60;

static void choose_style(painter *paint, paint_action action) {
    wick_editor_info editor = wick_editor_describe(paint->editor);
    int index = action.value;
    if (action.kind == ACTION_NEXT_COLOR)
        index = (chosen_color(&editor) + action.value + COLOR_COUNT) % COLOR_COUNT;
    if (action.kind == ACTION_NEXT_WIDTH)
        index = SDL_clamp(chosen_width(&editor) + action.value, 0, WIDTH_COUNT - 1);
    if (action.kind == ACTION_COLOR || action.kind == ACTION_NEXT_COLOR)
        wick_editor_set_color(paint->editor, palette_color(editor.tool, index), NULL);
    else
        wick_editor_set_width(paint->editor, palette_width(editor.tool, index), NULL);
}

static void choose_tool(painter *paint, wick_tool tool) {
    wick_editor_set_tool(paint->editor, tool, NULL);
    if (tool == WICK_TOOL_LIGHT && !wick_editor_describe(paint->editor).is_lit)
        overlay_tell(&paint->overlay, false, "Lights shine in the dark: press D, or the moon");
}

static void step_view(painter *paint, paint_action action) {
    double by = -action.value * PAN_STEP * paint->overlay.density;
    wick_view_change change = {.dx = action.kind == ACTION_PAN_ACROSS ? by : 0,
                               .dy = action.kind == ACTION_PAN_DOWN ? by : 0,
                               .factor =
                                   action.kind == ACTION_ZOOM ? pow(ZOOM_STEP, action.value) : 1,
                               .x = paint->stage.width / 2.0,
                               .y = paint->stage.height / 2.0};
    wick_editor_change_view(paint->editor, &change, NULL);
}

/* A board that has no name, or no use of its file, gets a new one first. */
static bool keep_board(painter *paint, const char *news) {
    painter_save_all(paint);
    wick_error err;
    if (!painter_check(paint, document_give_name(&paint->document, &err), &err) ||
        !document_save(&paint->document, true))
        return false;
    overlay_tell(&paint->overlay, false, "%s %s", news,
                 wick_board_file_describe(paint->document.file).path);
    return true;
}

static bool start_new_board(painter *paint) {
    painter_edit(paint, WICK_EDIT_FINISH);
    bool is_unnamed = wick_board_file_describe(paint->document.file).is_unnamed;
    if ((is_unnamed && document_is_blank(&paint->document)) ||
        !keep_board(paint, "The last board is kept in"))
        return true;
    paint_document blank;
    wick_error err;
    if (!painter_check(paint, document_open_blank(&blank, &err), &err))
        return true;
    painter_detach(paint);
    document_close(&paint->document);
    paint->document = blank;
    return painter_attach(paint);
}

static wick_status save_lit_view(painter *paint, const char *path, wick_error *err) {
    const app_stage *stage = &paint->stage;
    size_t size = stage_picture_size(stage);
    void *pixels = SDL_malloc(size);
    wick_editor_begin_picture(paint->editor, stage->ctx, stage->canvas, paint->sheet);
    wick_status status = wick_end(stage->ctx, err);
    if (status == WICK_OK)
        status = wick_read_wait(stage->ctx, wick_read_pixels(stage->ctx, stage->canvas), pixels,
                                size, err);
    if (status == WICK_OK)
        status = wick_picture_save(path, stage->width, stage->height, pixels, err);
    SDL_free(pixels);
    return status;
}

static void export_board(painter *paint, bool as_svg) {
    painter_edit(paint, WICK_EDIT_FINISH);
    const wick_board *board = paint->document.board;
    char path[PATH_SIZE];
    document_free_path(&paint->document, as_svg ? ".svg" : ".png", path);
    wick_error err;
    wick_status status = WICK_OK;
    if (as_svg)
        status = wick_drawing_save_svg(path, board, &err);
    else if (wick_editor_describe(paint->editor).is_lit)
        status = save_lit_view(paint, path, &err);
    else
        status = wick_drawing_save_picture(paint->stage.ctx, path, board, 0, 0, &err);
    if (painter_check(paint, status, &err))
        overlay_tell(&paint->overlay, false, "Exported %s", path);
}

static void ask_to_close(painter *paint) {
    bool was_warned = paint->warned_ms && SDL_GetTicks() - paint->warned_ms < CLOSE_AGAIN_MS;
    paint->is_closing = painter_save_all(paint) || was_warned;
    if (paint->is_closing)
        return;
    paint->warned_ms = SDL_GetTicks();
    overlay_tell(&paint->overlay, true,
                 "Your last changes are not saved. Mend the cause, press Ctrl+S for another name, "
                 "or close again: Wick "
                 "will try to leave them in rescued.wickboard, but they may be lost.");
}

static void escape(painter *paint) {
    if (paint->overlay.shows_help)
        paint->overlay.shows_help = false;
    else
        painter_edit(paint, WICK_EDIT_CANCEL);
}

bool perform(painter *paint, paint_action action) {
    switch (action.kind) {
    case ACTION_NONE:
        break;
    case ACTION_TOOL:
        choose_tool(paint, (wick_tool)action.value);
        break;
    case ACTION_EDIT:
        painter_edit(paint, (wick_edit)action.value);
        break;
    case ACTION_COLOR:
    case ACTION_WIDTH:
    case ACTION_NEXT_COLOR:
    case ACTION_NEXT_WIDTH:
        choose_style(paint, action);
        break;
    case ACTION_ZOOM:
    case ACTION_PAN_ACROSS:
    case ACTION_PAN_DOWN:
        step_view(paint, action);
        break;
    case ACTION_ESCAPE:
        escape(paint);
        break;
    case ACTION_HELP:
        paint->overlay.shows_help = !paint->overlay.shows_help;
        break;
    case ACTION_NEW:
        return start_new_board(paint);
    case ACTION_SAVE:
        keep_board(paint, "Everything is saved in");
        break;
    case ACTION_EXPORT_PNG:
    case ACTION_EXPORT_SVG:
        export_board(paint, action.kind == ACTION_EXPORT_SVG);
        break;
    case ACTION_CLOSE:
        ask_to_close(paint);
        break;
    }
    return true;
}
