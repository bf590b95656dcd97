#include "io/board/claim.h"

#include "io/file.h"
#include "io/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wick/output.h>

enum {
    CLAIM_ATTEMPTS = 100
};

static wick_status fail_as_busy(const char *path, wick_error *err) {
    return wk_fail(err, WICK_BUSY, "%s: the board is open in another window or program", path);
}

/* Not fcntl's locks, which go when the process closes any descriptor of the file. */
static bool lock(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

static wick_status open_and_lock(wk_claim *claim, wick_error *err) {
    struct stat info;
    bool exists = stat(claim->path, &info) == 0;
    if (exists)
        WK_TRY(wk_check_regular(claim->path, &info, err));
    claim->descriptor = open(claim->path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (claim->descriptor < 0)
        return wk_fail_with_errno(claim->path, "write", err);
    if (!lock(claim->descriptor))
        return errno == EWOULDBLOCK ? fail_as_busy(claim->path, err)
                                    : wk_fail_with_errno(claim->path, "lock", err);
    /* Another program may have made it meanwhile. */
    claim->is_new = !exists && lseek(claim->descriptor, 0, SEEK_END) == 0;
    return WICK_OK;
}

static wick_status take(wk_claim *claim, wick_error *err) {
    for (int attempt = 0; attempt < CLAIM_ATTEMPTS; attempt++) {
        WK_TRY(open_and_lock(claim, err));
        /* Between opening and locking, its last owner may have replaced it. */
        if (wk_leads_to(claim->path, claim->descriptor)) {
            claim->target = realpath(claim->path, NULL);
            return claim->target ? WICK_OK : wk_fail_with_errno(claim->path, "open", err);
        }
        close(claim->descriptor);
        claim->descriptor = -1;
    }
    return fail_as_busy(claim->path, err);
}

wick_status wk_claim_file(const char *path, wk_claim *out, wick_error *err) {
    *out = (wk_claim){.path = strdup(path), .descriptor = -1};
    wick_status status = out->path ? take(out, err) : wk_out_of_memory(err);
    if (status != WICK_OK)
        wk_release_claim(out);
    return status;
}

void wk_release_claim(wk_claim *claim) {
    if (claim->descriptor >= 0)
        close(claim->descriptor);
    free(claim->path);
    free(claim->target);
    *claim = (wk_claim){.descriptor = -1};
}

void wk_remove_claimed(const wk_claim *claim) {
    if (wk_leads_to(claim->target, claim->descriptor))
        unlink(claim->target);
}

void wk_abandon_claim(wk_claim *claim) {
    if (claim->is_new)
        wk_remove_claimed(claim);
    wk_release_claim(claim);
}

void wk_sync_claimed_name(const wk_claim *claim) {
    char *folder = wk_resolve_path(claim->target, ".");
    int descriptor = folder ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    free(folder);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static bool write_to_stream(void *stream, const void *data, size_t size) {
    return fwrite(data, 1, size, stream) == size;
}

/* Only root can give a file away, but any member of a group can keep that. */
static bool copy_owner(int from, int to) {
    struct stat old;
    return fstat(from, &old) == 0 &&
           (fchown(to, old.st_uid, old.st_gid) == 0 || fchown(to, (uid_t)-1, old.st_gid) == 0);
}

/* Returns a descriptor that holds the lock after the stream is closed, or -1. */
static int fill_draft(const wk_claim *claim, const wick_board *board, FILE *stream) {
    int descriptor = fileno(stream);
    copy_owner(claim->descriptor, descriptor);
    bool is_whole = lock(descriptor) &&
                    wick_board_write(board, write_to_stream, stream, NULL) == WICK_OK &&
                    fflush(stream) == 0 && fsync(descriptor) == 0;
    return is_whole ? fcntl(descriptor, F_DUPFD_CLOEXEC, 0) : -1;
}

wick_status wk_rewrite_claimed(const wk_claim *claim, const wick_board *board, int *descriptor,
                               wick_error *err) {
    wick_draft *draft = NULL;
    WK_TRY(wick_draft_open(claim->target, &draft, err));
    *descriptor = fill_draft(claim, board, wick_draft_stream(draft));
    if (*descriptor < 0) {
        wick_status status = wk_fail_with_errno(claim->path, "write", err);
        wick_draft_discard(draft);
        return status;
    }
    wick_status status = wick_draft_keep(draft, err);
    if (status == WICK_OK)
        wk_sync_claimed_name(claim);
    else
        close(*descriptor);
    return status;
}
