/* Handing the page's pointers, wheel and keys to whatever is shown. */
#include "picture.h"
#include "steering.h"

/* The bits of a PointerEvent's `buttons`. */
enum {
    MAIN_BUTTON = 1,
    PANNING_BUTTONS = 2 | 4,
    ERASER_BUTTON = 32
};

enum {
    HAS_BOARD = 1,
    HAS_CAMERA = 2,
    READS_KEYS = 4
};

WEB_EXPORT int web_input_uses(void) {
    if (viewer.shown.board)
        return HAS_BOARD;
    wick_scene scene = picture_scene();
    int uses = scene.is_blank ? 0 : HAS_CAMERA;
    for (size_t i = 0; i < scene.pass_count; i++)
        if (wick_shader_describe(viewer.ctx, scene.passes[i].uploaded).reads_keys)
            uses |= READS_KEYS;
    return uses;
}

static void tell_shaders(const wick_pointer *pointer, int buttons) {
    bool has_place = pointer->phase != WICK_POINTER_CANCEL && pointer->phase != WICK_POINTER_LEAVE;
    wick_vec2 place = {(float)pointer->x, (float)pointer->y};
    wick_moment_point(&viewer.moment, has_place ? place : viewer.moment.pointer,
                      has_place && (buttons & MAIN_BUTTON));
    if (picture_scene().pass_count > 0)
        viewer_touch();
}

/* The place is in shares of the canvas, which a resize on its way does not spoil. */
WEB_EXPORT wick_status web_point(wick_pointer_kind kind, wick_pointer_phase phase, uint32_t id,
                                 double x, double y, double time, float pressure, int buttons,
                                 bool is_shifted) {
    wick_pointer pointer = {.kind = kind,
                            .phase = phase,
                            .id = id,
                            .x = x * viewer.desc.width,
                            .y = y * viewer.desc.height,
                            .time = time,
                            .pressure = pressure,
                            .erases = buttons & ERASER_BUTTON,
                            .pans = buttons & PANNING_BUTTONS,
                            .adds = is_shifted};
    if (viewer.shown.editor)
        return wick_editor_point(viewer.shown.editor, &pointer, &viewer.error);
    tell_shaders(&pointer, buttons);
    /* A button may have come up while the view had no controls. */
    if (phase == WICK_POINTER_MOVE && buttons == 0)
        pointer.phase = WICK_POINTER_LEAVE;
    steering_point(&pointer);
    return WICK_OK;
}

WEB_EXPORT wick_status web_wheel(double x, double y, double dx, double dy, double factor) {
    wick_view_change change = {.dx = dx * viewer.density,
                               .dy = dy * viewer.density,
                               .factor = factor,
                               .x = x * viewer.desc.width,
                               .y = y * viewer.desc.height};
    if (viewer.shown.editor)
        return wick_editor_change_view(viewer.shown.editor, &change, &viewer.error);
    steering_change_view(&change);
    return WICK_OK;
}

WEB_EXPORT void web_key(uint32_t code, bool is_held) {
    if (code <= UINT8_MAX)
        wick_moment_key(&viewer.moment, (uint8_t)code, is_held);
    viewer_touch();
}
