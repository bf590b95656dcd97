/* Opening and closing a board's file. */
#include "io/board/session.h"

#include "base/check.h"
#include "base/error.h"
#include "io/board/unnamed.h"
#include "io/file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_NAME_ATTEMPTS = 100,
    LEAST_WASTE = 16384 /* Bytes that are worth compacting, if they are a quarter of the file. */
};

static bool write_and_count(void *user, const void *data, size_t size) {
    wick_board_file *file = user;
    return wk_append_bytes(file, (wick_bytes){data, size}) == size;
}

/* Leaves a file that records can be appended to. */
static wick_status prepare(wick_board_file *file, const wk_stored_board *stored, wick_error *err) {
    const wk_claim *claim = &file->claim;
    file->size = stored->whole_size;
    file->dropped_bytes = stored->size - stored->whole_size;
    if (file->size > 0 && file->dropped_bytes == 0)
        return WICK_OK;
    if (ftruncate(claim->descriptor, (off_t)file->size) != 0 || fsync(claim->descriptor) != 0)
        return wk_fail_with_errno(claim->path, "write", err);
    if (file->size > 0)
        return WICK_OK;
    if (wick_board_write(file->board, write_and_count, file, NULL) != WICK_OK ||
        fsync(claim->descriptor) != 0)
        return wk_fail_with_errno(claim->path, "write", err);
    wk_sync_claimed_name(claim);
    return WICK_OK;
}

static wick_status start(wick_board_file *file, wick_error *err) {
    wk_stored_board stored;
    WK_TRY(wk_read_board(file->claim.path, file->claim.descriptor, &stored, err));
    file->board = stored.board;
    WK_TRY(prepare(file, &stored, err));
    file->syncer = wk_syncer_start(file->claim.descriptor);
    return file->syncer ? WICK_OK : wk_out_of_memory(err);
}

static wick_status open_path(wick_board_file *file, const char *path, wick_error *err) {
    WK_TRY(wk_claim_file(path, &file->claim, err));
    file->is_new = file->claim.is_new;
    wick_status status = start(file, err);
    if (status != WICK_OK) {
        wick_board_destroy(file->board);
        file->board = NULL;
        wk_abandon_claim(&file->claim);
    }
    return status;
}

static wick_status open_new_unnamed(wick_board_file *file, const wk_unnamed_boards *boards,
                                    wick_error *err) {
    /* Another window may be starting too, and be first with the same name. */
    wick_status status = WICK_BUSY;
    for (int attempt = 0; status == WICK_BUSY && attempt < NEW_NAME_ATTEMPTS; attempt++) {
        char *path = wk_new_unnamed_path(boards);
        status = path ? open_path(file, path, err) : wk_out_of_memory(err);
        free(path);
    }
    return status;
}

/* A window that was never drawn in must not hide the last drawing at the next start. */
static bool is_unused(const wick_board_file *file) {
    wick_board_info info = wick_board_describe(file->board);
    return file->is_unnamed && !info.can_undo && !info.can_redo;
}

static void discard(wick_board_file *file) {
    wk_remove_claimed(&file->claim);
    wk_syncer_stop(file->syncer);
    wk_release_claim(&file->claim);
    wick_board_destroy(file->board);
    file->board = NULL;
}

static wick_status open_latest_unnamed(wick_board_file *file, const wk_unnamed_boards *boards,
                                       wick_error *err) {
    for (size_t i = 0; i < boards->found.count; i++) {
        wick_status status = open_path(file, boards->found.items[i].path, err);
        if (status == WICK_OK && is_unused(file)) {
            discard(file);
            continue;
        }
        if (status == WICK_OK || status == WICK_OUT_OF_MEMORY)
            return status;
        if (status != WICK_BUSY && file->passed_over.status == WICK_OK)
            file->passed_over = *err;
    }
    return open_new_unnamed(file, boards, err);
}

static wick_status open_unnamed(wick_board_file *file, wick_error *err) {
    file->is_unnamed = true;
    wk_unnamed_boards boards;
    wick_error failure;
    wick_status status = wk_list_unnamed_boards(&boards, &failure);
    if (status == WICK_OK)
        status = open_latest_unnamed(file, &boards, &failure);
    wk_free_unnamed_boards(&boards);
    if (status != WICK_OK && err)
        *err = failure;
    return status;
}

wick_status wick_board_file_open(const char *path, wick_board_file **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    wick_board_file *file = calloc(1, sizeof *file);
    if (!file)
        return wk_out_of_memory(err);
    wick_status status = path ? open_path(file, path, err) : open_unnamed(file, err);
    if (status == WICK_OK)
        *out = file;
    else
        free(file);
    return status;
}

wick_board_file_info wick_board_file_describe(const wick_board_file *file) {
    if (!file)
        return (wick_board_file_info){0};
    return (wick_board_file_info){
        .board = file->board,
        .path = file->claim.path,
        .is_unnamed = file->is_unnamed,
        .is_new = file->is_new,
        .dropped_bytes = file->dropped_bytes,
        .warning = file->passed_over.status != WICK_OK ? file->passed_over.message : NULL};
}

static bool is_worth_compacting(const wick_board_file *file) {
    /* A new file would part from the old one's other names. */
    struct stat info;
    if (fstat(file->claim.descriptor, &info) != 0 || info.st_nlink != 1)
        return false;
    size_t compact_size = wk_compact_size(file->board);
    return file->size >= compact_size + LEAST_WASTE && file->size - compact_size >= file->size / 4;
}

/* The board is saved already, so nothing is lost if this fails. */
static void tidy_up(wick_board_file *file) {
    if (is_unused(file))
        wk_remove_claimed(&file->claim);
    else if (is_worth_compacting(file))
        wick_board_file_compact(file, NULL);
}

wick_status wick_board_file_close(wick_board_file *file, wick_error *err) {
    if (!file)
        return WICK_OK;
    wick_status status = wk_save_board_now(file, err);
    if (status == WICK_OK)
        tidy_up(file);
    errno = wk_syncer_stop(file->syncer);
    if (errno != 0 && status == WICK_OK)
        status = wk_fail_with_errno(file->claim.path, "write", err);
    wk_release_claim(&file->claim);
    wick_board_destroy(file->board);
    free(file);
    return status;
}
