#include "io/svg/excerpt.h"

#include "io/text.h"
#include "io/values.h"

#include <stdlib.h>
#include <string.h>

#define WORK_PER_CHARACTER 20.0
#define MAX_GRADIENT_CHAIN 16

#define PLACEMENT                                                                                  \
    "x", "y", "width", "height", "transform", "viewBox", "preserveAspectRatio", "visibility"
#define GEOMETRY "d", "points", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"

typedef struct excerpt {
    wk_svg *svg;
    json_t *element;
    wk_svg_purpose purpose;
    WK_ARRAY(char) text;
} excerpt;

static void write_part(excerpt *out, const char *text, size_t length) {
    if (length > 0 && wk_svg_spend(out->svg, out->element, WORK_PER_CHARACTER * (double)length) &&
        wk_check_memory(out->svg->document.loader, WK_RESERVE(NULL, &out->text, length))) {
        memcpy(out->text.items + out->text.count, text, length);
        out->text.count += length;
    }
}

static void write_text(excerpt *out, const char *text) {
    write_part(out, text, strlen(text));
}

/* Plutosvg takes no quotes in a URL. Any other value ends at one, as it did when its effort was
 * estimated. */
static void write_attribute(excerpt *out, const char *name, const char *value) {
    if (!*value || strcmp(value, "inherit") == 0)
        return;
    write_text(out, " ");
    write_text(out, name);
    write_text(out, "=\"");
    for (; *value; value += strspn(value, "\"'")) {
        size_t length = strcspn(value, "\"'");
        write_part(out, value, length);
        value += length;
        if (*value && wk_find_name(WK_NAMES("id", "href", "fill", "stroke"), name) < 0)
            break;
    }
    write_text(out, "\"");
}

static void write_attributes(excerpt *out, const json_t *element, const char *const *names) {
    for (; *names; names++)
        write_attribute(out, *names, wk_svg_get(element, *names));
}

static void write_look(excerpt *out, const wk_svg_node *node) {
    if (out->purpose == WK_SVG_CLIP) {
        write_attribute(out, "fill-rule", wk_svg_get(node->element, "clip-rule"));
        return;
    }
    write_attributes(out, node->element,
                     WK_NAMES("color", "opacity", "fill", "fill-opacity", "fill-rule", "stroke",
                              "stroke-opacity", "stroke-width", "stroke-linecap", "stroke-linejoin",
                              "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset"));
}

/* The element that plutosvg knows in place of this one. */
static const char *tag_of(const json_t *element) {
    const char *name = wk_svg_get(element, WK_SVG_NAME);
    return strcmp(name, "use") == 0 || strcmp(name, "symbol") == 0 ? "svg" : name;
}

/* Links and switches are groups. So is a figure, to its own clip path. */
static const char *tag_around(const wk_svg_node *node, bool is_figure) {
    const char *tag = tag_of(node->element);
    return is_figure || strcmp(tag, "svg") == 0 ? tag : "g";
}

static void open_tags(excerpt *out, const wk_svg_node *node, const wk_svg_node *figure) {
    if (node->parent)
        open_tags(out, node->parent, figure);
    write_text(out, "<");
    write_text(out, tag_around(node, node == figure));
    write_attributes(out, node->element, WK_NAMES(PLACEMENT));
    if (node == figure)
        write_attributes(out, node->element, WK_NAMES(GEOMETRY));
    if (node == figure && out->purpose == WK_SVG_PAINT)
        write_attributes(out, node->element, WK_NAMES("href"));
    write_look(out, node);
    write_text(out, ">");
}

static void close_tag(excerpt *out, const char *tag) {
    write_text(out, "</");
    write_text(out, tag);
    write_text(out, ">");
}

static void write_gradients(excerpt *out, const char *reference) {
    const json_t *gradient = wk_svg_follow(out->svg, reference);
    const char *const *kinds = WK_NAMES("linearGradient", "radialGradient");
    for (int i = 0; i < MAX_GRADIENT_CHAIN && wk_find_name(kinds, tag_of(gradient)) >= 0; i++) {
        write_text(out, "<");
        write_text(out, tag_of(gradient));
        write_attributes(out, gradient,
                         WK_NAMES(GEOMETRY, "id", "href", "fx", "fy", "gradientUnits",
                                  "gradientTransform", "spreadMethod"));
        write_text(out, ">");
        const json_t *stops = json_object_get(gradient, WK_SVG_CHILDREN);
        for (size_t stop = 0; stop < json_array_size(stops); stop++) {
            const json_t *element = json_array_get(stops, stop);
            write_text(out, wk_svg_has(element, WK_SVG_NAME, "stop") ? "<stop" : "<desc");
            write_attributes(out, element, WK_NAMES("offset", "stop-color", "stop-opacity"));
            write_text(out, "/>");
        }
        close_tag(out, tag_of(gradient));
        gradient = wk_svg_follow(out->svg, wk_svg_get(gradient, "href"));
    }
}

plutosvg_document_t *wk_svg_excerpt(wk_svg *svg, const wk_svg_node *node, wk_svg_purpose purpose) {
    excerpt out = {.svg = svg, .element = node->element, .purpose = purpose};
    open_tags(&out, node, node);
    if (purpose == WK_SVG_PAINT) {
        write_gradients(&out, wk_svg_inherit(node, "fill"));
        write_gradients(&out, wk_svg_inherit(node, "stroke"));
    }
    for (const wk_svg_node *open = node; open; open = open->parent)
        close_tag(&out, tag_around(open, open == node));

    if (!wk_svg_ok(svg)) {
        free(out.text.items);
        return NULL;
    }
    plutosvg_document_t *document = plutosvg_document_load_from_data(
        out.text.items, (int)out.text.count, -1, -1, free, out.text.items);
    if (!document)
        wk_reject(wk_svg_place(svg, svg->document.root), "the page has no width or no height");
    return document;
}
