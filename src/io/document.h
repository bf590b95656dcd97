/* A JSON or XML file as a tree of values that know where they came from. */
#ifndef WK_IO_DOCUMENT_H
#define WK_IO_DOCUMENT_H

#include "io/file.h"
#include "io/loader.h"

/* In a tree made from XML, objects hold their line under this key. */
#define WK_LINE_KEY "#line"

struct wk_document {
    wk_loader *loader;
    char *path;
    json_t *root;
    bool is_xml;
};

/* A place in a document. Its value is NULL if nothing is there. */
typedef struct wk_node {
    const wk_document *document;
    json_t *value;
    json_t *parent;
    const char *key; /* NULL in an array. */
    size_t index;
} wk_node;

/* The root of a file, read as XML or JSON by its extension. Valid until loading ends. If this
 * fails, it returns false and leaves *root alone. */
bool wk_load_document(wk_loader *loader, const char *path, wk_node *root);
void wk_free_document(wk_document *document);

/* The same for JSON that has been read from `path` already. The flags are json_loadb's. The text
 * may be changed. */
bool wk_parse_document(wk_loader *loader, const char *path, wk_bytes text, size_t flags,
                       wk_node *root);

/* As json_loadb, but returns false if memory ran out. Otherwise, *out is NULL for invalid text. */
bool wk_decode_json(const char *text, size_t size, size_t flags, json_t **out, json_error_t *error);

/* Fails the load, with a message that starts with the node's file and place. */
void wk_reject(wk_node node, const char *format, ...) WK_PRINTF(2);
void wk_blame(wk_node node, const wick_error *cause);

/* Follow a path in a document. A failure names both the place and the file that it leads to. */
wk_node wk_follow_document(wk_node path);
size_t wk_follow_image(wk_node path, wk_image_options options);

/* For a path that is relative to another file than the one that holds it. */
size_t wk_follow_image_from(const wk_document *base, wk_node path, wk_image_options options);

/* These go around the reading of any other kind of file. The first gives its path, or NULL once
 * loading has failed. The second frees that, and puts the place before any failure since. */
char *wk_start_following(const wk_document *base, wk_node node);
void wk_finish_following(wk_node node, char *path);

static inline bool wk_reading(wk_node node) {
    return wk_ok(node.document->loader);
}

#endif
