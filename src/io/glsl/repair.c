#include "io/glsl/repair.h"

#include <stdlib.h>
#include <string.h>

#include "io/glsl/names.h"
#include "io/text.h"

void wk_glsl_copy(wk_glsl_writer *writer, wk_glsl_span span) {
    wk_glsl_push_span(writer->unit, writer->out, span);
}

void wk_glsl_write(wk_glsl_writer *writer, const char *text) {
    wk_glsl_tokens *out = writer->out;
    wk_glsl_token token = {.word = wk_glsl_intern(writer->unit, text, strlen(text)),
                           .is_verbatim = true};
    if (out->count > 0)
        token.place = out->items[out->count - 1].place;
    wk_glsl_push(writer->unit, out, token);
}

/* Desktop browsers compute everything at high precision. */
static void drop_precision(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out) {
    static const char *const PRECISIONS[] = {"lowp", "mediump", "highp", NULL};
    while (text.at < text.end) {
        if (wk_glsl_starts(text, "precision") && text.end - text.at > 2 &&
            wk_find_name(PRECISIONS, text.at[1].word->text) >= 0)
            text.at += 3;
        else if (wk_find_name(PRECISIONS, text.at->word->text) >= 0)
            text.at++;
        else
            wk_glsl_push(unit, out, *text.at++);
    }
}

static void write_function(wk_glsl_writer *writer, wk_glsl_span type, wk_glsl_span *text) {
    wk_glsl_word *name = text->at->word;
    name->declared_at = text->at++->place;
    wk_glsl_span parameters = wk_glsl_take_group(text, "(");
    wk_glsl_span body = wk_glsl_take_group(text, "{");
    bool is_prototype = wk_glsl_is_empty(body) && wk_glsl_take(text, ";");
    /* Another player's way into mainImage, which may use anything of that player's. */
    if (strcmp(name->text, "main") == 0 && type.at->word->is_type &&
        parameters.end - parameters.at <= 3)
        return;
    name->is_callable = !name->is_overloadable;
    name->is_unfoldable = false;
    wk_glsl_copy(writer, (wk_glsl_span){type.at, is_prototype ? text->at : parameters.end});
    if (!wk_glsl_is_empty(body)) {
        name->is_defined = true;
        wk_glsl_write_body(writer, parameters, body);
    }
}

/* One of the site's uniforms, declared again. Other players give some of them other types. */
static void write_site_uniform(wk_glsl_writer *writer, wk_glsl_span type,
                               const wk_glsl_declarator *variable) {
    wk_glsl_word *name = variable->name->word;
    if (name->is_global || !*name->site_type || wk_glsl_starts(type, name->site_type))
        return;
    wk_text ours = {0};
    wk_append(&ours, "(%s%s);", wk_glsl_prefix(name), name->text);
    name->is_global = true;
    wk_glsl_copy(writer, type);
    wk_glsl_push(writer->unit, writer->out, *variable->name);
    wk_glsl_write(writer, "=");
    wk_glsl_copy(writer, type);
    wk_glsl_write(writer, ours.chars);
}

static void write_user_uniform(wk_glsl_writer *writer, wk_glsl_span type,
                               const wk_glsl_declarator *variable) {
    size_t start = writer->out->count;
    wk_glsl_copy(writer, type);
    wk_glsl_copy(writer, (wk_glsl_span){variable->name, variable->value.end});
    wk_glsl_write(writer, ";");
    /* A struct stays zero, and a sampler is the first channel, as on the site. */
    if (!type.at->word->is_type || wk_starts_with(type.at->word->text, "sampler"))
        return;
    wk_glsl_push(writer->unit, &writer->unit->uniforms, *variable->name);
    for (size_t i = start; i < writer->out->count; i++)
        writer->out->items[i].is_user_uniform = true;
}

