#include "paint/painter.h"

enum {
    REFERENCE_FRAMES = 256
};

bool painter_check(painter *paint, wick_status status, const wick_error *err) {
    if (status != WICK_OK)
        overlay_tell(&paint->overlay, true, "%s", err->message);
    return status == WICK_OK;
}

bool painter_edit(painter *paint, wick_edit edit) {
    wick_error err;
    return painter_check(paint, wick_editor_do(paint->editor, edit, &err), &err);
}

/* Resizing the editor also has it ask for a frame. */
static bool make_sheet(painter *paint) {
    const app_stage *stage = &paint->stage;
    paint->sheet = wick_sheet_create(stage->ctx, paint->document.board);
    wick_error err;
    return stage_check(stage, wick_take_error(stage->ctx, &err), &err) &&
           stage_check(stage,
                       wick_editor_resize(paint->editor, stage->width, stage->height,
                                          paint->overlay.density, &err),
                       &err);
}

bool painter_attach(painter *paint) {
    const app_stage *stage = &paint->stage;
    bool adds_up = stage->options.quality == WICK_QUALITY_REFERENCE;
    wick_editor_desc desc = {.board = paint->document.board,
                             .settling_frames = adds_up ? REFERENCE_FRAMES : 0};
    wick_error err;
    return stage_check(stage, wick_editor_create(&desc, &paint->editor, &err), &err) &&
           make_sheet(paint);
}

bool painter_recover(painter *paint) {
    if (!paint->editor || !window_is_lost(&paint->window, &paint->stage))
        return false;
    overlay_hide(&paint->overlay, paint->stage.ctx);
    paint->sheet = (wick_sheet){0};
    return window_recover(&paint->window, &paint->stage) && make_sheet(paint);
}

void painter_detach(painter *paint) {
    wick_editor_destroy(paint->editor);
    paint->editor = NULL;
    if (paint->sheet.id)
        wick_sheet_destroy(paint->stage.ctx, paint->sheet);
    paint->sheet = (wick_sheet){0};
}

void painter_save(painter *paint) {
    if (!wick_editor_describe(paint->editor).is_busy)
        document_save(&paint->document, false);
}

bool painter_save_all(painter *paint) {
    painter_edit(paint, WICK_EDIT_FINISH);
    painter_edit(paint, WICK_EDIT_REMEMBER_VIEW);
    return document_save(&paint->document, true);
}
