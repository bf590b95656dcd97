/* wick-io: boards from drawings' files, and pictures of boards. Paths are UTF-8. */
#ifndef WICK_DRAWING_H
#define WICK_DRAWING_H

#include <wick/board.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_EXCALIDRAW_FILE 268435456 /* Bytes. */

/* Tells whether a path ends in .wickboard, .excalidraw or .excalidrawlib, in any case. */
bool wick_is_drawing(const char *path);

/* One line that names the file and counts what was left out. It is empty if nothing was. */
typedef struct wick_drawing_warning {
    char message[1024];
} wick_drawing_warning;

/* Reads a drawing into a new board, for wick_board_destroy. It neither locks nor changes the file.
 * An Excalidraw file's elements are one step of history. `warning` may be NULL. */
wick_status wick_drawing_load(const char *path, wick_board **out, wick_drawing_warning *warning,
                              wick_error *err);

/* If one of the next three fails, a file that was already there stays as it was. */

/* The strokes that can be seen, on their paper, framed with a margin. */
wick_status wick_drawing_save_svg(const char *path, const wick_board *board, wick_error *err);

/* The same, fitted to a size in pixels. A side of 0 follows from the other and the drawing's shape;
 * with both 0, the drawing has its own size, within limits. */
wick_status wick_drawing_save_sized_svg(const char *path, const wick_board *board, uint32_t width,
                                        uint32_t height, wick_error *err);

/* The same as an unlit .png, .exr or .pfm. It blocks, and may not be called during a frame. */
wick_status wick_drawing_save_picture(wick_context *ctx, const char *path, const wick_board *board,
                                      uint32_t width, uint32_t height, wick_error *err);

#ifdef __cplusplus
}
#endif

#endif
