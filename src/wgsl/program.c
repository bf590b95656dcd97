/* The program's lifetime, its table of names, and errors that point into it. */
#include "wgsl/program.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_QUOTED 400

static const char *const words[WK_WORD_COUNT] = {
    "",         "alias",        "const",       "fn",     "override", "struct",
    "var",      "const_assert", "diagnostic",  "enable", "requires", "import",
    "as",       "builtin",      "compute",     "elif",   "else",     "false",
    "fragment", "if",           "interpolate", "let",    "output",   "package",
    "super",    "true",         "vertex",      "wick"};

/* The slot that holds a spelling, or the empty one where it belongs. */
static uint32_t *find_slot(const wk_wgsl_program *program, const char *text, size_t length) {
    uint32_t hash = 2166136261u;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 16777619u;

    for (;; hash++) {
        uint32_t *slot = &program->name_slots[hash & (program->name_slot_count - 1)];
        if (*slot == WK_WGSL_NONE)
            return slot;
        const wk_wgsl_name *name = &program->names.items[*slot];
        if (name->length == length && memcmp(name->text, text, length) == 0)
            return slot;
    }
}

static wick_status grow_slots(wk_wgsl_program *program) {
    size_t count = program->name_slot_count > 0 ? 2 * program->name_slot_count : 1024;
    uint32_t *slots = wk_allocate(program->allocator, count * sizeof *slots);
    if (!slots)
        return wk_out_of_memory(program->err);
    memset(slots, 0xff, count * sizeof *slots);
    wk_free(program->allocator, program->name_slots);
    program->name_slots = slots;
    program->name_slot_count = count;

    for (uint32_t i = 0; i < program->names.count; i++)
        *find_slot(program, program->names.items[i].text, program->names.items[i].length) = i;
    return WICK_OK;
}

wick_status wk_wgsl_intern(wk_wgsl_program *program, const char *text, size_t length,
                           uint32_t *name) {
    if (2 * program->names.count >= program->name_slot_count)
        WK_TRY(grow_slots(program));
    uint32_t *slot = find_slot(program, text, length);
    if (*slot == WK_WGSL_NONE) {
        wk_wgsl_name added = {.text = text,
                              .length = (uint32_t)length,
                              .first_binding = WK_WGSL_NONE,
                              .builtin_use = WK_WGSL_NONE,
                              .owner = WK_WGSL_NONE,
                              .captures_in = WK_WGSL_NONE};
        WK_WGSL_PUSH(program, &program->names, added);
        *slot = (uint32_t)program->names.count - 1;
    }
    *name = *slot;
    return WICK_OK;
}

uint32_t wk_wgsl_find_name(const wk_wgsl_program *program, const char *text, size_t length) {
    uint32_t name = *find_slot(program, text, length);
    return name == WK_WGSL_NONE ? WK_WORD_NONE : name;
}

uint32_t wk_wgsl_unique_suffix(wk_wgsl_program *program, uint32_t name) {
    for (;;) {
        char candidate[WK_WGSL_MAX_NAME + 16];
        unsigned suffix = ++program->last_suffix;
        int length = snprintf(candidate, sizeof candidate, "%.*s_%u",
                              WK_WGSL_SPELLING(program->names.items[name]), suffix);
        if (wk_wgsl_find_name(program, candidate, (size_t)length) == WK_WORD_NONE)
            return suffix;
    }
}

wick_status wk_wgsl_program_init(wk_wgsl_program *program, const wk_wgsl_request *request) {
    program->modules = request->modules;
    program->code = request->code;
    uint32_t name = 0;
    for (size_t i = 0; i < WK_WORD_COUNT; i++)
        WK_TRY(wk_wgsl_intern(program, words[i], strlen(words[i]), &name));

    for (const char *at = request->features ? request->features : ""; *at; at += strspn(at, " ")) {
        size_t length = strcspn(at, " ");
        WK_TRY(wk_wgsl_intern(program, at, length, &name));
        program->names.items[name].is_feature = true;
        at += length;
    }
    program->names.items[WK_WORD_TRUE].is_feature = true;
    program->names.items[WK_WORD_FALSE].is_feature = false;
    return WICK_OK;
}

void wk_wgsl_program_release(wk_wgsl_program *program) {
    wk_free(program->allocator, program->sources.items);
    wk_free(program->allocator, program->tokens.items);
    wk_free(program->allocator, program->declarations.items);
    wk_free(program->allocator, program->bindings.items);
    wk_free(program->allocator, program->paths.items);
    wk_free(program->allocator, program->names.items);
    wk_free(program->allocator, program->name_slots);
}

const wk_wgsl_binding *wk_wgsl_find_binding(const wk_wgsl_program *program, uint32_t source,
                                            uint32_t name) {
    for (uint32_t i = program->names.items[name].first_binding; i != WK_WGSL_NONE;) {
        const wk_wgsl_binding *binding = &program->bindings.items[i];
        if (binding->source == source)
            return binding;
        i = binding->next;
    }
    return NULL;
}

uint32_t wk_wgsl_source_of(const wk_wgsl_program *program, uint32_t token) {
    uint32_t source = (uint32_t)program->sources.count - 1;
    while (program->sources.items[source].first_token > token)
        source--;
    return source;
}

wick_status wk_wgsl_fail_at(const wk_wgsl_program *program, uint32_t token, const char *format,
                            ...) {
    char cause[sizeof program->err->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    const wk_wgsl_source *source = &program->sources.items[wk_wgsl_source_of(program, token)];
    return wk_wgsl_fail_in(source->name, source->module->text, program->tokens.items[token].line,
                           cause, program->err);
}

wick_status wk_wgsl_fail_in(const char *name, const char *text, uint32_t line, const char *cause,
                            wick_error *err) {
    for (uint32_t reached = 1; reached < line;) {
        size_t ending = wk_wgsl_line_ending(text);
        reached += ending > 0;
        text += ending > 0 ? ending : 1;
    }
    text +=
        strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0 ? strlen(BYTE_ORDER_MARK) : 0;
    text += strspn(text, " \t");
    size_t length = strcspn(text, "\r\n");
    return wk_break_rule(err, WICK_RULE_SHADER, "%s:%u: %s\n    %.*s", name, (unsigned)line, cause,
                         length < MAX_QUOTED ? (int)length : MAX_QUOTED, text);
}
