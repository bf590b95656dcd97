/* A step for each entry point of a user's WGSL. */
#include <string.h>

#include "player/shader.h"

static const struct {
    const char *name;
    wk_socket_kind kind;
    wk_sampler sampler;
} OWN_PORTS[] = {
    {"color", WK_SOCKET_COLOR, 0},
    {"output", WK_SOCKET_COLOR, 0},
    {"previous", WK_SOCKET_PREVIOUS, 0},
    {"light", WK_SOCKET_LIGHT, 0},
    {"depth", WK_SOCKET_DEPTH, 0},
    {"linear_sampler", WK_SOCKET_SAMPLER, WK_SAMPLER_MIPMAP},
    {"nearest_sampler", WK_SOCKET_SAMPLER, WK_SAMPLER_NEAREST},
    {"repeating_sampler", WK_SOCKET_SAMPLER, WK_SAMPLER_MIPMAP_REPEATING},
};

/* Those that any device can both draw into and store to. The first is the default. */
static const struct {
    const char *name;
    WGPUTextureFormat format;
} FORMATS[] = {
    {"", WGPUTextureFormat_RGBA16Float},          {"rgba16float", WGPUTextureFormat_RGBA16Float},
    {"rgba8unorm", WGPUTextureFormat_RGBA8Unorm}, {"r32float", WGPUTextureFormat_R32Float},
    {"rg32float", WGPUTextureFormat_RG32Float},   {"rgba32float", WGPUTextureFormat_RGBA32Float},
    {"r32uint", WGPUTextureFormat_R32Uint},       {"rg32uint", WGPUTextureFormat_RG32Uint},
    {"rgba32uint", WGPUTextureFormat_RGBA32Uint},
};

typedef struct maker {
    wk_gpu *gpu;
    wk_names *names;
    const wick_shader_desc *desc;
    wk_shader *shader;
    wick_error *err;
} maker;

static bool is_at(const wick_source *source, const char *path) {
    size_t length = strlen(path);
    return strncmp(source->path, path, length + (path[length - 1] != '/')) == 0;
}

static const char *read_import(void *user, const char *path) {
    const wick_shader_desc *desc = user;
    for (size_t i = 0; i < desc->import_count; i++)
        if (is_at(&desc->imports[i], path))
            return desc->imports[i].text;
    return is_at(&desc->wgsl, path) ? desc->wgsl.text : NULL;
}

static wick_status refuse(const maker *m, const wk_port *port, const char *cause) {
    return wk_break_rule(m->err, WICK_RULE_SHADER, "%s:%u: '%s' %s", port->file,
                         (unsigned)port->line, port->name.text, cause);
}

static wick_status plug_written(const maker *m, const wk_port *port, wk_socket *socket) {
    for (size_t i = 0; i < WK_COUNT(FORMATS); i++)
        if (strcmp(FORMATS[i].name, port->format.text) == 0)
            socket->form.format = FORMATS[i].format;
    if (socket->form.format != WGPUTextureFormat_Undefined)
        return WICK_OK;
    return refuse(m, port,
                  "must be rgba8unorm, rgba16float, or r32, rg32 or rgba32 with float or uint");
}

static wick_status plug_read(const maker *m, const wk_port *port, wk_socket *socket) {
    for (uint32_t i = 0; i < m->desc->input_count; i++) {
        if (strcmp(m->desc->inputs[i].name, port->name.text) != 0)
            continue;
        socket->kind = WK_SOCKET_INPUT;
        socket->index = i;
        return m->desc->inputs[i].kind == port->shape
                   ? WICK_OK
                   : refuse(m, port, "is another kind of texture than its input");
    }
    return port->shape == WICK_INPUT_2D ? WICK_OK : refuse(m, port, "needs an input");
}

