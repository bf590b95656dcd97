#include "io/glsl/unit.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUCKETS = 8192,
    MAX_QUOTED_BYTES = 300
};

size_t wk_glsl_line_ending(const char *text) {
    if (text[0] == '\r')
        return text[1] == '\n' ? 2 : 1;
    return text[0] == '\n';
}

static const char *find_row(const char *text, uint32_t row) {
    for (; row > 0; row--) {
        text += strcspn(text, "\r\n");
        text += wk_glsl_line_ending(text);
    }
    return text + strspn(text, " \t");
}

static int quoted_length(const char *line) {
    size_t length = strcspn(line, "\r\n");
    if (length <= MAX_QUOTED_BYTES)
        return (int)length;
    length = MAX_QUOTED_BYTES;
    while (length > 0 && ((unsigned char)line[length] & 0xc0) == 0x80)
        length--;
    return (int)length;
}

void wk_glsl_fail(wk_glsl_unit *unit, wk_glsl_place place, const char *format, ...) {
    if (unit->status)
        return;
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    const wk_glsl_piece *piece = &unit->pass->pieces[place.piece];
    const char *line = find_row(piece->text, place.row);
    unit->status =
        wk_break_rule(unit->err, WICK_RULE_SHADER, "%s:%u: %s\n    %.*s", piece->name,
                      (unsigned)(piece->first_line + place.row), cause, quoted_length(line), line);
}

void wk_glsl_fail_whole(wk_glsl_unit *unit, const char *cause) {
    const wk_glsl_pass *pass = unit->pass;
    const char *name = pass->piece_count ? pass->pieces[pass->piece_count - 1].name : "shader";
    if (!unit->status)
        unit->status = wk_break_rule(unit->err, WICK_RULE_SHADER, "%s: %s", name, cause);
}

bool wk_glsl_has_memory(wk_glsl_unit *unit, bool has) {
    if (!has && !unit->status)
        unit->status = wk_out_of_memory(unit->err);
    return has;
}

void wk_glsl_push(wk_glsl_unit *unit, wk_glsl_tokens *tokens, wk_glsl_token token) {
    wk_glsl_has_memory(unit, token.word && WK_PUSH(NULL, tokens, token));
}

void wk_glsl_push_span(wk_glsl_unit *unit, wk_glsl_tokens *tokens, wk_glsl_span span) {
    for (; span.at < span.end; span.at++)
        wk_glsl_push(unit, tokens, *span.at);
}

void wk_glsl_print(wk_glsl_unit *unit, wk_glsl_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    if (!wk_glsl_has_memory(unit, WK_RESERVE(NULL, text, size)))
        return;
    va_start(arguments, format);
    vsnprintf(text->items + text->count, size, format, arguments);
    va_end(arguments);
    text->count += size - 1;
}

static size_t choose_bucket(const char *text, size_t length) {
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 16777619u;
    return hash % BUCKETS;
}

wk_glsl_word *wk_glsl_intern(wk_glsl_unit *unit, const char *text, size_t length) {
    if (!unit->buckets)
        unit->buckets = calloc(BUCKETS, sizeof(wk_glsl_word *));
    if (!wk_glsl_has_memory(unit, unit->buckets))
        return NULL;
    wk_glsl_word **bucket = &unit->buckets[choose_bucket(text, length)];
    for (wk_glsl_word *word = *bucket; word; word = word->next)
        if (strncmp(word->text, text, length) == 0 && word->text[length] == '\0')
            return word;

    wk_glsl_word *word = calloc(1, sizeof *word + length + 1);
    if (!wk_glsl_has_memory(unit, word))
        return NULL;
    memcpy(word->text, text, length);
    word->is_name = *text == '_' || ((*text | 0x20) >= 'a' && (*text | 0x20) <= 'z');
    word->next = *bucket;
    *bucket = word;
    return word;
}

void wk_glsl_free_words(wk_glsl_unit *unit) {
    for (size_t i = 0; unit->buckets && i < BUCKETS; i++) {
        while (unit->buckets[i]) {
            wk_glsl_word *word = unit->buckets[i];
            unit->buckets[i] = word->next;
            free(word);
        }
    }
    free(unit->buckets);
}

wk_glsl_span wk_glsl_all(const wk_glsl_tokens *tokens) {
    return (wk_glsl_span){tokens->items, tokens->items ? tokens->items + tokens->count : NULL};
}

bool wk_glsl_starts(wk_glsl_span span, const char *text) {
    return span.at < span.end && strcmp(span.at->word->text, text) == 0;
}

bool wk_glsl_take(wk_glsl_span *span, const char *text) {
    bool starts = wk_glsl_starts(*span, text);
    if (starts)
        span->at++;
    return starts;
}
