/* Reads a line number and a cause out of a compiler's message. Tint writes
 *
 *     :3:9 error: unresolved value 'x'
 *
 * and naga draws an excerpt, with labels under it and notes after it:
 *
 *     Shader validation error: Function [0] 'f' is invalid
 *       ┌─ wgsl:1:1
 *     1 │ ╭ fn f() -> u32 {
 *     2 │ │ return 1.0f;
 *       │ │        ^^^^ naga::ir::Expression [0]
 *     3 │ │ }
 *       │ ╰─^ naga::ir::Function [0]
 *       = The `return` value does not match the declared return type
 */
#include "wgsl/program.h"
#include "wgsl/shader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The corners of a span over several lines. */
#define SPAN_START "\xe2\x95\xad"
#define SPAN_END "\xe2\x95\xb0"

typedef struct diagnosis {
    unsigned long line; /* In the linked text. */
    char cause[640];
} diagnosis;

static int line_length(const char *text) {
    size_t length = strcspn(text, "\r\n");
    return length < 400 ? (int)length : 400;
}

/* Adds the rest of a line to the cause. */
static void add_cause(diagnosis *found, const char *text) {
    size_t used = strlen(found->cause);
    text += strspn(text, " ");
    if (line_length(text) > 0)
        snprintf(found->cause + used, sizeof found->cause - used, "%s%.*s", used > 0 ? ": " : "",
                 line_length(text), text);
}

/* Finds ":LINE:COLUMN" followed by `after`, and returns what comes next, or NULL. */
static const char *find_place(const char *message, const char *after, unsigned long *line) {
    const char *digits = "0123456789";
    for (const char *at = strchr(message, ':'); at; at = strchr(at + 1, ':')) {
        const char *middle = at + 1 + strspn(at + 1, digits);
        if (middle == at + 1 || *middle != ':')
            continue;
        const char *end = middle + 1 + strspn(middle + 1, digits);
        if (end > middle + 1 && strncmp(end, after, strlen(after)) == 0) {
            *line = strtoul(at + 1, NULL, 10);
            return end + strlen(after);
        }
    }
    return NULL;
}

static bool read_tint(const char *message, diagnosis *found) {
    const char *cause = find_place(message, " error: ", &found->line);
    if (cause)
        add_cause(found, cause);
    return cause != NULL;
}

/* Spans nest, from the function inwards, so the last one to start is the fault's. */
static void read_naga_row(const char *row, unsigned long *shown_line, diagnosis *found) {
    if (*row == '=') {
        add_cause(found, row + 1);
        return;
    }
    bool is_source = *row >= '0' && *row <= '9';
    if (is_source)
        *shown_line = strtoul(row, NULL, 10);
    const char *carets = is_source ? NULL : strchr(row, '^');
    if (strstr(row, SPAN_START) || (carets && !strstr(row, SPAN_END)))
        found->line = *shown_line;

    const char *label = carets ? carets + strspn(carets, "^ ") : "";
    if (!strstr(label, "naga::") && !strstr(found->cause, label))
        add_cause(found, label);
}

static bool read_naga(const char *message, diagnosis *found) {
    const char *row = find_place(message, "\n", &found->line);
    if (!row)
        return false;
    const char *headline = strstr(message, "error: ");
    if (headline && headline < row)
        add_cause(found, headline + strlen("error: "));

    unsigned long shown_line = found->line;
    while (*row) {
        char text[512];
        snprintf(text, sizeof text, "%.*s", line_length(row), row);
        read_naga_row(text + strspn(text, " "), &shown_line, found);
        row += strcspn(row, "\n");
        row += *row == '\n';
    }
    return true;
}

/* wgpu-native gives a heading, the call that failed, and then a chain of causes. */
static void read_causes(const char *message, diagnosis *found) {
    const char *call = strstr(message, "In wgpu");
    for (const char *row = call ? strchr(call, '\n') : message; row; row = strchr(row, '\n')) {
        row += *row == '\n';
        add_cause(found, row);
    }
}

wick_status wk_wgsl_explain_unplaced(const char *name, const char *message, wick_error *err) {
    diagnosis found = {0};
    read_causes(message, &found);
    return wk_break_rule(err, WICK_RULE_SHADER, "%s: %s", name, found.cause);
}

static wick_status report(const wk_wgsl_shader *shader, const diagnosis *found, wick_error *err) {
    wk_wgsl_origin origin = shader->origins.items[found->line - 1];
    const char *path = shader->files.items + origin.file;
    return wk_wgsl_fail_in(path, path + strlen(path) + 1, origin.line, found->cause, err);
}

wick_status wk_wgsl_explain(const wk_wgsl_shader *shader, const char *message, wick_error *err) {
    diagnosis found = {0};
    bool has_place = read_tint(message, &found) || read_naga(message, &found);
    if (!has_place || found.line == 0 || found.line > shader->origins.count)
        return wk_wgsl_explain_unplaced(shader->files.items, message, err);
    return report(shader, &found, err);
}

wick_status wk_wgsl_explain_pipeline(const wk_wgsl_shader *shader, const char *entry,
                                     const char *message, wick_error *err) {
    const char *binding = strstr(message, "binding: ");
    char declaration[WK_WGSL_MAX_NAME + 16];
    if (binding)
        snprintf(declaration, sizeof declaration, "@binding(%lu)",
                 strtoul(binding + strlen("binding: "), NULL, 10));
    else
        snprintf(declaration, sizeof declaration, "fn %s(", entry);
    const char *place = strstr(shader->text.items, declaration);
    if (!place)
        return wk_wgsl_explain(shader, message, err);

    diagnosis found = {.line = 1};
    for (const char *at = shader->text.items; at < place; at++)
        found.line += *at == '\n';
    read_causes(message, &found);
    return report(shader, &found, err);
}
