#include "io/board/whole.h"

#include "base/check.h"
#include "base/error.h"
#include "base/numbers.h"
#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wick/board_file.h>

enum {
    GLANCE_BYTES = 64
};

/* It stops early if the file has shrunk. */
static bool read_start(int descriptor, size_t size, wk_bytes *out) {
    while (out->size < size) {
        ssize_t got = pread(descriptor, out->data + out->size, size - out->size, (off_t)out->size);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return false;
        out->size += (size_t)WK_MAX(got, 0);
    }
    return true;
}

static wick_status parse_start(const char *path, int descriptor, size_t size, wk_stored_board *out,
                               wick_error *err) {
    wk_bytes bytes = {.data = malloc(WK_MAX(size, 1))};
    if (!bytes.data)
        return wk_out_of_memory(err);
    wick_error cause;
    wick_status status = WICK_OK;
    if (!read_start(descriptor, size, &bytes))
        status = wk_fail_with_errno(path, "read", err);
    else if (wick_board_read(NULL, (wick_bytes){bytes.data, bytes.size}, &out->board,
                             &out->whole_size, &cause) != WICK_OK)
        status = wk_fail(err, cause.status, "%s: %s", path, cause.message);
    out->size = bytes.size;
    free(bytes.data);
    return status;
}

wick_status wk_read_board(const char *path, int descriptor, wk_stored_board *out, wick_error *err) {
    *out = (wk_stored_board){0};
    struct stat info;
    if (fstat(descriptor, &info) != 0)
        return wk_fail_with_errno(path, "read", err);
    WK_TRY(wk_check_regular(path, &info, err));
    /* The start of a board is a board, so a huge file of another kind is refused at a glance. */
    if (info.st_size > GLANCE_BYTES) {
        wk_stored_board start = {0};
        WK_TRY(parse_start(path, descriptor, GLANCE_BYTES, &start, err));
        wick_board_destroy(start.board);
    }
    return parse_start(path, descriptor, (size_t)info.st_size, out, err);
}

wick_status wick_board_load(const char *path, wick_board **out, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    WK_REQUIRE(path, err);
    /* Otherwise, opening a pipe would wait for its other end. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return wk_fail_with_errno(path, "open", err);
    wk_stored_board stored;
    wick_status status = wk_read_board(path, descriptor, &stored, err);
    close(descriptor);
    *out = stored.board;
    return status;
}

static wick_status replace_if_sound(wk_claim *claim, const wick_board *board, wick_error *err) {
    wk_stored_board old;
    WK_TRY(wk_read_board(claim->path, claim->descriptor, &old, err));
    wick_board_destroy(old.board);

    int descriptor = -1;
    WK_TRY(wk_rewrite_claimed(claim, board, &descriptor, err));
    close(claim->descriptor);
    claim->descriptor = descriptor;
    return WICK_OK;
}

wick_status wk_claim_and_write(const char *path, const wick_board *board, wk_claim *out,
                               wick_error *err) {
    WK_TRY(wk_claim_file(path, out, err));
    wick_status status = replace_if_sound(out, board, err);
    if (status != WICK_OK)
        wk_abandon_claim(out);
    return status;
}

wick_status wick_board_save(const char *path, const wick_board *board, wick_error *err) {
    WK_REQUIRE(path, err);
    WK_REQUIRE(board, err);
    wk_claim claim;
    WK_TRY(wk_claim_and_write(path, board, &claim, err));
    wk_release_claim(&claim);
    return WICK_OK;
}

static bool count_bytes(void *total, const void *data, size_t size) {
    (void)data;
    *(size_t *)total += size;
    return true;
}

size_t wk_compact_size(const wick_board *board) {
    size_t total = 0;
    wick_board_write(board, count_bytes, &total, NULL);
    return total;
}
