/* Conditions are the compiler's to decide. So a file is put in its place under any #if, and an
 * #include there that cannot be followed becomes an #error, which counts only if it is reached. */
#include "io/shader/include.h"

#include "io/shader/comments.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

#define MOST_DEPTH 32
#define MOST_FILES 4096
#define BLANKS " \t\f\v"

/* How far a file has shown itself to lie wholly within #ifndef X, #define X and #endif. */
typedef enum guard_state {
    GUARD_UNSEEN,
    GUARD_TESTED,
    GUARD_OPEN,
    GUARD_CLOSED,
    GUARD_NONE
} guard_state;

typedef struct open_file {
    const struct open_file *parent;
    const char *path;
    wk_file_id id;
    int depth;
    bool is_doubtful; /* It was included under a condition. */
    int conditions;   /* That are open in it now, with its guard. */
    guard_state guard;
    const char *guard_name;
    bool is_once;
} open_file;

typedef struct expansion {
    wk_shader_reader *reader;
    wk_pass_plan *plan;
    WK_ARRAY(wk_file_id) spent; /* Files that are sure to add nothing a second time. */
    WK_ARRAY(wk_file_id) once;  /* Those with #pragma once. */
    size_t bytes, file_count;
} expansion;

static void expand_file(expansion *job, open_file *file, const wk_line *cause);

static void add_text(expansion *job, wk_line line, char *text) {
    wk_add_piece(job->reader, &job->plan->pass, line.path, line.number, wk_own(job->reader, text));
}

static size_t find_id(const wk_file_id *ids, size_t count, wk_file_id id) {
    size_t index = 0;
    while (index < count && !wk_same_file(ids[index], id))
        index++;
    return index;
}

static bool is_under_condition(const open_file *file) {
    return file->is_doubtful || file->conditions > (file->guard == GUARD_OPEN);
}

const char *wk_follow_reference(wk_shader_reader *reader, wk_line line, const char *reference) {
    if (wk_starts_with(reference, "file://"))
        reference += strlen("file://");
    return wk_own(reader, wk_resolve_path(line.path, reference));
}

static void refuse(expansion *job, const open_file *file, wk_line line, const char *cause) {
    if (is_under_condition(file))
        add_text(job, line, wk_format("#error %s\n", cause));
    else
        wk_reject_line(job->reader->loader, line, "%s", cause);
}

static void list_chain(wk_text *text, const open_file *first, const open_file *last) {
    if (last != first)
        list_chain(text, first, last->parent);
    wk_append(text, "%s -> ", last->path + wk_folder_length(last->path));
}

static void include(expansion *job, const open_file *from, wk_line line, const char *path) {
    open_file file = {from, path, wk_identify(path), from->depth + 1,
                      .is_doubtful = is_under_condition(from)};
    const open_file *same = from;
    while (same && !wk_same_file(same->id, file.id))
        same = same->parent;
    if (find_id(job->spent.items, job->spent.count, file.id) < job->spent.count ||
        (same && (same->is_once || same->guard == GUARD_OPEN)))
        return;

    wk_text cause = {0};
    if (!wk_file_exists(path)) {
        wk_watch(job->reader, path);
        wk_append(&cause, "cannot include %s: there is no such file", path);
    } else if (same) {
        wk_append(&cause, "the includes form a cycle: ");
        list_chain(&cause, same, from);
        wk_append(&cause, "%s", path + wk_folder_length(path));
    } else if (file.depth > MOST_DEPTH) {
        wk_append(&cause, "includes may be nested %d deep, and this is deeper", MOST_DEPTH);
    }
    if (cause.length > 0)
        refuse(job, from, line, cause.chars);
    else if (++job->file_count > MOST_FILES)
        wk_reject_line(job->reader->loader, line, "a pass may follow %d includes, and this is more",
                       MOST_FILES);
    else
        expand_file(job, &file, &line);
}

static void read_include(expansion *job, const open_file *file, wk_line line, const char *at) {
    if (*at == '<') {
        refuse(job, file, line, "expected a path in double quotes: there are no system headers");
        return;
    }
    const char *reference = wk_read_quoted(job->reader, line, at);
    const char *path = reference ? wk_follow_reference(job->reader, line, reference) : NULL;
    if (path)
        include(job, file, line, path);
}

/* Puts the rest of the file within a guard, which its end closes. */
static void start_once(expansion *job, open_file *file, wk_line line) {
    size_t index = find_id(job->once.items, job->once.count, file->id);
    if (index == job->once.count)
        wk_check_memory(job->reader->loader, WK_PUSH(NULL, &job->once, file->id));
    add_text(job, line, wk_format("#ifndef WICK_ONCE_%zu\n#define WICK_ONCE_%zu\n", index, index));
    file->is_once = true;
}

