/* WGSL's rules for the sizes and offsets of what lies in buffers. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "wgsl/reflect.h"

/* Far more than any device has, and little enough that sums cannot overflow. */
static const uint64_t MAX_TYPE_BYTES = (uint64_t)1 << 40;

static wick_status refuse(const wk_wgsl_cursor *cursor) {
    return wk_wgsl_fail_at(cursor->program, cursor->at,
                           "expected a type of f32, i32 or u32, which buffers and uniforms hold, "
                           "found '%.*s'",
                           WK_WGSL_SPELLING(*wk_wgsl_peek(cursor)));
}

static wick_status read_inner(wk_wgsl_cursor *cursor, wk_wgsl_extent *out) {
    if (!wk_wgsl_accept(cursor, '<'))
        return refuse(cursor);
    wk_wgsl_cursor inner;
    WK_TRY(wk_wgsl_descend(cursor, cursor->at, &inner));
    WK_TRY(wk_wgsl_read_type(&inner, NULL, NULL, out));
    cursor->at = inner.at;
    wk_wgsl_accept(cursor, ',');
    return WICK_OK;
}

static uint32_t dimension(char digit) {
    return digit >= '2' && digit <= '4' ? (uint32_t)(digit - '0') : 0;
}

/* A scalar, an atomic, a vector or a matrix. */
static wick_status read_plain(wk_wgsl_cursor *cursor, wk_wgsl_extent *out) {
    const wk_wgsl_token *token = wk_wgsl_peek(cursor);
    char word[16] = "";
    snprintf(word, sizeof word, "%.*s", WK_WGSL_SPELLING(*token));
    wk_field_layout numbers = {.components = 1, .vectors = 1};
    const char *suffix = "?";
    if (strncmp(word, "vec", 3) == 0) {
        numbers.components = dimension(word[3]);
        suffix = word + 4;
    } else if (strncmp(word, "mat", 3) == 0 && word[4] == 'x') {
        numbers =
            (wk_field_layout){.components = dimension(word[5]), .vectors = dimension(word[3])};
        suffix = word + 6;
    } else if (strcmp(word, "atomic") == 0) {
        suffix = "";
    } else if (strcmp(word + 1, "32") == 0) {
        word[1] = '\0';
        suffix = word;
    }
    const char *letters = "fiu"; /* As in wk_scalar. */
    if (wk_field_size(&numbers) == 0 || strlen(suffix) > 1 || !strchr(letters, *suffix))
        return refuse(cursor);
    cursor->at++;

    if (*suffix) {
        numbers.scalar = (wk_scalar)(strchr(letters, *suffix) - letters);
    } else {
        WK_TRY(read_inner(cursor, out));
        wk_wgsl_accept(cursor, '>');
        numbers.scalar = out->numbers.scalar;
    }
    numbers.stride = numbers.components == 3 ? 16 : 4 * numbers.components;
    uint32_t size = numbers.vectors > 1 ? numbers.vectors * numbers.stride : 4 * numbers.components;
    *out = (wk_wgsl_extent){.size = size, .align = numbers.stride, .numbers = numbers};
    return WICK_OK;
}

/* Adds the fields of a part of the value at `outer`, whose type is at `type`. */
static wick_status add_part(wk_wgsl_cursor type, wk_uniform_block *block,
                            const wk_field_layout *outer, const char *part, uint64_t offset) {
    wk_field_layout place = {.offset = outer->offset + (uint32_t)offset};
    if (strlen(outer->name) + strlen(part) > WK_MAX_FIELD_NAME)
        return wk_wgsl_fail_at(type.program, type.at, "a uniform's name is longer than %d bytes",
                               WK_MAX_FIELD_NAME);
    memcpy(place.name, outer->name, sizeof place.name);
    memcpy(place.name + strlen(place.name), part, strlen(part) + 1);
    wk_wgsl_extent extent;
    return wk_wgsl_read_type(&type, block, &place, &extent);
}

static wick_status read_array(wk_wgsl_cursor *cursor, wk_uniform_block *block,
                              const wk_field_layout *place, wk_wgsl_extent *out) {
    wk_wgsl_cursor element_type = {cursor->program, ++cursor->at + 1, cursor->depth};
    wk_wgsl_extent element = {.align = 4};
    WK_TRY(read_inner(cursor, &element));
    uint32_t count = 0;
    if (wk_wgsl_peek(cursor)->kind != '>')
        WK_TRY(wk_wgsl_read_count(cursor, &count));
    wk_wgsl_accept(cursor, ',');
    wk_wgsl_accept(cursor, '>');

    uint64_t stride = wk_round_up(element.size, element.align);
    if (count > 0 && stride > MAX_TYPE_BYTES / count)
        return wk_wgsl_fail_at(cursor->program, element_type.at, "this array is too large");
    *out = (wk_wgsl_extent){stride * count, element.align, count ? 0 : stride, element.numbers};
    out->numbers.vectors *= count;
    for (uint32_t i = 0; block && element.numbers.components == 0 && i < count; i++) {
        char index[16];
        snprintf(index, sizeof index, "[%u]", (unsigned)i);
        WK_TRY(add_part(element_type, block, place, index, i * stride));
    }
    return WICK_OK;
}

