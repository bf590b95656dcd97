/* An SVG file as a tree. Each element is a JSON object of its attributes, with its name, line and
 * children under keys that no attribute can have. */
#ifndef WK_IO_SVG_TREE_H
#define WK_IO_SVG_TREE_H

#include "io/document.h"

#define WK_SVG_MAX_ELEMENTS 250000
#define WK_SVG_MAX_DEPTH 200
#define WK_SVG_BLANKS " \t\r\n"

#define WK_SVG_NAME "#name"
#define WK_SVG_CHILDREN "#children"

typedef struct wk_svg {
    wk_document document;
    json_t *ids;
    WK_ARRAY(char) style_sheet; /* Of every style element together. */
    size_t bytes_left;          /* For attributes. */
    double work;
} wk_svg;

/* A failure goes to the loader. The tree needs releasing either way. */
bool wk_svg_parse(wk_svg *svg, wk_loader *loader, const char *path);
void wk_svg_release(wk_svg *svg);

static inline bool wk_svg_ok(const wk_svg *svg) {
    return wk_ok(svg->document.loader);
}

/* For wk_reject and wk_keep_shape, which blame its line. */
static inline wk_node wk_svg_place(const wk_svg *svg, json_t *element) {
    return (wk_node){.document = &svg->document, .value = element};
}

/* An empty string if the attribute is missing. */
const char *wk_svg_get(const json_t *element, const char *attribute);
void wk_svg_set(wk_svg *svg, json_t *element, const char *attribute, const char *value);

bool wk_svg_has(const json_t *element, const char *attribute, const char *value);

/* The element that "#id" or "url(#id)" names, or NULL. */
json_t *wk_svg_follow(const wk_svg *svg, const char *reference);

/* A small file can ask for hours of drawing. This adds to an estimate of the effort, in which
 * filling a pixel counts as 1, and fails the load once that is too high. */
bool wk_svg_spend(wk_svg *svg, json_t *element, double work);

/* Notes something that cannot be drawn, such as "text". */
void wk_svg_leave_out(wk_svg *svg, const char *what);

#endif
