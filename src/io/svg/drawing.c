#include "io/svg/drawing.h"

#include "io/svg/style.h"
#include "io/text.h"
#include "io/values.h"

#include <stdlib.h>
#include <string.h>

#define WORK_PER_ATTRIBUTE 50.0
#define WORK_PER_CHARACTER 10.0

/* What an element takes from those around it. */
typedef struct setting {
    wk_svg_figure figure;
    size_t depth;
    bool is_clip;
} setting;

static void add_element(wk_svg_drawing *drawing, json_t *element, setting around);

static bool is_one_of(const json_t *element, const char *const *names) {
    return wk_find_name(names, wk_svg_get(element, WK_SVG_NAME)) >= 0;
}

static bool uses(const json_t *element, const char *attribute) {
    return *wk_svg_get(element, attribute) && !wk_svg_has(element, attribute, "none");
}

const char *wk_svg_inherit(const wk_svg_node *node, const char *attribute) {
    for (; node; node = node->parent)
        if (*wk_svg_get(node->element, attribute) &&
            !wk_svg_has(node->element, attribute, "inherit"))
            return wk_svg_get(node->element, attribute);
    return "";
}

static void warn_of_effects(wk_svg *svg, const json_t *element) {
    if (uses(element, "filter"))
        wk_svg_leave_out(svg, "filters, such as blur and drop shadows");
    if (uses(element, "mask"))
        wk_svg_leave_out(svg, "masks");
    if (uses(element, "marker") || uses(element, "marker-start") || uses(element, "marker-mid") ||
        uses(element, "marker-end"))
        wk_svg_leave_out(svg, "markers, such as arrowheads; convert them to paths");
    if (uses(element, "mix-blend-mode") && !wk_svg_has(element, "mix-blend-mode", "normal"))
        wk_svg_leave_out(svg, "blend modes");
    for (const char *const *paint = WK_NAMES("fill", "stroke"); *paint; paint++) {
        const json_t *server = wk_svg_follow(svg, wk_svg_get(element, *paint));
        if (server && !is_one_of(server, WK_NAMES("linearGradient", "radialGradient")))
            wk_svg_leave_out(svg, "patterns and mesh gradients");
    }
}

/* Each clone reads its attributes again. */
static void charge_attributes(wk_svg *svg, json_t *element) {
    double work = 0;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(element, name, value) {
        work += WORK_PER_ATTRIBUTE + WORK_PER_CHARACTER * (double)json_string_length(value);
    }
    wk_svg_spend(svg, element, work);
}

/* Moves `around` into a new node. */
static wk_svg_node *enter(wk_svg_drawing *drawing, json_t *element, setting *around) {
    wk_node place = wk_svg_place(&drawing->svg, element);
    for (const wk_svg_node *outer = around->figure.node; outer; outer = outer->parent)
        if (outer->element == element)
            wk_reject(place, "<%s id=\"%s\"> contains a clone of itself",
                      wk_svg_get(element, WK_SVG_NAME), wk_svg_get(element, "id"));
    if (++around->depth > WK_SVG_MAX_DEPTH / 2)
        wk_reject(place, "groups and clones pass the limit of %d deep", WK_SVG_MAX_DEPTH / 2);
    if (drawing->nodes.count == WK_SVG_MAX_ELEMENTS)
        wk_reject(place, "with its clones, the drawing passes the limit of %d elements",
                  WK_SVG_MAX_ELEMENTS);
    charge_attributes(&drawing->svg, element);
    wk_svg_node *node = wk_reading(place) ? malloc(sizeof *node) : NULL;
    if (!node || !WK_PUSH(NULL, &drawing->nodes, node)) {
        wk_check_memory(place.document->loader, false);
        free(node);
        return NULL;
    }
    *node = (wk_svg_node){.element = element, .parent = around->figure.node};
    around->figure.node = node;
    return node;
}

