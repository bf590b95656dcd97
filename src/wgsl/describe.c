/* Describes a user's shader: its uniforms, what else it binds, and its entry points. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "wgsl/reflect.h"

static wick_status copy_name(const wk_wgsl_program *program, uint32_t token, wk_name *out) {
    const wk_wgsl_token *name = &program->tokens.items[token];
    if (name->kind != WK_TOKEN_NAME || name->length > WK_MAX_FIELD_NAME)
        return wk_wgsl_fail_at(program, token, "expected a name of up to %d bytes, found '%.*s'",
                               WK_MAX_FIELD_NAME, WK_WGSL_SPELLING(*name));
    snprintf(out->text, sizeof out->text, "%.*s", WK_WGSL_SPELLING(*name));
    return WICK_OK;
}

static bool is_wicks(const wk_wgsl_program *program, const wk_wgsl_declaration *declaration) {
    return !program->sources.items[declaration->source].guest;
}

static wick_status find_type(wk_wgsl_program *program, const wk_wgsl_declaration *variable,
                             wk_wgsl_cursor *out) {
    *out = (wk_wgsl_cursor){program, variable->name_token + 1, 0};
    if (wk_wgsl_accept(out, ':'))
        return WICK_OK;
    return wk_wgsl_fail_at(program, variable->name_token, "'%.*s' needs a type",
                           WK_WGSL_SPELLING(program->tokens.items[variable->name_token]));
}

static wick_status write_default(const wk_wgsl_cursor *place, const wk_wgsl_numbers *values,
                                 wk_uniform_block *block, size_t first_field) {
    size_t wanted = 0;
    for (size_t i = first_field; i < block->fields.count; i++)
        wanted += wk_field_size(&block->fields.items[i]);
    if (values->count != wanted)
        return wk_wgsl_fail_at(place->program, place->at,
                               "the default has %zu numbers, and the uniform holds %zu",
                               values->count, wanted);
    const double *value = values->items;
    for (size_t i = first_field; i < block->fields.count; i++) {
        const wk_field_layout *field = &block->fields.items[i];
        for (size_t k = 0; k < wk_field_size(field); k++)
            if (!wk_field_holds(field, value[k]))
                return wk_wgsl_fail_at(place->program, place->at, "'%s' cannot hold %g",
                                       field->name, value[k]);
        wk_write_field(field, value, block->defaults.items);
        value += wk_field_size(field);
    }
    return WICK_OK;
}

static wick_status read_default(wk_wgsl_cursor cursor, wk_uniform_block *block,
                                size_t first_field) {
    wk_wgsl_cursor start = cursor;
    wk_wgsl_numbers values = {0};
    wick_status status = wk_wgsl_read_numbers(&cursor, &values);
    if (status == WICK_OK && values.count > 0)
        status = write_default(&start, &values, block, first_field);
    wk_free(cursor.program->allocator, values.items);
    return status;
}

/* Each lies at a multiple of 16 bytes, as emit.c has it. */
static wick_status add_uniform(wk_wgsl_program *program, const wk_wgsl_declaration *variable,
                               wk_uniform_block *block) {
    wk_name name;
    wk_wgsl_cursor type;
    WK_TRY(copy_name(program, variable->name_token, &name));
    WK_TRY(find_type(program, variable, &type));
    wk_wgsl_cursor end = type;
    wk_wgsl_extent extent = {0};
    WK_TRY(wk_wgsl_read_type(&end, NULL, NULL, &extent));
    uint64_t bytes = wk_round_up(extent.size, 16);
    if (extent.open_stride > 0 || extent.align > 16)
        return wk_wgsl_fail_at(program, type.at,
                               "a uniform needs a fixed size, and an alignment of 16 at most");
    if (block->defaults.count + bytes > WICK_MAX_UNIFORM_BYTES)
        return wk_wgsl_fail_at(program, type.at, "a shader's uniforms may have %d bytes at most",
                               WICK_MAX_UNIFORM_BYTES);
    if (bytes == 0 || !WK_RESERVE(program->allocator, &block->defaults, bytes))
        return bytes == 0 ? WICK_OK : wk_out_of_memory(program->err);

    wk_field_layout place = {.offset = (uint32_t)block->defaults.count};
    memset(block->defaults.items + place.offset, 0, bytes);
    block->defaults.count += bytes;
    if (is_wicks(program, variable)) {
        snprintf(place.name, sizeof place.name, WK_OWN_UNIFORM "%.32s", name.text);
        WK_WGSL_PUSH(program, &block->fields, place);
        return WICK_OK;
    }
    memcpy(place.name, name.text, sizeof place.name);
    size_t first_field = block->fields.count;
    WK_TRY(wk_wgsl_read_type(&type, block, &place, &extent));
    return wk_wgsl_accept(&type, '=') ? read_default(type, block, first_field) : WICK_OK;
}

