/* The program behind a view. Each view has a WebAssembly instance, and so a viewer, of its own.
 * web/src/wasm.d.ts describes the exported functions to their callers. */
#ifndef WEB_VIEWER_H
#define WEB_VIEWER_H

#include <wick/wick.h>

#define WEB_EXPORT __attribute__((used, visibility("default")))

/* A pack, a shader, a board, or nothing. All but its GPU objects outlive a lost device. */
typedef struct web_show {
    wick_scene *pack;

    char *texts; /* What `sources` points into. */
    wick_source *sources;
    size_t source_count;
    wick_scene_pass pass;
    bool is_layer; /* The shader keeps the sketch under it, and an earlier shader's clock. */

    wick_board *board;
    wick_editor *editor;
    wick_sheet sheet;
} web_show;

typedef struct web_viewer {
    wick_context *ctx; /* NULL while there is no device. */
    wick_error error;  /* Of the last call that failed. */
    web_show shown;
    web_show proposed; /* It is uploaded, and awaits the browser's verdict. */

    wick_canvas canvas; /* Null if the next frame is to forget all earlier ones. */
    wick_canvas_desc desc;
    float density; /* Pixels to a CSS pixel. */
    bool is_paused, is_transparent;

    wick_moment moment;
    bool is_moment_drawn;
    uint32_t refining_frames; /* 0 suits the scene. */
    uint32_t still_frames;    /* Drawn since the last change. */
} web_viewer;

extern web_viewer viewer;

static inline void viewer_touch(void) {
    viewer.still_frames = 0;
}

/* Fills in the viewer's error. */
wick_status viewer_fail(wick_status status, const char *message);
wick_status viewer_out_of_memory(void);

void viewer_forget_frames(void);

#endif
