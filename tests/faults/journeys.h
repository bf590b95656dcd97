/* What programs do with libwick, from a new context to a picture, in steps that may be repeated. */
#ifndef WICK_TESTS_FAULTS_JOURNEYS_H
#define WICK_TESTS_FAULTS_JOURNEYS_H

#include <wick/wick.h>

enum {
    SIDE = 32,
    MOST_STEPS = 16
};

/* Zeroed but for the first two, it is at the start. */
typedef struct session {
    const struct journey *plan;
    wick_allocator allocator;
    wick_context *ctx;
    wick_canvas canvas;
    struct WGPUTextureImpl *host_texture;
    wick_image image;
    wick_tilemap map;
    wick_group group;
    wick_shader material, pass;
    wick_texture texture;
    wick_environment sky;
    wick_instance ball, flag;
    wick_board *board;
    wick_editor *editor;
    wick_sheet sheet;
    uint8_t pixels[SIDE][SIDE][4]; /* Every journey's last step fills these in. */
} session;

typedef wick_status step_fn(session *run, wick_error *err);

typedef struct journey {
    const char *name;
    wick_quality quality;
    wick_gi gi;
    wick_tracer tracer;
    void (*add_frame)(session *run); /* Begins one, and leaves it open. */
    step_fn *steps[MOST_STEPS];      /* NULL after the last. */
} journey;

extern const journey SOLVER_2D, TRACER_2D, PROBES_3D, FIELD_3D, SCREEN_3D, TRANSFER_3D, TRACER_3D,
    BOARD, PLAYER;

/* Steps for any journey. */
wick_status create_context(session *run, wick_error *err);
wick_status create_canvas(session *run, wick_error *err);
wick_status draw(session *run, wick_error *err);
/* It owes as little as it can to the frames before it. */
wick_status draw_settled(session *run, wick_error *err);
wick_status take_picture(session *run, wick_error *err);

wick_status create_shader(session *run, const char *text, wick_shader *out, wick_error *err);

/* Takes every step, unless one fails, and ends the session. */
wick_status travel(session *run, wick_error *err);
void end_session(session *run);

#endif