/* @output(NAME) or @output(NAME, FORMAT), if the declaration has it. */
static wick_status read_output(wk_wgsl_program *program, const wk_wgsl_declaration *declaration,
                               wk_port *port) {
    wk_wgsl_cursor cursor = {program, wk_wgsl_find_attribute(program, declaration, "output"), 0};
    if (cursor.at == 0)
        return WICK_OK;
    port->is_wicks = false;
    WK_TRY(copy_name(program, cursor.at++, &port->name));
    if (wk_wgsl_accept(&cursor, ',') && port->kind == WK_PORT_TARGET)
        WK_TRY(copy_name(program, cursor.at++, &port->format));
    if (wk_wgsl_accept(&cursor, ')'))
        return WICK_OK;
    return wk_wgsl_fail_at(program, cursor.at,
                           "@output takes a texture's name, and on a function its format too");
}

static wick_status read_handle(wk_wgsl_cursor type, wk_port *port) {
    const wk_wgsl_token *token = wk_wgsl_peek(&type);
    const char *textures[] = {[WICK_INPUT_2D] = "texture_2d",
                              [WICK_INPUT_CUBE] = "texture_cube",
                              [WICK_INPUT_VOLUME] = "texture_3d"};
    for (port->shape = 0; port->shape < WK_COUNT(textures); port->shape++)
        if (wk_wgsl_spells(token, textures[port->shape]))
            return WICK_OK;
    port->shape = WICK_INPUT_2D;
    if (wk_wgsl_spells(token, "sampler")) {
        port->kind = WK_PORT_SAMPLER;
        return WICK_OK;
    }
    if (!wk_wgsl_spells(token, "texture_storage_2d") || token[1].kind != '<')
        return wk_wgsl_fail_at(type.program, type.at,
                               "expected texture_2d, texture_cube, texture_3d, texture_storage_2d "
                               "or sampler; any other variable needs <uniform>, <storage>, "
                               "<workgroup> or <private>");
    port->kind = WK_PORT_STORAGE_TEXTURE;
    WK_TRY(copy_name(type.program, type.at + 2, &port->format));
    if (token[3].kind == ',' && wk_wgsl_spells(&token[4], "write"))
        return WICK_OK;
    return wk_wgsl_fail_at(type.program, type.at,
                           "a storage texture is write-only: read it through a texture_2d");
}

static wk_port start_port(const wk_wgsl_program *program, const wk_wgsl_declaration *declaration) {
    return (wk_port){.is_wicks = is_wicks(program, declaration),
                     .file = program->sources.items[declaration->source].name,
                     .line = program->tokens.items[declaration->name_token].line};
}

