/* Files that appear whole or not at all. */
#define _GNU_SOURCE /* For O_TMPFILE. */

#include "io/file.h"
#include "io/text.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wick/output.h>

enum {
    NAME_ATTEMPTS = 1000
};

struct wick_draft {
    char *path;   /* As given, for messages. */
    char *target; /* A link stays a link: this is the file behind it. */
    FILE *stream;
    char *handle;    /* A path under /proc, if the file was made with no name. */
    char *temporary; /* Its name beside the target, while it has one. */
};

/* Makes a file of this name, and gives a descriptor or 0. Fails with -1 and errno. */
typedef int name_taker(const wick_draft *draft, const char *name);

/* Not mkstemp, whose files only their owner may read. */
static int create_as(const wick_draft *draft, const char *name) {
    (void)draft;
    return open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

static int link_as(const wick_draft *draft, const char *name) {
    return linkat(AT_FDCWD, draft->handle, AT_FDCWD, name, AT_SYMLINK_FOLLOW);
}

static int take_temporary_name(wick_draft *draft, name_taker *take) {
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        char *name = wk_format("%.*s.wick-%ld-%d.tmp", wk_folder_length(draft->target),
                               draft->target, (long)getpid(), attempt);
        int result = name ? take(draft, name) : -1;
        if (result >= 0) {
            draft->temporary = name;
            return result;
        }
        free(name);
        if (errno != EEXIST)
            break;
    }
    return -1;
}

#ifdef O_TMPFILE
/* Some file systems cannot, NFS among them, and a container may lack /proc. */
static int create_nameless(wick_draft *draft) {
    char *folder = wk_format("%.*s.", wk_folder_length(draft->target), draft->target);
    int descriptor = folder ? open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
    free(folder);
    if (descriptor < 0)
        return -1;
    char *handle = wk_format("/proc/%ld/fd/%d", (long)getpid(), descriptor);
    if (handle && wk_leads_to(handle, descriptor)) {
        draft->handle = handle;
        return descriptor;
    }
    free(handle);
    close(descriptor);
    return -1;
}
#else
static int create_nameless(wick_draft *draft) {
    (void)draft;
    return -1;
}
#endif

/* `old` describes the file being replaced, if there is one. */
static bool create(wick_draft *draft, const struct stat *old) {
    int descriptor = create_nameless(draft);
    if (descriptor < 0)
        descriptor = take_temporary_name(draft, create_as);
    if (descriptor < 0)
        return false;
    if (old)
        fchmod(descriptor, old->st_mode & 0777);
    draft->stream = fdopen(descriptor, "wb");
    if (!draft->stream)
        close(descriptor);
    return draft->stream != NULL;
}

wick_status wick_draft_open(const char *path, wick_draft **out, wick_error *err) {
    if (!path || !out)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT, "wick_draft_open: path or out is NULL");
    *out = NULL;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists) {
        WK_TRY(wk_check_regular(path, &old, err));
        if (access(path, W_OK) != 0)
            return wk_fail_with_errno(path, "write", err);
    }

    wick_draft *draft = calloc(1, sizeof *draft);
    if (!draft)
        return wk_out_of_memory(err);
    draft->path = strdup(path);
    if (draft->path)
        draft->target = exists ? realpath(path, NULL) : strdup(path);
    if (!draft->target || !create(draft, exists ? &old : NULL)) {
        wick_status status = wk_fail_with_errno(path, "write", err);
        wick_draft_discard(draft);
        return status;
    }
    *out = draft;
    return WICK_OK;
}

FILE *wick_draft_stream(const wick_draft *draft) {
    return draft ? draft->stream : NULL;
}

const char *wick_draft_path(const wick_draft *draft) {
    if (!draft)
        return NULL;
    return draft->handle ? draft->handle : draft->temporary;
}

static bool put_in_place(wick_draft *draft) {
    if (fflush(draft->stream) != 0 || ferror(draft->stream))
        return false;
    if (draft->handle) {
        if (link_as(draft, draft->target) == 0)
            return true;
        /* Only renaming can replace a file. */
        if (errno != EEXIST || take_temporary_name(draft, link_as) < 0)
            return false;
    }
    /* A file on a network may tell of a full disk only as it closes. */
    bool closed = fclose(draft->stream) == 0;
    draft->stream = NULL;
    if (!closed || rename(draft->temporary, draft->target) != 0)
        return false;
    free(draft->temporary);
    draft->temporary = NULL;
    return true;
}

wick_status wick_draft_keep(wick_draft *draft, wick_error *err) {
    if (!draft)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT, "wick_draft_keep: draft is NULL");
    wick_status status =
        put_in_place(draft) ? WICK_OK : wk_fail_with_errno(draft->path, "write", err);
    wick_draft_discard(draft);
    return status;
}

void wick_draft_discard(wick_draft *draft) {
    if (!draft)
        return;
    if (draft->stream)
        fclose(draft->stream);
    if (draft->temporary)
        remove(draft->temporary);
    free(draft->temporary);
    free(draft->handle);
    free(draft->target);
    free(draft->path);
    free(draft);
}
