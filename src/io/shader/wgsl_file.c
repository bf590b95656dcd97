/* A WGSL file, the files that it imports, and its textures. */
#include "io/shader/formats.h"
#include "io/shader/media.h"
#include "io/shader/source.h"
#include "io/text.h"
#include "wgsl/guest.h"

#include <string.h>

typedef struct gathering {
    wk_shader_reader *reader;
    size_t bytes;
} gathering;

static const char *add_module(gathering *job, const char *path) {
    wk_shader_reader *reader = job->reader;
    wick_source module = {wk_own(reader, wk_format("%s", path)),
                          wk_read_source(reader, path, &job->bytes)};
    if (wk_ok(reader->loader))
        wk_check_memory(reader->loader, WK_PUSH(NULL, &reader->code->modules, module));
    return module.text;
}

static const char *read_import(void *user, const char *path) {
    gathering *job = user;
    if (wk_ends_with(path, "/"))
        return wk_file_exists(path) ? "" : NULL;
    const wk_scene_code *code = job->reader->code;
    for (size_t i = 0; i < code->modules.count; i++)
        if (strcmp(code->modules.items[i].path, path) == 0)
            return code->modules.items[i].text;
    wk_watch(job->reader, path);
    return wk_file_exists(path) ? add_module(job, path) : NULL;
}

static void read_textures(wk_shader_reader *reader, const wk_interface *interface) {
    for (size_t i = 0; i < interface->port_count && wk_ok(reader->loader); i++) {
        const wk_port *port = &interface->ports[i];
        const wk_given_input *given = wk_find_given(reader, port->name.text);
        if (!given || port->kind != WK_PORT_TEXTURE || port->is_wicks)
            continue;
        const char *name = wk_own(reader, wk_format("%s", given->name));
        wk_load_given_media(reader, given, (wk_media){.name = name, .kind = port->shape});
    }
}

/* Takes over the fields. */
static void keep_uniforms(wk_shader_reader *reader, wk_uniform_block *block) {
    wk_uniform_block *kept = wk_own(reader, wk_allocate(NULL, sizeof *kept));
    if (kept && block->fields.items) {
        if (wk_own(reader, block->fields.items))
            kept->fields = block->fields;
        block->fields.items = NULL;
    }
    reader->code->declared = kept;
}

void wk_read_wgsl_file(wk_shader_reader *reader) {
    wk_loader *loader = reader->loader;
    gathering job = {.reader = reader};
    add_module(&job, reader->code->path);
    if (!wk_ok(loader))
        return;
    wk_guest_request request = {
        .root = reader->code->modules.items[0], .read = read_import, .user = &job};
    wk_code linked = {0};
    wk_interface interface = {0};
    wick_error cause;
    if (wk_guest_gather(NULL, &request, &linked, &interface, &cause) && wk_ok(loader))
        wk_fail(&loader->error, cause.status == WICK_OUT_OF_MEMORY ? cause.status : WICK_BAD_FILE,
                "%s", cause.message);
    read_textures(reader, &interface);
    keep_uniforms(reader, &interface.uniforms);
    wk_guest_release(NULL, &linked, &interface);
}