static wick_status plug(const maker *m, const wk_port *port, wk_socket *socket) {
    *socket = (wk_socket){
        .kind = port->kind == WK_PORT_BUFFER ? WK_SOCKET_BUFFER : WK_SOCKET_TEXTURE,
        .is_written = port->is_written || port->kind == WK_PORT_TARGET ||
                      port->kind == WK_PORT_STORAGE_TEXTURE,
        .name = wk_intern(&m->gpu->allocator, m->names, port->name.text),
        .form = {.bytes = port->bytes, .pixel_bytes = port->pixel_bytes},
        .file = port->file,
        .line = port->line,
    };
    if (!socket->name)
        return wk_out_of_memory(m->err);
    for (size_t i = 0; port->is_wicks && i < WK_COUNT(OWN_PORTS); i++) {
        if (strcmp(OWN_PORTS[i].name, socket->name) == 0) {
            socket->kind = OWN_PORTS[i].kind;
            socket->index = OWN_PORTS[i].sampler;
            return WICK_OK;
        }
    }
    if (port->kind == WK_PORT_SAMPLER)
        *socket = (wk_socket){.kind = WK_SOCKET_SAMPLER, .index = WK_SAMPLER_MIPMAP};
    if (socket->kind != WK_SOCKET_TEXTURE)
        return WICK_OK;
    return (socket->is_written ? plug_written : plug_read)(m, port, socket);
}

/* Two modules may each declare a buffer, or write a texture, of one name. */
static wick_status check_clashes(const maker *m, const wk_step *step) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        const wk_socket *a = &step->sockets[i];
        for (size_t k = 0; a->name && k < i; k++) {
            const wk_socket *b = &step->sockets[k];
            bool clashes = a->kind == WK_SOCKET_BUFFER ? a->is_written || b->is_written
                                                       : a->is_written && b->is_written;
            if (a->name == b->name && a->kind == b->kind && clashes)
                return wk_break_rule(m->err, WICK_RULE_SHADER,
                                     "%s:%u: pass '%s' writes '%s', and has it twice", a->file,
                                     (unsigned)a->line, step->name, a->name);
        }
    }
    return WICK_OK;
}

static bool may_discard(const wk_code *code) {
    for (size_t i = 0; i < code->modules.count; i++)
        if (strstr(code->modules.items[i]->module.text, "discard"))
            return true;
    return false;
}

static wick_status add_step(const maker *m, const wk_entry_point *entry) {
    wk_shader *shader = m->shader;
    const char *name = wk_intern(&m->gpu->allocator, m->names, entry->name.text);
    wk_step step = {
        .name = name,
        .kernel = {.path = shader->code.modules.items[0]->module.path,
                   .entry = name,
                   .code = &shader->code},
        .is_compute = entry->is_compute,
        .leaves_pixels = entry->is_compute || may_discard(&shader->code),
        .uniforms = &shader->interface.uniforms,
    };
    memcpy(step.group_size, entry->group_size, sizeof step.group_size);
    memcpy(step.groups, entry->groups, sizeof step.groups);
    if (!name)
        return wk_out_of_memory(m->err);
    for (size_t i = 0; i < shader->interface.port_count; i++)
        if (entry->ports & 1U << i)
            WK_TRY(plug(m, &shader->interface.ports[i], &step.sockets[i + 1]));
    if (!entry->is_compute)
        WK_TRY(plug(m, &entry->target, &step.sockets[WK_TARGET_SOCKET]));
    WK_TRY(check_clashes(m, &step));
    return WK_PUSH(&m->gpu->allocator, &shader->steps, step) ? WICK_OK : wk_out_of_memory(m->err);
}

wick_status wk_shader_from_wgsl(wk_gpu *gpu, wk_names *names, const wick_shader_desc *desc,
                                wk_shader *shader, wick_error *err) {
    shader->serial = ++gpu->last_serial;
    wk_guest_request request = {desc->wgsl, shader->serial, read_import, (void *)desc};
    WK_TRY(wk_guest_gather(&gpu->allocator, &request, &shader->code, &shader->interface, err));
    wk_kernel whole = {.path = shader->code.modules.items[0]->module.path, .code = &shader->code};
    WK_TRY(wk_check_kernel(gpu, &whole, err));

    const maker m = {gpu, names, desc, shader, err};
    for (size_t i = 0; i < shader->interface.entries.count; i++)
        WK_TRY(add_step(&m, &shader->interface.entries.items[i]));
    return wk_shader_add_inputs(gpu, shader, desc->inputs, desc->input_count, err);
}
