#include "io/board/unnamed.h"

#include "io/file.h"
#include "io/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define PREFIX "unnamed-"
#define SUFFIX ".wickboard"

static wick_status make_folder(char *path, wick_error *err) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool is_there = mkdir(path, 0700) == 0 || errno == EEXIST || wk_file_exists(path);
        *slash = '/';
        if (!is_there)
            break;
    }
    if (mkdir(path, 0700) != 0 && errno != EEXIST)
        return wk_fail_with_errno(path, "make the folder", err);
    return WICK_OK;
}

static wick_status consider(wk_unnamed_boards *boards, const char *name, wick_error *err) {
    if (!wk_starts_with(name, PREFIX) || !wk_ends_with(name, SUFFIX))
        return WICK_OK;
    char *path = wk_format("%s/%s", boards->folder, name);
    if (!path || !WK_RESERVE(NULL, &boards->found, 1)) {
        free(path);
        return wk_out_of_memory(err);
    }
    struct stat info;
    if (stat(path, &info) == 0)
        boards->found.items[boards->found.count++] = (wk_unnamed_board){path, info.st_mtim};
    else
        free(path);
    return WICK_OK;
}

static int compare_ages(const void *left, const void *right) {
    const wk_unnamed_board *a = left;
    const wk_unnamed_board *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec ? -1 : 1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec ? -1 : 1;
    return strcmp(a->path, b->path);
}

static wick_status list_folder(wk_unnamed_boards *out, wick_error *err) {
    WK_TRY(make_folder(out->folder, err));
    DIR *folder = opendir(out->folder);
    if (!folder)
        return wk_fail_with_errno(out->folder, "open", err);
    wick_status status = WICK_OK;
    for (struct dirent *entry = NULL; status == WICK_OK && (entry = readdir(folder));)
        status = consider(out, entry->d_name, err);
    closedir(folder);
    if (out->found.count > 1)
        qsort(out->found.items, out->found.count, sizeof *out->found.items, compare_ages);
    return status;
}

wick_status wk_list_unnamed_boards(wk_unnamed_boards *out, wick_error *err) {
    *out = (wk_unnamed_boards){0};
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    /* By the XDG rules, a relative path counts as none. */
    if (data && data[0] == '/')
        out->folder = wk_format("%s/wick", data);
    else if (home && home[0] != '\0')
        out->folder = wk_format("%s/.local/share/wick", home);
    else
        return wk_fail(err, WICK_BAD_FILE,
                       "an unnamed board has no folder: neither XDG_DATA_HOME nor HOME is set");
    return out->folder ? list_folder(out, err) : wk_out_of_memory(err);
}

void wk_free_unnamed_boards(wk_unnamed_boards *boards) {
    for (size_t i = 0; i < boards->found.count; i++)
        free(boards->found.items[i].path);
    wk_free(NULL, boards->found.items);
    free(boards->folder);
}

char *wk_new_unnamed_path(const wk_unnamed_boards *boards) {
    for (size_t number = 1;; number++) {
        char *path = wk_format("%s/" PREFIX "%zu" SUFFIX, boards->folder, number);
        if (!path || !wk_file_exists(path))
            return path;
        free(path);
    }
}
