/* wick paint */
#include <SDL3/SDL.h>
#include <stdio.h>

#include "commands.h"
#include "last_resort.h"
#include "paint/events.h"
#include "platform.h"

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 800,
    REST_MS = 400, /* After so long with no event, the view is saved. */
    UNREADY_MS = 4 /* The wait for a window that could not take its picture. */
};

typedef struct paint_loop {
    painter paint;
    SDL_Cursor *crosshair, *mover;
    bool is_visible, is_overlay_stale;
    bool was_refused; /* The last frame left something out. */
} paint_loop;

/* Tells whether it changed. */
static bool measure_window(paint_loop *loop) {
    painter *paint = &loop->paint;
    uint32_t width = 0;
    uint32_t height = 0;
    loop->is_visible = window_size(&paint->window, &width, &height);
    float density = SDL_GetWindowDisplayScale(paint->window.handle);
    density = density > 0 ? density : 1;
    bool changed = width != paint->stage.width || height != paint->stage.height ||
                   density != paint->overlay.density;
    paint->stage.width = SDL_max(width, 1);
    paint->stage.height = SDL_max(height, 1);
    paint->overlay.width = (float)paint->stage.width;
    paint->overlay.height = (float)paint->stage.height;
    paint->overlay.density = density;
    return changed;
}

static void follow_window(paint_loop *loop) {
    painter *paint = &loop->paint;
    const app_stage *stage = &paint->stage;
    if (!measure_window(loop))
        return;
    wick_canvas_resize(stage->ctx, stage->canvas, stage->width, stage->height);
    wick_editor_resize(paint->editor, stage->width, stage->height, paint->overlay.density, NULL);
}

static void set_title(const painter *paint, const wick_editor_info *editor, size_t stroke_count) {
    char title[WINDOW_TITLE_SIZE];
    snprintf(title, sizeof title, "%s%s | %zu stroke%s | %.*f%%%s | Wick",
             document_name(&paint->document),
             paint->document.failure.status != WICK_OK ? " (not saved)" : "", stroke_count,
             stroke_count == 1 ? "" : "s", editor->zoom < 0.01 ? 3 : 0, 100 * editor->zoom,
             editor->is_lit ? ", lit" : "");
    window_set_title(&paint->window, title);
}

static void set_cursor(const paint_loop *loop, wick_tool tool) {
    const painter *paint = &loop->paint;
    const paint_overlay *overlay = &paint->overlay;
    SDL_Cursor *cursor = tool == WICK_TOOL_SELECT ? NULL : loop->crosshair;
    if (tool == WICK_TOOL_HAND || paint->devices.holds_space)
        cursor = loop->mover;
    if (!cursor || overlay->shows_help ||
        (overlay->is_hovering && overlay_takes(overlay, overlay->pointer, &(paint_action){0})))
        cursor = SDL_GetDefaultCursor();
    if (cursor != SDL_GetCursor())
        SDL_SetCursor(cursor);
}

static void update_overlay(paint_loop *loop) {
    painter *paint = &loop->paint;
    wick_editor_info editor = wick_editor_describe(paint->editor);
    wick_board_info board = wick_board_describe(paint->document.board);
    const wick_error *failure = &paint->document.failure;
    char alarm[sizeof paint->overlay.notice] = "";
    if (failure->status != WICK_OK)
        snprintf(alarm, sizeof alarm,
                 "Not saved. Draw on: Wick keeps trying, and Ctrl+S takes another name. %s",
                 failure->message);
    loop->is_overlay_stale |=
        overlay_update(&paint->overlay, paint->stage.ctx, &editor, &board, alarm);
    set_cursor(loop, editor.tool);
    set_title(paint, &editor, board.stroke_count);
}

/* Zooming out may bring more into view than the limit. That is no reason to close. */
static bool draw(paint_loop *loop) {
    painter *paint = &loop->paint;
    const app_stage *stage = &paint->stage;
    wick_editor_begin_frame(paint->editor, stage->ctx, stage->canvas, paint->sheet);
    overlay_add(&paint->overlay, stage->ctx);
    wick_error err;
    wick_status status = wick_end(stage->ctx, &err);
    if (status == WICK_DEVICE_LOST)
        return stage_check(stage, status, &err);
    if (!loop->was_refused)
        painter_check(paint, status, &err);
    loop->was_refused = status != WICK_OK;
    loop->is_overlay_stale = false;
    paint->window.is_starved = status == WICK_OUT_OF_MEMORY;
    paint->window.surface.needs_picture = true;
    return true;
}

static bool wants_frame(const paint_loop *loop) {
    return loop->is_overlay_stale || wick_editor_describe(loop->paint.editor).needs_frame;
}