/* Each uniform of a list gets its own copy of the type. */
static bool may_repeat(wk_glsl_writer *writer, wk_glsl_span type) {
    for (const wk_glsl_token *token = type.at; token < type.end; token++)
        writer->repeated_bytes += strlen(token->word->text);
    if (writer->repeated_bytes > WICK_MAX_SHADER_BYTES)
        wk_glsl_fail(writer->unit, type.at->place, "the uniforms' types take over %d bytes",
                     WICK_MAX_SHADER_BYTES);
    return !writer->unit->status;
}

static void write_uniforms(wk_glsl_writer *writer, wk_glsl_span type, wk_glsl_span *text) {
    wk_glsl_declarator variable;
    while (may_repeat(writer, type) && wk_glsl_take_declarator(text, &variable)) {
        if (variable.name->word->site_type)
            write_site_uniform(writer, type, &variable);
        else
            write_user_uniform(writer, type, &variable);
        if (!wk_glsl_take(text, ","))
            break;
    }
    if (!wk_glsl_take(text, ";"))
        wk_glsl_fail(writer->unit, text->at[-1].place, "expected ';' after the uniform");
}

static bool is_foldable(wk_glsl_span text) {
    for (; text.at < text.end; text.at++) {
        const wk_glsl_word *word = text.at->word;
        bool is_called = text.at + 1 < text.end && text.at[1].word->text[0] == '(';
        if (word->is_unfoldable && (is_called || word->is_global))
            return false;
    }
    return true;
}

/* A constant that glslang cannot work out becomes a variable. So do inputs and outputs. */
static void write_globals(wk_glsl_writer *writer, bool is_const, wk_glsl_span type,
                          wk_glsl_span *text) {
    wk_glsl_span list = wk_glsl_take_until(text, ";");
    wk_glsl_take(text, ";");
    bool is_demoted = is_const && !is_foldable(list);
    if (is_const && !is_demoted)
        wk_glsl_write(writer, "const");
    wk_glsl_copy(writer, (wk_glsl_span){type.at, text->at});
    for (wk_glsl_declarator variable; wk_glsl_take_declarator(&list, &variable);) {
        variable.name->word->is_global = true;
        variable.name->word->is_unfoldable = is_demoted;
        wk_glsl_take(&list, ",");
    }
}

/* Something that declares no name, or that glslang will refuse. */
static void write_other(wk_glsl_writer *writer, bool is_uniform, wk_glsl_span *text) {
    wk_glsl_span other = wk_glsl_take_until(text, ";");
    if (is_uniform && other.end - other.at > 1 && other.at[1].word->text[0] == '{')
        wk_glsl_fail(writer->unit, other.at->place, "uniform blocks are not supported");
    wk_glsl_take(text, ";");
    wk_glsl_copy(writer, (wk_glsl_span){other.at, text->at});
}

static void write_declaration(wk_glsl_writer *writer, wk_glsl_span *text) {
    wk_glsl_qualifiers qualifiers = wk_glsl_take_qualifiers(text);
    wk_glsl_span type = wk_glsl_take_type(text);
    if (wk_glsl_is_empty(type)) {
        write_other(writer, qualifiers.is_uniform, text);
    } else if (text->end - text->at > 1 && text->at[1].word->text[0] == '(') {
        write_function(writer, type, text);
    } else if (qualifiers.is_uniform && !wk_glsl_starts(type, "struct")) {
        write_uniforms(writer, type, text);
    } else {
        write_globals(writer, qualifiers.is_const, type, text);
    }
}

void wk_glsl_repair(wk_glsl_unit *unit, wk_glsl_span text, wk_glsl_tokens *out) {
    wk_glsl_tokens plain = {0};
    wk_glsl_check_extent(unit, text);
    drop_precision(unit, text, &plain);
    wk_glsl_writer writer = {.unit = unit, .out = out};
    for (text = wk_glsl_all(&plain); text.at < text.end && !unit->status;)
        if (!wk_glsl_take(&text, ";"))
            write_declaration(&writer, &text);
    for (size_t i = 0; i < plain.count; i++)
        plain.items[i].word->is_used = true;
    free(plain.items);
}
