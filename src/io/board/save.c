/* Keeping an open file in step with its board. */
#include "base/check.h"
#include "base/error.h"
#include "io/board/session.h"
#include "io/file.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MEND_PAUSE_SECONDS = 3 /* A rewrite is too slow to try in every frame. */
};

size_t wk_append_bytes(wick_board_file *file, wick_bytes bytes) {
    size_t done = 0;
    while (done < bytes.size) {
        errno = ENOSPC;
        ssize_t written =
            pwrite(file->claim.descriptor, bytes.data + done, bytes.size - done, (off_t)file->size);
        if (written > 0) {
            done += (size_t)written;
            file->size += (size_t)written;
        } else if (errno != EINTR) {
            break;
        }
    }
    return done;
}

/* The claimed file has just been written whole. */
static void note_rewrite(wick_board_file *file) {
    wk_syncer_follow(file->syncer, file->claim.descriptor);
    wick_board_mark_saved(file->board, wick_board_unsaved(file->board).size);
    file->size = wk_compact_size(file->board);
    file->mend_failure.status = WICK_OK;
}

static wick_status fail_as_changed(const wick_board_file *file, wick_error *err) {
    return wk_fail(err, WICK_BAD_FILE,
                   "%s: another program has changed or moved the file; save under another name",
                   file->claim.path);
}

/* The lock binds only programs that ask for it. */
static wick_status check_untouched(const wick_board_file *file, bool *is_removed, wick_error *err) {
    struct stat info;
    if (fstat(file->claim.descriptor, &info) != 0)
        return wk_fail_with_errno(file->claim.path, "write", err);
    *is_removed = !wk_leads_to(file->claim.target, file->claim.descriptor);
    return *is_removed || (size_t)info.st_size == file->size ? WICK_OK : fail_as_changed(file, err);
}

static wick_status rewrite_in_place(wick_board_file *file, wick_error *err) {
    int replaced = file->claim.descriptor;
    int descriptor = -1;
    WK_TRY(wk_rewrite_claimed(&file->claim, file->board, &descriptor, err));
    file->claim.descriptor = descriptor;
    note_rewrite(file);
    close(replaced);
    return WICK_OK;
}

/* Writes the board to a file that is not the claimed one, and gives back the claim that it had. */
static wick_status move_to(wick_board_file *file, const char *path, wk_claim *old,
                           wick_error *err) {
    wk_claim claim;
    WK_TRY(wk_claim_and_write(path, file->board, &claim, err));
    *old = file->claim;
    file->claim = claim;
    note_rewrite(file);
    return WICK_OK;
}

static wick_status restore(wick_board_file *file, wick_error *err) {
    if (wk_file_exists(file->claim.target))
        return fail_as_changed(file, err);
    wk_claim old;
    WK_TRY(move_to(file, file->claim.target, &old, err));
    /* The caller may still hold the old path. */
    char *spare = file->claim.path;
    file->claim.path = old.path;
    old.path = spare;
    wk_release_claim(&old);
    return WICK_OK;
}

wick_status wick_board_file_compact(wick_board_file *file, wick_error *err) {
    WK_REQUIRE(file, err);
    bool is_removed = false;
    WK_TRY(check_untouched(file, &is_removed, err));
    if (is_removed)
        return restore(file, err);
    return rewrite_in_place(file, err);
}

static wick_status mend(wick_board_file *file, wick_error *err) {
    bool has_just_failed = file->mend_failure.status != WICK_OK &&
                           (size_t)(time(NULL) - file->mended_at) < MEND_PAUSE_SECONDS;
    if (!has_just_failed) {
        if (wick_board_file_compact(file, &file->mend_failure) == WICK_OK)
            return WICK_OK;
        file->mended_at = time(NULL);
    }
    if (err)
        *err = file->mend_failure;
    return file->mend_failure.status;
}

static wick_status save(wick_board_file *file, wick_error *err) {
    bool is_removed = false;
    WK_TRY(check_untouched(file, &is_removed, err));
    if (is_removed || wk_syncer_failure(file->syncer) != 0)
        return mend(file, err);

    /* Part of a record is only a cut tail, which the next call completes. */
    wick_bytes unsaved = wick_board_unsaved(file->board);
    size_t written = wk_append_bytes(file, unsaved);
    wick_board_mark_saved(file->board, written);
    if (written > 0)
        wk_syncer_note_write(file->syncer);
    return written == unsaved.size ? WICK_OK : wk_fail_with_errno(file->claim.path, "write", err);
}

wick_status wk_save_board_now(wick_board_file *file, wick_error *err) {
    file->mend_failure.status = WICK_OK;
    return save(file, err);
}

wick_status wick_board_file_save(wick_board_file *file, wick_error *err) {
    WK_REQUIRE(file, err);
    return save(file, err);
}

wick_status wick_board_file_save_as(wick_board_file *file, const char *path, wick_error *err) {
    WK_REQUIRE(file, err);
    WK_REQUIRE(path, err);
    if (wk_leads_to(path, file->claim.descriptor))
        return wk_save_board_now(file, err);
    wk_claim old;
    WK_TRY(move_to(file, path, &old, err));
    if (file->is_unnamed)
        wk_remove_claimed(&old);
    wk_release_claim(&old);
    file->is_unnamed = false;
    return WICK_OK;
}