static bool refresh(paint_loop *loop) {
    painter *paint = &loop->paint;
    const app_stage *stage = &paint->stage;
    follow_window(loop);
    update_overlay(loop);
    if (!loop->is_visible)
        return true;
    if (wants_frame(loop) && !draw(loop))
        return false;
    return !paint->window.surface.needs_picture ||
           window_present(&paint->window, stage, stage->width, stage->height);
}

static int wait_ms(const paint_loop *loop) {
    if (loop->is_visible && wants_frame(loop))
        return 0;
    return loop->is_visible && loop->paint.window.surface.needs_picture ? UNREADY_MS : REST_MS;
}

/* Every event that has come is taken before a frame, so that the frame shows the latest. */
static bool handle_events(paint_loop *loop) {
    painter *paint = &loop->paint;
    int timeout = wait_ms(loop);
    SDL_Event event;
    bool any = SDL_WaitEventTimeout(&event, timeout);
    if (!any && timeout == REST_MS) {
        painter_edit(paint, WICK_EDIT_REMEMBER_VIEW);
        /* Another program may have given memory back. */
        loop->is_overlay_stale |= paint->window.is_starved;
    }
    for (; any && !paint->is_closing; any = SDL_PollEvent(&event)) {
        if (!handle_event(paint, &event))
            return false;
        painter_save(paint);
    }
    painter_save(paint);
    return true;
}

/* The board's own file is left alone, in case the process has been damaged. */
static void leave_board(void *user) {
    painter *paint = user;
    if (paint->document.failure.status == WICK_OK) {
        report("%s: every finished stroke is saved in it",
               wick_board_file_describe(paint->document.file).path);
        return;
    }
    wick_editor_do(paint->editor, WICK_EDIT_FINISH, NULL);
    document_rescue(&paint->document);
}

static bool run_window(paint_loop *loop) {
    last_resort_plan(leave_board, &loop->paint);
    bool ok = true;
    while (ok && !loop->paint.is_closing)
        ok = (refresh(loop) && handle_events(loop)) || painter_recover(&loop->paint);
    last_resort_plan(NULL, NULL);
    return ok;
}

static void greet(painter *paint) {
    const paint_document *document = &paint->document;
    wick_board_file_info file = wick_board_file_describe(document->file);
    if (document->warning.message[0])
        report("warning: %s", document->warning.message);
    if (file.dropped_bytes > 0)
        report("warning: %s: its last change was only partly written, and is left out", file.path);
    if (file.warning) {
        report("warning: %s", file.warning);
        overlay_tell(&paint->overlay, true, "Your last board was left as it is. %s", file.warning);
    } else if (document->source) {
        overlay_tell(&paint->overlay, false,
                     "You are drawing on a copy. Ctrl+S gives it a name. %s",
                     document->warning.message);
    } else if (file.is_unnamed && !document_is_blank(document)) {
        overlay_tell(&paint->overlay, false,
                     "This is your last board. Ctrl+N keeps it, and starts a new one.");
    }
}

static bool open_painter(paint_loop *loop, const char *path) {
    painter *paint = &loop->paint;
    app_stage *stage = &paint->stage;
    /* SDL turns SIGTERM into an event, after which the board is saved or rescued. */
    platform_terminate_on_hangup();
    devices_keep_apart();
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    wick_error err;
    if (!window_connect(stage) ||
        !stage_check(stage, open_context(&stage->options, &stage->ctx, &err), &err))
        return false;
    if (document_open(&paint->document, path, &err) != WICK_OK)
        return FAIL("%s", err.message);
    if (!window_open(&paint->window, stage))
        return false;
    paint->devices.window = paint->window.handle;
    loop->crosshair = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR);
    loop->mover = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_MOVE);
    measure_window(loop);
    greet(paint);
    return stage_make_canvas(stage) && painter_attach(paint);
}

static bool close_painter(paint_loop *loop) {
    painter *paint = &loop->paint;
    if (paint->editor)
        painter_save_all(paint);
    painter_detach(paint);
    bool is_saved = document_close(&paint->document);
    SDL_DestroyCursor(loop->crosshair);
    SDL_DestroyCursor(loop->mover);
    window_close(&paint->window);
    stage_close(&paint->stage);
    return is_saved;
}

exit_status run_paint(const app_options *options) {
    paint_loop loop = {
        .paint.stage = {.options = *options,
                        .width = options->width ? options->width : DEFAULT_WIDTH,
                        .height = options->width ? options->height : DEFAULT_HEIGHT}};
    app_stage *stage = &loop.paint.stage;
    stage->options.input = options->input ? options->input : "paint";
    if (stage->width > WICK_MAX_CANVAS_SIZE || stage->height > WICK_MAX_CANVAS_SIZE) {
        report("--size: the limit is %d pixels on a side", WICK_MAX_CANVAS_SIZE);
        return STATUS_FAILED;
    }
    bool ok = open_painter(&loop, options->input) && run_window(&loop);
    return close_painter(&loop) && ok ? STATUS_DONE : STATUS_FAILED;
}