static void add_children(wk_svg_drawing *drawing, json_t *element, setting around) {
    const json_t *children = json_object_get(element, WK_SVG_CHILDREN);
    bool is_switch = wk_svg_has(element, WK_SVG_NAME, "switch");
    for (size_t i = 0; i < json_array_size(children); i++) {
        json_t *child = json_array_get(children, i);
        if (!wk_svg_spend(&drawing->svg, child, 1000))
            return;
        if (is_switch && is_one_of(child, WK_NAMES("foreignObject", "title", "desc")))
            continue;
        if (!wk_svg_has(child, WK_SVG_NAME, "symbol"))
            add_element(drawing, child, around);
        if (is_switch)
            return;
    }
}

static void add_clip(wk_svg_drawing *drawing, wk_svg_node *node, setting around) {
    json_t *clip = wk_svg_follow(&drawing->svg, wk_svg_get(node->element, "clip-path"));
    if (around.is_clip || !wk_svg_has(clip, WK_SVG_NAME, "clipPath") ||
        wk_svg_has(clip, "clipPathUnits", "objectBoundingBox")) {
        wk_svg_leave_out(&drawing->svg, "clip paths that are nested, missing or relative");
        return;
    }
    around.is_clip = node->is_clipped = true;
    node->first_clip = drawing->clips.count;
    if (enter(drawing, clip, &around))
        add_children(drawing, clip, around);
    node->clip_end = drawing->clips.count;
}

static void add_clone(wk_svg_drawing *drawing, json_t *use, setting around) {
    json_t *original = wk_svg_follow(&drawing->svg, wk_svg_get(use, "href"));
    if (original)
        add_element(drawing, original, around);
    else
        wk_svg_leave_out(&drawing->svg, "clones of what is not in the file");
}

static bool is_drawn(wk_svg *svg, const json_t *element) {
    if (wk_svg_has(element, "display", "none"))
        return false;
    if (is_one_of(element, WK_NAMES("text", "flowRoot", "foreignObject")))
        wk_svg_leave_out(svg, "text; convert it to paths");
    if (wk_svg_has(element, WK_SVG_NAME, "image")) {
        const char *source = wk_svg_get(element, "href");
        if (wk_starts_with(source, "data:image/png;base64,") ||
            wk_starts_with(source, "data:image/jpeg;base64,") ||
            wk_starts_with(source, "data:image/jpg;base64,"))
            return true;
        wk_svg_leave_out(svg, "images other than embedded PNG and JPEG");
    }
    return is_one_of(element, WK_NAMES("svg", "g", "a", "switch", "use", "symbol", "path", "rect",
                                       "circle", "ellipse", "line", "polyline", "polygon"));
}

static void add_element(wk_svg_drawing *drawing, json_t *element, setting around) {
    wk_svg *svg = &drawing->svg;
    wk_svg_node *node = is_drawn(svg, element) ? enter(drawing, element, &around) : NULL;
    if (!node)
        return;
    warn_of_effects(svg, element);
    around.figure.marks = wk_svg_read_marks(svg, element, around.figure.marks);
    drawing->is_day |= around.figure.marks.is_day;
    if (uses(element, "clip-path"))
        add_clip(drawing, node, around);

    wk_svg_figures *list = around.is_clip ? &drawing->clips : &drawing->figures;
    if (wk_svg_has(element, WK_SVG_NAME, "use"))
        add_clone(drawing, element, around);
    else if (is_one_of(element, WK_NAMES("svg", "g", "a", "switch", "symbol")))
        add_children(drawing, element, around);
    else
        wk_check_memory(svg->document.loader, WK_PUSH(NULL, list, around.figure));
}

bool wk_svg_read(wk_svg_drawing *drawing, wk_loader *loader, const char *path) {
    *drawing = (wk_svg_drawing){0};
    if (!wk_svg_parse(&drawing->svg, loader, path))
        return false;
    wk_svg_apply_styles(&drawing->svg);
    add_element(drawing, drawing->svg.document.root, (setting){0});
    return wk_ok(loader);
}

void wk_svg_release_drawing(wk_svg_drawing *drawing) {
    for (size_t i = 0; i < drawing->nodes.count; i++)
        free(drawing->nodes.items[i]);
    free((void *)drawing->nodes.items);
    free(drawing->figures.items);
    free(drawing->clips.items);
    wk_svg_release(&drawing->svg);
}
