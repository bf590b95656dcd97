#include "io/document.h"

#include "io/file.h"
#include "io/surrogates.h"
#include "io/text.h"
#include "io/tiled/xml.h"
#include "io/values.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Names the slips that come from typing or pasting JSON. The position follows the bad token. */
static const char *explain_json(const char *text, const json_error_t *error) {
    if (json_error_code(error) == json_error_null_character)
        return "a string may not hold the character \\u0000";
    size_t read = (size_t)error->position;
    if (read == 0 || json_error_code(error) != json_error_invalid_syntax)
        return error->text;
    char last = text[--read];
    if (last == '/')
        return "comments are not allowed";
    if (last == '`' && read == 0)
        return "remove the Markdown fence around it";
    while (read > 0 && strchr(" \t\r\n", text[read - 1]))
        read--;
    if ((last == ']' || last == '}') && read > 0 && text[read - 1] == ',')
        return "a comma is not allowed after the last item";
    return error->text;
}

/* Jansson gives no cause when it runs out of memory, or a wrong one. */
bool wk_decode_json(const char *text, size_t size, size_t flags, json_t **out,
                    json_error_t *error) {
    errno = 0;
    *out = json_loadb(text, size, flags, error);
    return *out || errno != ENOMEM;
}

static json_t *parse_json(const char *path, wk_bytes file, size_t flags, wick_error *err) {
    const char *text = (const char *)file.data;
    if (file.size >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0)) {
        wk_fail(err, WICK_BAD_FILE, "%s:1: the file is UTF-16; save it as UTF-8", path);
        return NULL;
    }
    size_t mark = file.size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    wk_replace_lone_surrogates(file);
    json_error_t error;
    json_t *root = NULL;
    if (!wk_decode_json(text + mark, file.size - mark, flags, &root, &error))
        wk_out_of_memory(err);
    else if (!root)
        wk_fail(err, WICK_BAD_FILE, "%s:%d:%d: invalid JSON: %s", path, error.line, error.column,
                explain_json(text + mark, &error));
    return root;
}

static void parse(wk_document *document) {
    wk_loader *loader = document->loader;
    const char *path = document->path;
    wk_bytes file;
    if (wk_read_file(path, WICK_MAX_SCENE_TEXT - loader->text_size, &file, &loader->error))
        return;
    loader->text_size += file.size;
    loader->reads_left += (uint64_t)WK_READS_PER_BYTE * file.size;
    document->is_xml = wk_has_extension(path, WK_NAMES(".tmx", ".tsx", ".tx", ".xml"));
    document->root = document->is_xml
                         ? wk_parse_tiled_xml(path, file, &loader->error)
                         : parse_json(path, file, JSON_REJECT_DUPLICATES, &loader->error);
    free(file.data);
    wk_note_file(loader, path);
}

void wk_free_document(wk_document *document) {
    if (!document)
        return;
    json_decref(document->root);
    free(document->path);
    free(document);
}

/* It has no root yet. NULL if memory ran out. */
static wk_document *append_document(wk_loader *loader, const char *path) {
    wk_document *document = malloc(sizeof *document);
    if (document)
        *document = (wk_document){.loader = loader, .path = wk_format("%s", path)};
    if (document && document->path && WK_PUSH(NULL, &loader->documents, document))
        return document;
    wk_check_memory(loader, false);
    wk_free_document(document);
    return NULL;
}

static bool find_root(const wk_loader *loader, size_t index, wk_node *root) {
    if (!wk_ok(loader))
        return false;
    const wk_document *document = loader->documents.items[index];
    *root = (wk_node){.document = document, .value = document->root};
    return true;
}

bool wk_load_document(wk_loader *loader, const char *path, wk_node *root) {
    size_t index = loader->documents.count;
    if (wk_ok(loader) && !wk_look_up(loader, loader->document_indices, path, &index) &&
        append_document(loader, path))
        parse(loader->documents.items[index]);
    return find_root(loader, index, root);
}