/* Reads a member up to its type. What its attributes do not give stays as it is. */
static wick_status read_member(wk_wgsl_cursor *cursor, uint32_t *size, uint32_t *align,
                               const wk_wgsl_token **name) {
    while (wk_wgsl_accept(cursor, '@')) {
        const wk_wgsl_token *attribute = wk_wgsl_peek(cursor);
        wk_wgsl_accept(cursor, WK_TOKEN_NAME);
        const wk_wgsl_token *bracket = wk_wgsl_peek(cursor);
        if (!wk_wgsl_accept(cursor, '('))
            continue;
        bool is_size = wk_wgsl_spells(attribute, "size");
        if (is_size || wk_wgsl_spells(attribute, "align"))
            WK_TRY(wk_wgsl_read_count(cursor, is_size ? size : align));
        cursor->at = bracket->target + 1;
    }
    *name = wk_wgsl_peek(cursor);
    if (wk_wgsl_accept(cursor, WK_TOKEN_NAME) && wk_wgsl_accept(cursor, ':'))
        return WICK_OK;
    return wk_wgsl_fail_at(cursor->program, cursor->at,
                           "expected a member's name and type, found '%.*s'",
                           WK_WGSL_SPELLING(*wk_wgsl_peek(cursor)));
}

static wick_status read_members(wk_wgsl_cursor *cursor, wk_uniform_block *block,
                                const wk_field_layout *place, wk_wgsl_extent *out) {
    *out = (wk_wgsl_extent){.align = 4};
    while (wk_wgsl_peek(cursor)->kind != '}') {
        uint32_t size = 0;
        uint32_t align = 4;
        const wk_wgsl_token *name = NULL;
        WK_TRY(read_member(cursor, &size, &align, &name));
        wk_wgsl_cursor type;
        WK_TRY(wk_wgsl_descend(cursor, cursor->at, &type));
        wk_wgsl_extent member = {0};
        WK_TRY(wk_wgsl_read_type(cursor, NULL, NULL, &member));
        wk_wgsl_accept(cursor, ',');

        member.align = WK_MAX(member.align, align);
        uint64_t offset = wk_round_up(out->size, member.align);
        *out = (wk_wgsl_extent){.size = offset + WK_MAX(member.size, size),
                                .align = WK_MAX(out->align, member.align),
                                .open_stride = member.open_stride};
        if (out->size > MAX_TYPE_BYTES)
            return wk_wgsl_fail_at(cursor->program, type.at, "this struct is too large");
        char part[WK_WGSL_MAX_NAME + 2];
        snprintf(part, sizeof part, ".%.*s", WK_WGSL_SPELLING(*name));
        if (block)
            WK_TRY(add_part(type, block, place, part, offset));
    }
    out->size = wk_round_up(out->size, out->align);
    return WICK_OK;
}

static wick_status read_declared(wk_wgsl_cursor *cursor, wk_uniform_block *block,
                                 const wk_field_layout *place, wk_wgsl_extent *out) {
    const wk_wgsl_program *program = cursor->program;
    const wk_wgsl_declaration *type = &program->declarations.items[wk_wgsl_peek(cursor)->target];
    bool is_struct = type->keyword == WK_WORD_STRUCT;
    if (!is_struct && type->keyword != WK_WORD_ALIAS)
        return refuse(cursor);
    wk_wgsl_cursor body;
    WK_TRY(wk_wgsl_enter(cursor, type, wk_wgsl_find_token(program, type, is_struct ? '{' : '=') + 1,
                         &body));
    wk_wgsl_skip_name(cursor);
    return (is_struct ? read_members : wk_wgsl_read_type)(&body, block, place, out);
}

wick_status wk_wgsl_read_type(wk_wgsl_cursor *cursor, wk_uniform_block *block,
                              const wk_field_layout *place, wk_wgsl_extent *out) {
    const wk_wgsl_token *token = wk_wgsl_peek(cursor);
    *out = (wk_wgsl_extent){.align = 4};
    if (token->role == WK_ROLE_GLOBAL)
        return read_declared(cursor, block, place, out);
    WK_TRY(wk_wgsl_spells(token, "array") ? read_array(cursor, block, place, out)
                                          : read_plain(cursor, out));
    if (!block || out->numbers.components == 0)
        return WICK_OK;
    wk_field_layout field = out->numbers;
    memcpy(field.name, place->name, sizeof field.name);
    field.offset = place->offset;
    WK_WGSL_PUSH(cursor->program, &block->fields, field);
    return WICK_OK;
}
