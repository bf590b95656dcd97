#include "export/site.h"

#include <SDL3/SDL_filesystem.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wick/output.h>

#include "export/page.h"
#include "platform.h"

typedef struct web_site {
    const app_stage *stage;
    const web_runtime *runtime;
    char page[PATH_SIZE], pack[PATH_SIZE], runtime_folder[PATH_SIZE];
    bool is_ours; /* An earlier export made it, and so its files may be replaced. */
    bool made_folder, made_runtime_folder;
    wick_draft **drafts; /* The page, and then the runtime's files. */
} web_site;

static bool make_folder(const char *path, bool *is_made) {
    *is_made = platform_make_folder(path);
    if (!*is_made && errno != EEXIST)
        return FAIL("%s: cannot make the folder: %s", path,
                    errno == ENOENT ? "the one above it does not exist" : strerror(errno));
    SDL_PathInfo info;
    return (SDL_GetPathInfo(path, &info) && info.type == SDL_PATHTYPE_DIRECTORY) ||
           FAIL("%s: cannot write: it is not a folder", path);
}

/* A link leads to some other file, so it is never ours. */
static bool may_write(const web_site *site, const char *path) {
    if (!check_destination(path, site->stage))
        return false;
    if (site->is_ours ? platform_is_link(path) : platform_is_taken(path))
        return FAIL("%s: will not overwrite a file that 'wick export' did not write", path);
    return true;
}

static bool open_draft(const web_site *site, const char *path, wick_draft **out) {
    wick_error err;
    return may_write(site, path) &&
           (wick_draft_open(path, out, &err) == WICK_OK || FAIL("%s", err.message));
}

/* A full disk must show now, and not once some files have been replaced. */
static bool flush_draft(const wick_draft *draft, const char *path) {
    FILE *file = wick_draft_stream(draft);
    return (fflush(file) == 0 && !ferror(file)) ||
           FAIL("%s: cannot write: %s", path, strerror(errno));
}

static bool draft_page(const web_site *site) {
    if (!open_draft(site, site->page, &site->drafts[0]))
        return false;
    page_write(wick_draft_stream(site->drafts[0]), &site->stage->options);
    return flush_draft(site->drafts[0], site->page);
}

static bool draft_runtime(const web_site *site) {
    for (int i = 0; i < site->runtime->count; i++) {
        char path[PATH_SIZE];
        wick_draft **draft = &site->drafts[1 + i];
        if (!join_path(path, site->runtime_folder, site->runtime->names[i]) ||
            !open_draft(site, path, draft) ||
            !runtime_copy(site->runtime, i, wick_draft_stream(*draft)) ||
            !flush_draft(*draft, path))
            return false;
    }
    return true;
}

/* The pack is the last thing that takes room, and the first to be kept. */
static bool fill(web_site *site) {
    const char *folder = site->stage->options.output;
    if (!join_path(site->page, folder, "index.html") || !join_path(site->pack, folder, PACK_NAME) ||
        !join_path(site->runtime_folder, folder, RUNTIME_FOLDER) ||
        !make_folder(folder, &site->made_folder) || !check_destination(site->page, site->stage))
        return false;
    site->is_ours = page_is_ours(site->page);
    wick_error err;
    return draft_page(site) && may_write(site, site->pack) &&
           make_folder(site->runtime_folder, &site->made_runtime_folder) && draft_runtime(site) &&
           (wick_pack_save(site->pack, site->stage->scene, &err) == WICK_OK ||
            FAIL("%s", err.message));
}

bool site_write(const app_stage *stage, const web_runtime *runtime) {
    size_t count = 1 + (size_t)runtime->count;
    web_site site = {.stage = stage,
                     .runtime = runtime,
                     .drafts = (wick_draft **)calloc(count, sizeof(wick_draft *))};
    if (!site.drafts)
        return FAIL("%s: out of memory", stage->options.input);
    bool ok = fill(&site);
    for (size_t i = 0; i < count; i++) {
        wick_error err;
        if (ok)
            ok = wick_draft_keep(site.drafts[i], &err) == WICK_OK || FAIL("%s", err.message);
        else
            wick_draft_discard(site.drafts[i]);
    }
    free((void *)site.drafts);
    if (!ok && site.made_runtime_folder)
        SDL_RemovePath(site.runtime_folder);
    if (!ok && site.made_folder)
        SDL_RemovePath(stage->options.output);
    return ok;
}
