#include "paint/document.h"

#include <SDL3/SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"

enum {
    RETRY_MS = 500,
    MOST_UNNAMED_BOARDS = 256
};

static const char EXTENSION[] = ".wickboard";

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *extension_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

static wick_status refuse(wick_error *err, wick_status status, const char *path,
                          const char *cause) {
    *err = (wick_error){.status = status};
    snprintf(err->message, sizeof err->message, "%s: %s", path, cause);
    return status;
}

static wick_status open_file(paint_document *document, const char *path, wick_error *err) {
    *document = (paint_document){0};
    wick_status status = wick_board_file_open(path, &document->file, err);
    if (status == WICK_OK)
        document->board = wick_board_file_describe(document->file).board;
    return status;
}

bool document_is_blank(const paint_document *document) {
    wick_board_info board = wick_board_describe(document->board);
    return board.stroke_count == 0 && !board.can_undo && !board.can_redo;
}

wick_status document_open_blank(paint_document *document, wick_error *err) {
    /* One that is held open is not offered again. */
    wick_board_file *used[MOST_UNNAMED_BOARDS];
    size_t count = 0;
    wick_status status = open_file(document, NULL, err);
    while (status == WICK_OK && !document_is_blank(document)) {
        used[count++] = document->file;
        *document = (paint_document){0};
        status = count < MOST_UNNAMED_BOARDS
                     ? open_file(document, NULL, err)
                     : refuse(err, WICK_BAD_FILE, "a new board", "too many have no name");
    }
    while (count > 0)
        wick_board_file_close(used[--count], NULL);
    return status;
}

static wick_status copy_stroke(const wick_board *from, uint32_t number, wick_board *to,
                               wick_error *err) {
    size_t count = wick_board_stroke(from, number, NULL, 0).point_count;
    wick_point *points = calloc(count, sizeof *points);
    if (!points)
        return refuse(err, WICK_OUT_OF_MEMORY, "a stroke", "out of memory");
    wick_stroke stroke = wick_board_stroke(from, number, points, count);
    wick_status status = wick_board_add(to, &stroke, 1, err);
    free(points);
    return status;
}

/* As one step of history, and with no view, so that the window fits it. */
static wick_status copy_board(const wick_board *from, wick_board *to, wick_error *err) {
    wick_board_info info = wick_board_describe(from);
    uint32_t *numbers = calloc(info.stroke_count + 1, sizeof *numbers);
    if (!numbers)
        return refuse(err, WICK_OUT_OF_MEMORY, "a drawing", "out of memory");
    wick_board_find(from, NULL, numbers, info.stroke_count);
    wick_status status = wick_board_set_look(to, &(wick_board_look){.paper = info.look.paper}, err);
    wick_board_begin_gesture(to);
    for (size_t i = 0; i < info.stroke_count && status == WICK_OK; i++)
        status = copy_stroke(from, numbers[i], to, err);
    wick_board_end_gesture(to);
    free(numbers);
    return status;
}

static wick_status import(paint_document *document, const char *path, wick_error *err) {
    wick_board *drawing = NULL;
    wick_drawing_warning warning = {0};
    wick_status status = wick_drawing_load(path, &drawing, &warning, err);
    if (status == WICK_OK)
        status = document_open_blank(document, err);
    if (status == WICK_OK)
        status = copy_board(drawing, document->board, err);
    wick_board_destroy(drawing);
    document->source = path;
    document->copied_revision = wick_board_describe(document->board).revision;
    document->warning = warning;
    return status;
}

wick_status document_open(paint_document *document, const char *path, wick_error *err) {
    if (!path || SDL_strcasecmp(extension_of(path), EXTENSION) == 0)
        return open_file(document, path, err);
    if (wick_is_drawing(path))
        return import(document, path, err);
    return refuse(err, WICK_BAD_FILE, path,
                  "a board's name must end in .wickboard, .excalidraw or .excalidrawlib");
}

/* NULL if it has none. */
static const char *users_path(const paint_document *document) {
    wick_board_file_info file = wick_board_file_describe(document->file);
    return file.is_unnamed ? NULL : file.path;
}

const char *document_name(const paint_document *document) {
    const char *path = users_path(document);
    return path ? base_name(path) : "Unnamed board";
}

/* Like `model`, but with this extension, and a number if it needs one. */
static void find_free_path(const char *model, const char *extension, char out[PATH_SIZE]) {
    int stem = (int)(extension_of(model) - model);
    int length = snprintf(out, PATH_SIZE, "%.*s%s", stem, model, extension);
    for (int number = 2; length < PATH_SIZE && platform_is_taken(out); number++)
        length = snprintf(out, PATH_SIZE, "%.*s-%d%s", stem, model, number, extension);
}

void document_free_path(const paint_document *document, const char *extension,
                        char out[PATH_SIZE]) {
    const char *model = users_path(document);
    if (!model)
        model = document->source ? base_name(document->source) : "board";
    find_free_path(model, extension, out);
}

bool document_save(paint_document *document, bool insists) {
    bool was_failing = document->failure.status != WICK_OK;
    if (was_failing && !insists && SDL_GetTicks() < document->retry_ms)
        return false;
    if (wick_board_file_save(document->file, &document->failure) == WICK_OK) {
        document->failure.status = WICK_OK;
        if (was_failing)
            report("%s: everything is saved now", wick_board_file_describe(document->file).path);
        return true;
    }
    document->retry_ms = SDL_GetTicks() + RETRY_MS;
    if (!was_failing)
        report("%s", document->failure.message);
    return false;
}

wick_status document_give_name(paint_document *document, wick_error *err) {
    if (users_path(document) && document->failure.status == WICK_OK)
        return WICK_OK;
    char path[PATH_SIZE];
    document_free_path(document, EXTENSION, path);
    return wick_board_file_save_as(document->file, path, err);
}

/* One of these folders may lie on another disk. */
void document_rescue(const paint_document *document) {
    const char *path = wick_board_file_describe(document->file).path;
    const char *temporary = getenv("TMPDIR");
    const char *folders[] = {".", getenv("HOME"), temporary ? temporary : "/tmp"};
    for (size_t i = 0; i < SDL_arraysize(folders); i++) {
        if (!folders[i] || !*folders[i])
            continue;
        char model[PATH_SIZE];
        char copy[PATH_SIZE];
        snprintf(model, sizeof model, "%s/rescued", folders[i]);
        find_free_path(model, EXTENSION, copy);
        if (wick_board_save(copy, document->board, NULL) == WICK_OK) {
            report("%s: the last changes are not in it; the whole board is in %s", path, copy);
            return;
        }
    }
    report("%s: the last changes could not be saved anywhere, and are lost", path);
}

bool document_close(paint_document *document) {
    if (!document->file)
        return true;
    bool is_saved = document_save(document, true);
    if (!is_saved)
        document_rescue(document);
    /* A copy that was only looked at must not hide the last drawing at the next start. */
    char spare[PATH_SIZE] = "";
    if (is_saved && document->source && !users_path(document) &&
        wick_board_describe(document->board).revision == document->copied_revision)
        snprintf(spare, sizeof spare, "%s", wick_board_file_describe(document->file).path);
    wick_error err;
    wick_status status = wick_board_file_close(document->file, &err);
    if (*spare)
        remove(spare);
    *document = (paint_document){0};
    return is_saved && (status == WICK_OK || FAIL("%s", err.message));
}
