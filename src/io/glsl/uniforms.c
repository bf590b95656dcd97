/* Sizes and defaults may be any constant expressions. So glslang first compiles the uniforms as
 * plain variables, and they are read from the result. */
#include "io/glsl/uniforms.h"

#include <stdlib.h>
#include <string.h>

#include "io/glsl/names.h"
#include "io/glsl/translate.h"
#include "io/text.h"
#include "player/layout.h"

enum {
    STRIDE = 16 /* Each vector, or lone scalar, starts a row of the block. */
};

typedef struct shape {
    const char *scalar_name, *vector_letter;
    wk_scalar scalar;
    uint32_t rows, columns, length; /* The length is 0 unless it is an array. */
} shape;

typedef struct builder {
    wk_glsl_unit *unit;
    const wk_spirv_id *ids;
    uint32_t id_count;
    wk_toy_code *code;
    wk_glsl_block_text text;
} builder;

static const wk_spirv_id *find_variable(const builder *b, const wk_glsl_word *name) {
    const char *prefix = wk_glsl_prefix(name);
    for (const wk_spirv_id *id = b->ids; id < b->ids + b->id_count; id++)
        if (id->name && wk_spirv_is(id, WK_OP_VARIABLE) && wk_starts_with(id->name, prefix) &&
            strcmp(id->name + strlen(prefix), name->text) == 0)
            return id;
    return NULL;
}

/* Steps into `type` if it is of this kind, and returns the word that says how large it is. */
static uint32_t unwrap(const builder *b, const uint32_t **type, wk_spirv_op kind, uint32_t absent) {
    const uint32_t *outer = *type;
    if (wk_spirv_opcode(outer) != kind)
        return absent;
    *type = b->ids[outer[2]].definition;
    return outer[3];
}

static bool read_shape(const builder *b, const wk_spirv_id *variable, shape *out) {
    const uint32_t *pointer = b->ids[variable->type].definition;
    const uint32_t *type = b->ids[pointer[3]].definition;
    uint32_t length = unwrap(b, &type, WK_OP_TYPE_ARRAY, 0);
    uint32_t columns = unwrap(b, &type, WK_OP_TYPE_MATRIX, 1);
    uint32_t rows = unwrap(b, &type, WK_OP_TYPE_VECTOR, 1);
    length = length ? b->ids[length].definition[3] : 0;
    if (wk_spirv_opcode(type) == WK_OP_TYPE_FLOAT)
        *out = (shape){"float", "", WK_SCALAR_FLOAT, rows, columns, length};
    else if (wk_spirv_opcode(type) == WK_OP_TYPE_BOOL)
        *out = (shape){"bool", "b", WK_SCALAR_UINT, rows, columns, length};
    else if (wk_spirv_opcode(type) != WK_OP_TYPE_INT)
        return false;
    else if (type[3])
        *out = (shape){"int", "i", WK_SCALAR_INT, rows, columns, length};
    else
        *out = (shape){"uint", "u", WK_SCALAR_UINT, rows, columns, length};
    return true;
}

static wk_text name_type(const shape *s, uint32_t rows, bool is_whole) {
    wk_text name = {0};
    if (s->columns > 1)
        wk_append(&name, "mat%ux%u", s->columns, rows);
    else if (rows > 1)
        wk_append(&name, "%svec%u", s->vector_letter, rows);
    else
        wk_append(&name, "%s", s->scalar_name);
    if (is_whole && s->length)
        wk_append(&name, "[%u]", s->length);
    return name;
}

/* naga cannot read a matrix of two rows from a block, so it is cut from one of four. */
static void declare(builder *b, const char *name, const shape *s, uint32_t offset) {
    wk_glsl_text *members = &b->text.members, *copies = &b->text.copies;
    wk_text type = name_type(s, s->rows, true);
    wk_glsl_print(b->unit, members, "layout(offset = %u) ", offset);
    if (s->columns == 1 || s->rows > 2) {
        wk_glsl_print(b->unit, members, "%s %s; ", type.chars, name);
        return;
    }
    wk_glsl_print(b->unit, members, "%s wk_tall%u; ", name_type(s, 4, true).chars, offset);
    wk_glsl_print(b->unit, copies, "%s %s = %s(", type.chars, name, type.chars);
    if (s->length == 0)
        wk_glsl_print(b->unit, copies, "wk_tall%u", offset);
    for (uint32_t i = 0; i < s->length; i++)
        wk_glsl_print(b->unit, copies, "%s%s(wk_tall%u[%u])", i ? ", " : "",
                      name_type(s, 2, false).chars, offset, i);
    wk_glsl_print(b->unit, copies, ");\n");
}