static wick_status read_port(wk_wgsl_program *program, const wk_wgsl_declaration *variable,
                             wk_port *port) {
    *port = start_port(program, variable);
    wk_wgsl_cursor type;
    WK_TRY(copy_name(program, variable->name_token, &port->name));
    WK_TRY(find_type(program, variable, &type));
    const wk_wgsl_token *before = &program->tokens.items[variable->name_token - 1];
    if (before->kind != '>') {
        WK_TRY(read_handle(type, port));
        return port->kind == WK_PORT_STORAGE_TEXTURE ? read_output(program, variable, port)
                                                     : WICK_OK;
    }
    wk_wgsl_extent extent = {0};
    WK_TRY(wk_wgsl_read_type(&type, NULL, NULL, &extent));
    port->kind = WK_PORT_BUFFER;
    port->is_written = wk_wgsl_spells(&before[before[-1].kind == ',' ? -2 : -1], "read_write");
    port->bytes = extent.size;
    port->pixel_bytes = extent.open_stride;
    return WICK_OK;
}

/* Up to three sizes, of which the last two default to 1. */
static wick_status read_sizes(wk_wgsl_program *program, const wk_wgsl_declaration *function,
                              const char *attribute, uint32_t sizes[3]) {
    wk_wgsl_cursor cursor = {program, wk_wgsl_find_attribute(program, function, attribute), 0};
    for (int axis = 0; cursor.at != 0 && axis < 3; axis++) {
        sizes[axis] = 1;
        if (axis == 0 || wk_wgsl_peek(&cursor)->kind != ')')
            WK_TRY(wk_wgsl_read_count(&cursor, &sizes[axis]));
        wk_wgsl_accept(&cursor, ',');
    }
    return WICK_OK;
}

static wick_status add_entry(wk_wgsl_program *program, uint32_t index, wk_interface *interface) {
    const wk_wgsl_declaration *function = &program->declarations.items[index];
    if (function->stage == WK_WORD_VERTEX)
        return wk_wgsl_fail_at(program, function->name_token,
                               "a pass has no vertex shader: Wick covers the canvas itself");
    if (interface->entries.count == WICK_MAX_PASSES)
        return wk_wgsl_fail_at(program, function->name_token,
                               "a shader may have %d entry points at most", WICK_MAX_PASSES);
    wk_entry_point entry = {.is_compute = function->stage == WK_WORD_COMPUTE,
                            .group_size = {1, 1, 1},
                            .target = start_port(program, function)};
    entry.target.kind = WK_PORT_TARGET;
    entry.target.is_wicks = true;
    entry.target.name = (wk_name){"output"};
    WK_TRY(copy_name(program, function->name_token, &entry.name));
    WK_TRY(read_sizes(program, function, "workgroup_size", entry.group_size));
    WK_TRY(read_sizes(program, function, "workgroups", entry.groups));
    if (entry.is_compute && wk_wgsl_find_attribute(program, function, "output"))
        return wk_wgsl_fail_at(program, function->name_token,
                               "in a compute pass, @output goes on the storage texture");
    WK_TRY(read_output(program, function, &entry.target));

    WK_TRY(wk_wgsl_mark_uses(program, index));
    for (size_t i = 0; i < program->declarations.count; i++) {
        const wk_wgsl_declaration *used = &program->declarations.items[i];
        if (used->is_used && used->binding > 0)
            entry.ports |= 1U << (used->binding - 1);
    }
    WK_WGSL_PUSH(program, &interface->entries, entry);
    return WICK_OK;
}

wick_status wk_wgsl_describe(wk_wgsl_program *program, wk_interface *interface) {
    for (uint32_t i = 0; i < program->declarations.count; i++) {
        const wk_wgsl_declaration *variable = &program->declarations.items[i];
        if (variable->is_gathered)
            WK_TRY(add_uniform(program, variable, &interface->uniforms));
        else if (variable->binding > 0)
            WK_TRY(read_port(program, variable, &interface->ports[interface->port_count++]));
    }
    for (uint32_t i = 0; i < program->sources.items[0].end_declaration; i++)
        if (program->declarations.items[i].stage != WK_WORD_NONE)
            WK_TRY(add_entry(program, i, interface));
    return WICK_OK;
}
