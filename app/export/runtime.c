#include "export/runtime.h"

#include <SDL3/SDL.h>

#include "export/page.h"

bool runtime_find(web_runtime *out) {
    static const char *const PLACES[] = {"web/dist", "../share/wick/web"};
    const char *base = SDL_GetBasePath();
    for (size_t i = 0; base && i < SDL_arraysize(PLACES); i++) {
        char entry[PATH_SIZE];
        if (!join_path(out->folder, base, PLACES[i]) ||
            !join_path(entry, out->folder, RUNTIME_ENTRY))
            return false;
        if (!SDL_GetPathInfo(entry, NULL))
            continue;
        out->names = SDL_GlobDirectory(out->folder, "*", 0, &out->count);
        return out->names || FAIL("%s: cannot read: %s", out->folder, SDL_GetError());
    }
    return FAIL("the browser runtime is neither in %s nor in %s from this program; run 'make web'",
                PLACES[0], PLACES[1]);
}

bool runtime_copy(const web_runtime *runtime, int index, FILE *to) {
    char path[PATH_SIZE];
    if (!join_path(path, runtime->folder, runtime->names[index]))
        return false;
    size_t size = 0;
    void *contents = SDL_LoadFile(path, &size);
    if (!contents)
        return FAIL("%s: cannot read: %s", path, SDL_GetError());
    fwrite(contents, 1, size, to);
    SDL_free(contents);
    return true;
}