/* Writes a constant's scalars from the one at `index` on, and returns the index after them. */
static uint32_t write_default(builder *b, const wk_field_layout *field, uint32_t id,
                              uint32_t index) {
    const uint32_t *words = b->ids[id].definition;
    wk_spirv_op op = wk_spirv_opcode(words);
    if (op == WK_OP_CONSTANT_COMPOSITE) {
        for (uint32_t i = 3; i < wk_spirv_length(words); i++)
            index = write_default(b, field, words[i], index);
        return index;
    }
    uint32_t bits = op == WK_OP_CONSTANT ? words[3] : op == WK_OP_CONSTANT_TRUE;
    size_t row = index / field->components, column = index % field->components;
    memcpy(b->code->block + field->offset + row * STRIDE + column * sizeof bits, &bits,
           sizeof bits);
    return index + 1;
}

static void add_field(builder *b, const wk_glsl_token *name) {
    const char *text = name->word->text;
    const wk_spirv_id *variable = find_variable(b, name->word);
    shape s;
    if (!variable || !read_shape(b, variable, &s)) {
        wk_glsl_fail(b->unit, name->place, "a uniform cannot have the type of '%s'", text);
        return;
    }
    uint32_t offset = b->code->block_bytes;
    uint64_t vectors = (uint64_t)s.columns * (s.length ? s.length : 1);
    if (offset + vectors * STRIDE > WICK_MAX_UNIFORM_BYTES)
        wk_glsl_fail(b->unit, name->place, "the uniforms take over %d bytes",
                     WICK_MAX_UNIFORM_BYTES);
    if (strlen(text) > WK_MAX_FIELD_NAME)
        wk_glsl_fail(b->unit, name->place, "a uniform's name has over %d characters",
                     WK_MAX_FIELD_NAME);
    if (variable->stored && !wk_spirv_is_constant(&b->ids[variable->stored]))
        wk_glsl_fail(b->unit, name->place, "the default of '%s' is not a constant", text);
    if (b->unit->status)
        return;

    wk_field_layout *field = &b->code->fields[b->code->field_count++];
    *field = (wk_field_layout){"", s.scalar, offset, s.rows, (uint32_t)vectors, STRIDE};
    memcpy(field->name, text, strlen(text) + 1);
    b->code->block_bytes += field->vectors * STRIDE;
    if (variable->stored)
        write_default(b, field, variable->stored, 0);
    declare(b, variable->name, &s, offset);
}

static void add_fields(builder *b, const wk_glsl_tokens *tokens) {
    wk_spirv_words module = wk_glsl_translate(b->unit, &(wk_glsl_program){.tokens = tokens});
    wk_spirv_id *ids = wk_spirv_index(b->unit, &module);
    if (ids) {
        b->ids = ids;
        b->id_count = module.items[WK_SPIRV_ID_BOUND];
        for (size_t i = 0; i < b->unit->uniforms.count && !b->unit->status; i++)
            add_field(b, &b->unit->uniforms.items[i]);
    }
    free(ids);
    free(module.items);
}

wk_glsl_block_text wk_glsl_lay_out(wk_glsl_unit *unit, const wk_glsl_tokens *tokens,
                                   wk_toy_code *code) {
    builder b = {.unit = unit, .code = code};
    size_t count = unit->uniforms.count;
    code->block_bytes = sizeof(wk_toy_uniforms);
    code->block = calloc(1, count ? WICK_MAX_UNIFORM_BYTES : code->block_bytes);
    code->fields = count ? calloc(count, sizeof *code->fields) : NULL;
    bool has_memory = code->block && (code->fields || count == 0);
    wk_glsl_has_memory(unit, has_memory);
    if (has_memory && count > 0)
        add_fields(&b, tokens);
    return b.text;
}
