/* The shown board's tools, state and bytes. */
#include <stdlib.h>
#include <string.h>

#include "viewer.h"

WEB_EXPORT wick_status web_set_tool(wick_tool tool) {
    return wick_editor_set_tool(viewer.shown.editor, tool, &viewer.error);
}

WEB_EXPORT wick_status web_set_color(uint32_t rgb) {
    wick_color color = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 0};
    return wick_editor_set_color(viewer.shown.editor, color, &viewer.error);
}

WEB_EXPORT wick_status web_set_width(float width) {
    return wick_editor_set_width(viewer.shown.editor, width, &viewer.error);
}

WEB_EXPORT wick_status web_edit(wick_edit edit) {
    return wick_editor_do(viewer.shown.editor, edit, &viewer.error);
}

WEB_EXPORT void web_describe_board(double *out) {
    wick_editor_info editor = wick_editor_describe(viewer.shown.editor);
    wick_board_info board = wick_board_describe(viewer.shown.board);
    const double facts[] = {
        editor.tool,
        editor.color.r << 16 | editor.color.g << 8 | editor.color.b,
        editor.width,
        (double)board.stroke_count,
        (double)editor.selected_count,
        board.can_undo,
        board.can_redo,
        editor.is_lit,
    };
    memcpy(out, facts, sizeof facts);
}

static void tell_bytes(wick_bytes bytes, double *out) {
    out[0] = (double)(uintptr_t)bytes.data;
    out[1] = (double)bytes.size;
}

/* The bytes last until the board changes. It refuses in the middle of a gesture. */
WEB_EXPORT bool web_take_changes(double *out) {
    if (wick_editor_describe(viewer.shown.editor).is_busy)
        return false;
    /* A reload may come before the view has rested, and should find new ink where it was drawn. */
    if (wick_board_unsaved(viewer.shown.board).size > 0)
        wick_editor_do(viewer.shown.editor, WICK_EDIT_REMEMBER_VIEW, NULL);
    wick_bytes changes = wick_board_unsaved(viewer.shown.board);
    wick_board_mark_saved(viewer.shown.board, changes.size);
    tell_bytes(changes, out);
    return true;
}

typedef struct growing_file {
    uint8_t *data;
    size_t size, capacity;
} growing_file;

static bool append(void *user, const void *data, size_t size) {
    growing_file *file = user;
    if (size > file->capacity - file->size) {
        size_t capacity = 2 * (file->size + size);
        uint8_t *grown = realloc(file->data, capacity);
        if (!grown)
            return false;
        *file = (growing_file){grown, file->size, capacity};
    }
    memcpy(file->data + file->size, data, size);
    file->size += size;
    return true;
}

/* The caller frees the bytes. */
WEB_EXPORT wick_status web_write_board(double *out) {
    growing_file file = {0};
    if (wick_board_write(viewer.shown.board, append, &file, NULL) != WICK_OK) {
        free(file.data);
        return viewer_out_of_memory();
    }
    tell_bytes((wick_bytes){file.data, file.size}, out);
    return WICK_OK;
}
