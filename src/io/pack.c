#include "io/pack.h"

#include "io/file.h"
#include "io/text.h"
#include "scene/code.h"
#include "scene/pack/parts.h"
#include "scene/uniforms.h"
#include "wgsl/uniform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wick/output.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW = 16 + MAX_WBITS, /* So zlib is told of gzip's header. */
    GZIP_LEAST_BYTES = 18,
    MEMORY_LEVEL = 8,
    CHUNK_BYTES = 65536
};

/* What does not compress grows a little. */
static const size_t MOST_FILE_BYTES = WICK_MAX_PACK_BYTES + WICK_MAX_PACK_BYTES / 1024;

static wick_status unzip(wk_bytes file, wk_bytes *out, wick_error *err) {
    static const char DAMAGED[] = "the pack is damaged or cut short";
    if (file.size < 2 || file.data[0] != 0x1F || file.data[1] != 0x8B)
        return wk_fail(err, WICK_BAD_FILE, "not a .wickpack file, which is gzipped");
    /* A gzip file ends with the size of its contents. */
    for (size_t i = 1; i <= 4 && file.size >= GZIP_LEAST_BYTES; i++)
        out->size = out->size << 8 | file.data[file.size - i];
    if (out->size / WK_MOST_INFLATION > file.size)
        return wk_fail(err, WICK_BAD_FILE, DAMAGED);
    if (out->size > WICK_MAX_PACK_BYTES)
        return wk_fail(err, WICK_BAD_FILE, "%s, or is past the limit of %d MiB", DAMAGED,
                       WICK_MAX_PACK_BYTES >> 20);

    out->data = malloc(out->size + 1);
    z_stream stream = {.next_in = file.data,
                       .avail_in = (uInt)file.size,
                       .next_out = out->data,
                       .avail_out = (uInt)out->size};
    if (!out->data || inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        return wk_out_of_memory(err);
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    return is_whole ? WICK_OK : wk_fail(err, WICK_BAD_FILE, DAMAGED);
}

static wick_status name_after(wick_scene *scene, const char *path, wick_error *err) {
    char *name = wk_format("%s", path);
    if (!name)
        return wk_out_of_memory(err);
    free(scene->files[0]);
    scene->files[0] = name;
    return WICK_OK;
}

static wick_status pass_on(const wick_error *cause, const char *path, wick_error *err) {
    return wk_fail(err, cause->status, "%s: %s", path, cause->message);
}

wick_status wk_load_pack(const char *path, const wick_scene_options *options, wick_scene **out,
                         wick_error *err) {
    if (options->scene || options->animation || options->camera || options->viewpoint ||
        options->sky_image || options->sky || options->uniform_count > 0 ||
        options->input_count > 0)
        return wk_fail(err, WICK_BAD_FILE,
                       "%s: a pack's scene, animation, camera, sky, uniforms and inputs are chosen "
                       "when it is made",
                       path);
    wk_bytes file;
    WK_TRY(wk_read_file(path, MOST_FILE_BYTES, &file, err));
    wk_bytes pack = {0};
    wick_error cause;
    wick_status status = unzip(file, &pack, &cause);
    free(file.data);
    if (status == WICK_OK)
        status = wick_pack_read((wick_bytes){pack.data, pack.size}, out, &cause);
    free(pack.data);
    if (status == WICK_OK && name_after(*out, path, &cause) == WICK_OK)
        return WICK_OK;
    wick_scene_free(*out);
    *out = NULL;
    return pass_on(&cause, path, err);
}

static size_t declared_size(wick_context *ctx, const wick_scene_pass *pass, const char *name) {
    (void)ctx;
    const wk_field_layout *field = wk_find_field(pass->code->declared, name);
    return field ? wk_field_size(field) : 0;
}

wick_status wick_pack_check(const wick_scene *scene, wick_error *err) {
    if (!scene)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT, "wick_pack_check: scene is NULL");
    WK_TRY(wk_refuse_glsl(scene, err));
    bool is_from_pack = scene->pass_count > 0 && !scene->passes[0].code->declared;
    return is_from_pack ? WICK_OK : wk_check_uniforms(NULL, scene, declared_size, err);
}

/* Takes the whole pack at once. */
static bool zip(void *file, const void *data, size_t size) {
    z_stream stream = {.next_in = data, .avail_in = (uInt)size};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    while (status == Z_OK && !ferror(file)) {
        uint8_t chunk[CHUNK_BYTES];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = deflate(&stream, Z_FINISH);
        fwrite(chunk, 1, sizeof chunk - stream.avail_out, file);
    }
    deflateEnd(&stream);
    return status == Z_STREAM_END && !ferror(file);
}

wick_status wick_pack_save(const char *path, const wick_scene *scene, wick_error *err) {
    if (!path || !scene)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT, "wick_pack_save: path or scene is NULL");
    WK_TRY(wick_pack_check(scene, err));
    wick_draft *draft = NULL;
    WK_TRY(wick_draft_open(path, &draft, err));
    FILE *file = wick_draft_stream(draft);
    wick_error cause;
    errno = 0;
    if (wick_pack_write(scene, zip, file, &cause) == WICK_OK)
        return wick_draft_keep(draft, err);
    wick_status status =
        ferror(file) ? wk_fail_with_errno(path, "write", err) : pass_on(&cause, path, err);
    wick_draft_discard(draft);
    return status;
}
