/* The board in the window, and the file that keeps it. */
#ifndef APP_PAINT_DOCUMENT_H
#define APP_PAINT_DOCUMENT_H

#include <wick/board_file.h>
#include <wick/drawing.h>

#include "destination.h"

typedef struct paint_document {
    wick_board_file *file;
    wick_board *board;
    const char *source; /* The drawing that it is a copy of, or NULL. */
    uint64_t copied_revision;
    wick_drawing_warning warning;

    wick_error failure; /* Of the last save. */
    uint64_t retry_ms;
} paint_document;

/* Opens a board, the last unnamed one if `path` is NULL, or an unnamed copy of another drawing. */
wick_status document_open(paint_document *document, const char *path, wick_error *err);

/* Opens an unnamed board that has never been drawn on. */
wick_status document_open_blank(paint_document *document, wick_error *err);

bool document_is_blank(const paint_document *document);

/* For the window's title. */
const char *document_name(const paint_document *document);

/* A path that no file has: beside the board and named after it, or else in the current folder. */
void document_free_path(const paint_document *document, const char *extension, char out[PATH_SIZE]);

/* Writes what is new, and tells whether all is saved. The first of a run of failures is reported,
 * and unless it `insists`, the next try waits a moment. */
bool document_save(paint_document *document, bool insists);

/* Moves a board that is unnamed, or that cannot be saved, to a free path. */
wick_status document_give_name(paint_document *document, wick_error *err);

/* Tries to put a copy of the whole board in a new file, and reports where. */
void document_rescue(const paint_document *document);

/* If the file cannot take everything, this rescues the board, and fails.
 * Accepts a zeroed document. */
bool document_close(paint_document *document);

#endif
