/* Linked into the readers' tests in a fuzzing build. It copies the small files and shaders that
 * they read to $WICK_SEEDS/HASH.EXTENSION. */
#include "base/error.h"
#include "bundle.h"
#include "io/file.h"
#include "io/glsl/compile.h"
#include "io/text.h"
#include "wgsl/guest.h"

#include <stdlib.h>
#include <string.h>
#include <wick/io.h>
#include <zlib.h>

enum {
    LARGEST_SEED = 12000,
    MOST_SEEDS = 400 /* From one test. Some make thousands that are nearly the same. */
};

typedef struct bundle {
    uint8_t data[LARGEST_SEED];
    size_t size; /* Past the limit, it is not kept. */
} bundle;

static void append(bundle *out, const void *data, size_t size) {
    if (size > 0 && out->size + size <= LARGEST_SEED)
        memcpy(out->data + out->size, data, size);
    out->size += size;
}

static void add_file(bundle *out, const char *path, const void *data, size_t size) {
    if (out->size > 0) {
        const char *name = path + wk_folder_length(path);
        append(out, NEXT_FILE, strlen(NEXT_FILE));
        append(out, name, strlen(name));
        append(out, "\n", 1);
    }
    append(out, data, size);
}

static void keep(const bundle *seed, const char *like) {
    static int count;
    const char *folder = getenv("WICK_SEEDS");
    if (!folder || !strchr(like, '.') || seed->size > LARGEST_SEED || count++ >= MOST_SEEDS)
        return;
    char *path =
        wk_format("%s/%08lx%s", folder, crc32(0, seed->data, (uInt)seed->size), strrchr(like, '.'));
    FILE *file = path ? fopen(path, "wb") : NULL;
    if (!file || fwrite(seed->data, 1, seed->size, file) != seed->size || fclose(file) != 0)
        abort();
    free(path);
}

static void keep_alone(const char *like, const void *data, size_t size) {
    bundle seed = {0};
    append(&seed, data, size);
    keep(&seed, like);
}

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage): the linker's names. */
wick_status __real_wk_read_file(const char *path, size_t limit, wk_bytes *out, wick_error *err);
wick_status __real_wick_scene_load(const char *path, wick_scene **out, wick_error *err);
wick_status __real_wick_board_read(const wick_allocator *allocator, wick_bytes file,
                                   wick_board **out, size_t *whole_size, wick_error *err);
wick_status __real_wk_glsl_compile(const wk_glsl_pass *pass, wk_toy_code *out, wick_error *err);
wick_status __real_wk_wgsl_link(const wick_allocator *allocator, const wk_wgsl_request *request,
                                wk_wgsl_shader **out, wick_error *err);

wick_status __wrap_wk_read_file(const char *path, size_t limit, wk_bytes *out, wick_error *err) {
    WK_TRY(__real_wk_read_file(path, limit, out, err));
    if (!wk_ends_with(path, ".png"))
        keep_alone(path + wk_folder_length(path), out->data, out->size);
    return WICK_OK;
}

wick_status __wrap_wick_scene_load(const char *path, wick_scene **out, wick_error *err) {
    WK_TRY(__real_wick_scene_load(path, out, err));
    bundle seed = {0};
    for (size_t i = 0; i < (*out)->file_count; i++) {
        wk_bytes file = {0};
        if (__real_wk_read_file((*out)->files[i], LARGEST_SEED, &file, NULL) == WICK_OK)
            add_file(&seed, (*out)->files[i], file.data, file.size);
        free(file.data);
    }
    keep(&seed, path + wk_folder_length(path));
    return WICK_OK;
}

wick_status __wrap_wick_board_read(const wick_allocator *allocator, wick_bytes file,
                                   wick_board **out, size_t *whole_size, wick_error *err) {
    WK_TRY(__real_wick_board_read(allocator, file, out, whole_size, err));
    keep_alone(".wickboard", file.data, file.size);
    return WICK_OK;
}

wick_status __wrap_wk_glsl_compile(const wk_glsl_pass *pass, wk_toy_code *out, wick_error *err) {
    bundle seed = {0};
    for (size_t i = 0; i < pass->piece_count; i++)
        append(&seed, pass->pieces[i].text, strlen(pass->pieces[i].text));
    keep(&seed, ".glsl");
    return __real_wk_glsl_compile(pass, out, err);
}

wick_status __wrap_wk_wgsl_link(const wick_allocator *allocator, const wk_wgsl_request *request,
                                wk_wgsl_shader **out, wick_error *err) {
    bundle seed = {0};
    for (size_t i = 0; request->code && i < request->code->modules.count; i++) {
        const wk_guest_module *guest = request->code->modules.items[i];
        if (guest->package_length > 0)
            add_file(&seed, guest->name, guest->module.text, strlen(guest->module.text));
    }
    if (request->modules != wk_wgsl_builtin_modules)
        for (const wk_wgsl_module *module = request->modules; module->path; module++)
            add_file(&seed, module->path, module->text, strlen(module->text));
    keep(&seed, ".wgsl");
    return __real_wk_wgsl_link(allocator, request, out, err);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */
