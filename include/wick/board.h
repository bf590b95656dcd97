/* A drawing board: strokes, their history, and the log that stores both. It needs no GPU, and
 * belongs to one thread at a time. sheet.h draws it. */
#ifndef WICK_BOARD_H
#define WICK_BOARD_H

#include <wick/shapes.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_STROKES 4000000 /* On a board, with those that only its history has. */
#define WICK_MAX_STROKE_WIDTH 1e6f

typedef struct wick_board wick_board;

/* In the board's units, within WICK_MAX_COORDINATE. y points down. */
typedef struct wick_place {
    double x, y;
} wick_place;

typedef struct wick_area {
    wick_place low, high;
} wick_area;

typedef struct wick_point {
    double x, y;
    float pressure; /* The share of the stroke's width here, up to 1. Default: 1. */
} wick_point;

/* sRGB. */
typedef struct wick_color {
    uint8_t r, g, b;
    uint8_t transparency;
} wick_color;

typedef enum wick_brush {
    WICK_BRUSH_INK,
    WICK_BRUSH_WALL,  /* In a lit frame, it blocks light and bounces it. */
    WICK_BRUSH_LIGHT, /* In a lit frame, it shines. */
    WICK_BRUSH_FILL   /* The inside of its points, by the even-odd rule. It has no width. */
} wick_brush;

/* Straight lines between its points, with round joins and caps. One point makes a dot. */
typedef struct wick_stroke {
    const wick_point *points;
    size_t point_count;
    float width;
    wick_color color;
    wick_brush brush;
} wick_stroke;

/* allocator may be NULL. A new board is empty and white. */
wick_status wick_board_create(const wick_allocator *allocator, wick_board **out, wick_error *err);
void wick_board_destroy(wick_board *board);

/* Each of these is one step of history, and clears what could be redone. If it fails, or there is
 * nothing to do, it changes nothing. Strokes are numbered from 0 as they come to be. */
wick_status wick_board_add(wick_board *board, const wick_stroke *strokes, size_t count,
                           wick_error *err);
wick_status wick_board_remove(wick_board *board, const uint32_t *strokes, size_t count,
                              wick_error *err);
wick_status wick_board_move(wick_board *board, const uint32_t *strokes, size_t count, wick_place by,
                            wick_error *err);

typedef struct wick_eraser {
    wick_place from, to;
    double radius;
    /* What is left of a stroke becomes new ones, at its depth. Default: strokes go whole. */
    bool cuts;
} wick_eraser;

wick_status wick_board_erase(wick_board *board, const wick_eraser *eraser, wick_error *err);

/* Steps between these two, such as those of one sweep of an eraser, are undone as one. */
void wick_board_begin_gesture(wick_board *board);
void wick_board_end_gesture(wick_board *board);

/* With nothing to undo or redo, they do nothing. */
wick_status wick_board_undo(wick_board *board, wick_error *err);
wick_status wick_board_redo(wick_board *board, wick_error *err);

/* What a board keeps outside its history. */
typedef struct wick_board_look {
    wick_color paper;
    wick_place center; /* Of the last view. */
    double zoom;       /* 0 if there was none. */
    bool is_lit;
} wick_board_look;

wick_status wick_board_set_look(wick_board *board, const wick_board_look *look, wick_error *err);

typedef struct wick_board_info {
    wick_board_look look;
    size_t stroke_count; /* That can be seen. */
    bool can_undo, can_redo;
    uint64_t revision; /* It changes whenever the strokes do. */
} wick_board_info;

wick_board_info wick_board_describe(const wick_board *board);

/* Of these strokes with their widths, or given NULL of all that can be seen. False if none. */
bool wick_board_bounds(const wick_board *board, const uint32_t *strokes, size_t count,
                       wick_area *out);

/* Lists the strokes that touch an area, or given NULL all, from the bottom up. Returns how many
 * there are, of which `out` gets up to `capacity`. */
size_t wick_board_find(const wick_board *board, const wick_area *area, uint32_t *out,
                       size_t capacity);

/* A stroke as it is stored, or a zeroed one if it cannot be seen. If `room` holds all of its
 * points, they go there; otherwise `points` is NULL. */
wick_stroke wick_board_stroke(const wick_board *board, uint32_t stroke, wick_point *room,
                              size_t capacity);

/* The log. A header and then every change, in order, make a .wickboard file. */
typedef struct wick_bytes {
    const uint8_t *data;
    size_t size;
} wick_bytes;

/* The records of the changes that are not saved yet. Append them to the file, and then say how many
 * bytes arrived. They are valid until the board changes. */
wick_bytes wick_board_unsaved(const wick_board *board);
void wick_board_mark_saved(wick_board *board, size_t size);

/* Returns whether it could take the bytes. */
typedef bool wick_sink(void *user, const void *data, size_t size);

/* A whole, compact file of the board and its history, unsaved changes included. */
wick_status wick_board_write(const wick_board *board, wick_sink *sink, void *user, wick_error *err);

/* Reads a file's bytes into a new board. A record that was cut short at the end is left out, and
 * `whole_size`, which may be NULL, tells where it starts. Other damage, or a newer version, fails.
 */
wick_status wick_board_read(const wick_allocator *allocator, wick_bytes file, wick_board **out,
                            size_t *whole_size, wick_error *err);

#ifdef __cplusplus
}
#endif

#endif