bool wk_parse_document(wk_loader *loader, const char *path, wk_bytes text, size_t flags,
                       wk_node *root) {
    wk_document *document = append_document(loader, path);
    loader->reads_left += (uint64_t)WK_READS_PER_BYTE * text.size;
    if (document)
        document->root = parse_json(path, text, flags, &loader->error);
    wk_note_file(loader, path);
    return find_root(loader, loader->documents.count - 1, root);
}

typedef struct place {
    wk_text path;
    json_int_t line;
} place;

static void step_into(place *at, json_t *container, const char *key, size_t index) {
    json_t *line = json_object_get(container, WK_LINE_KEY);
    if (line)
        at->line = json_integer_value(line);
    if (key)
        wk_append(&at->path, "%s%s", at->path.length > 0 ? "." : "", key);
    else
        wk_append(&at->path, "[%zu]", index);
}

/* Nodes carry no path, which keeps them cheap: the one that fails is searched for instead. The
 * steps come out last first. The parsers limit the depth. */
typedef WK_ARRAY(wk_node) trail;

static bool find_trail(json_t *from, const json_t *target, trail *steps) {
    if (from == target)
        return true;
    const char *key = NULL;
    size_t index = 0;
    json_t *child = NULL;
    json_object_foreach(from, key, child) {
        if (find_trail(child, target, steps))
            return WK_PUSH(NULL, steps, (wk_node){.parent = from, .key = key});
    }
    json_array_foreach(from, index, child) {
        if (find_trail(child, target, steps))
            return WK_PUSH(NULL, steps, (wk_node){.parent = from, .index = index});
    }
    return false;
}

static place locate(wk_node node) {
    place at = {0};
    trail steps = {0};
    if (node.parent && find_trail(node.document->root, node.parent, &steps)) {
        for (size_t i = steps.count; i > 0; i--) {
            wk_node step = steps.items[i - 1];
            step_into(&at, step.parent, step.key, step.index);
        }
        step_into(&at, node.parent, node.key, node.index);
    }
    free(steps.items);
    json_t *own_line = json_object_get(node.value, WK_LINE_KEY);
    if (own_line)
        at.line = json_integer_value(own_line);
    return at;
}

static void blame(wk_node node, wick_status status, const char *cause) {
    const wk_document *document = node.document;
    place at = locate(node);
    wk_text where = {0};
    if (document->is_xml) {
        wk_append(&where, ":%lld", (long long)at.line);
        if (node.key && !json_is_object(node.value) && !json_is_array(node.value))
            wk_append(&where, ": %s", node.key);
    } else if (at.path.length > 0) {
        wk_append(&where, ": %s", at.path.chars);
    }
    wk_fail(&document->loader->error, status, "%s%s: %s", document->path, where.chars, cause);
}

void wk_reject(wk_node node, const char *format, ...) {
    if (!wk_reading(node))
        return;
    wick_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    blame(node, WICK_BAD_FILE, cause.message);
}

void wk_blame(wk_node node, const wick_error *cause) {
    if (wk_reading(node))
        blame(node, cause->status, cause->message);
}

char *wk_start_following(const wk_document *base, wk_node node) {
    const char *reference = wk_string(wk_required(node), "");
    if (!*reference)
        wk_reject(node, "the path is empty");
    if (!wk_reading(node))
        return NULL;
    char *path = wk_resolve_path(base->path, reference);
    wk_check_memory(node.document->loader, path != NULL);
    return path;
}

void wk_finish_following(wk_node node, char *path) {
    free(path);
    if (wk_reading(node))
        return;
    wick_error cause = node.document->loader->error;
    blame(node, cause.status, cause.message);
}

wk_node wk_follow_document(wk_node path) {
    wk_node root = {.document = path.document};
    char *resolved = wk_start_following(path.document, path);
    if (resolved) {
        wk_load_document(path.document->loader, resolved, &root);
        wk_finish_following(path, resolved);
    }
    return root;
}

size_t wk_follow_image(wk_node path, wk_image_options options) {
    return wk_follow_image_from(path.document, path, options);
}

size_t wk_follow_image_from(const wk_document *base, wk_node path, wk_image_options options) {
    size_t index = 0;
    char *resolved = wk_start_following(base, path);
    if (resolved) {
        index = wk_load_image(path.document->loader, resolved, options);
        wk_finish_following(path, resolved);
    }
    return index;
}