/* The macro of "ifndef X" or "if !defined(X)", or NULL. */
static const char *find_negated(const char *at) {
    if (wk_take_word(&at, "ifndef"))
        return at;
    if (!wk_take_word(&at, "if") || !wk_take_word(&at, "!") || !wk_take_word(&at, "defined"))
        return NULL;
    wk_take_word(&at, "(");
    const char *rest = at + wk_name_length(at);
    return rest[strspn(rest, BLANKS ")")] == '\0' ? at : NULL;
}

static bool defines(const char *at, const char *name) {
    size_t length = wk_name_length(name);
    return wk_take_word(&at, "define") && wk_name_length(at) == length &&
           strncmp(at, name, length) == 0;
}

/* `at` is a directive's name, or "" for a line of code. */
static void track_conditions(open_file *file, const char *at) {
    if (file->guard == GUARD_UNSEEN) {
        file->guard_name = find_negated(at);
        file->guard = file->guard_name ? GUARD_TESTED : GUARD_NONE;
    } else if (file->guard == GUARD_TESTED) {
        file->guard = defines(at, file->guard_name) ? GUARD_OPEN : GUARD_NONE;
    } else if (file->guard == GUARD_CLOSED) {
        file->guard = GUARD_NONE;
    }

    bool ends_guard = file->guard == GUARD_OPEN && file->conditions == 1;
    if (wk_take_word(&at, "if") || wk_take_word(&at, "ifdef") || wk_take_word(&at, "ifndef")) {
        file->conditions++;
    } else if (wk_take_word(&at, "endif")) {
        file->conditions--;
        file->guard = ends_guard ? GUARD_CLOSED : file->guard;
    } else if (ends_guard && (wk_take_word(&at, "else") || wk_take_word(&at, "elif"))) {
        file->guard = GUARD_NONE;
    }
}

static bool is_pragma_once(const char *at) {
    return wk_take_word(&at, "pragma") && wk_take_word(&at, "once");
}

/* Moves a place on to the line that holds `to`. */
static wk_line advance(wk_line line, const char *to) {
    for (const char *c = line.text; c < to; c++)
        if (*c == '\n')
            line = (wk_line){line.path, line.number + 1, c + 1};
    return line;
}

static void add_span(expansion *job, wk_line from, const char *to) {
    if (to > from.text)
        add_text(job, from, wk_format("%.*s", (int)(to - from.text), from.text));
}

static void follow(expansion *job, open_file *file, wk_line line, const char *at) {
    if (wk_take_word(&at, "include"))
        read_include(job, file, line, at);
    else if (!is_pragma_once(at))
        wk_follow_directive(job->reader, job->plan, line, at);
    else if (!file->is_once && file->conditions == 0)
        start_once(job, file, line);
}

/* `bare` is a copy of the text with blank comments, which this cuts into lines. */
static void expand_text(expansion *job, open_file *file, const char *text, char *bare) {
    wk_line unsent = {file->path, 1, text};
    for (size_t start = 0, end = 0; text[start] && wk_ok(job->reader->loader); start = end) {
        size_t length = strcspn(bare + start, "\n");
        end = start + length + (bare[start + length] == '\n');
        bare[start + length] = '\0';
        const char *first = bare + start + strspn(bare + start, BLANKS);
        const char *name = *first == '#' ? first + 1 + strspn(first + 1, BLANKS) : "";
        if (*first)
            track_conditions(file, name);
        const char *word = name;
        if (!wk_take_word(&word, "include") && !is_pragma_once(name) && !wk_is_directive(name))
            continue;
        add_span(job, unsent, text + start);
        wk_line line = advance(unsent, text + (first - bare));
        follow(job, file, line, name);
        unsent = advance(line, text + end);
        unsent.text = text + end;
    }
    const char *end = text + strlen(text);
    add_span(job, unsent, end);
    if (file->is_once)
        add_text(job, advance(unsent, end), wk_format("#endif\n"));
}

static void expand_file(expansion *job, open_file *file, const wk_line *cause) {
    wk_loader *loader = job->reader->loader;
    const char *text = wk_read_source(job->reader, file->path, &job->bytes);
    if (cause)
        wk_blame_line(loader, *cause);
    char *bare = text ? wk_format("%s", text) : NULL;
    if (!wk_check_memory(loader, bare != NULL))
        return;
    wk_blank_comments(bare);
    expand_text(job, file, text, bare);
    free(bare);
    if (!file->is_doubtful && (file->is_once || file->guard == GUARD_CLOSED))
        wk_check_memory(loader, WK_PUSH(NULL, &job->spent, file->id));
}

void wk_plan_pass(wk_shader_reader *reader, const char *path, const wk_line *cause,
                  wk_pass_plan *plan) {
    expansion job = {.reader = reader, .plan = plan};
    expand_file(&job, &(open_file){.path = path, .id = wk_identify(path)}, cause);
    if (plan->pass.pieces.count == 0) /* The compiler's message needs a name. */
        wk_add_piece(reader, &plan->pass, path, 1, "");
    free(job.spent.items);
    free(job.once.items);
}
