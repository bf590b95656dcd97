/* What all elements share, and telling their kinds apart. */
#include "io/excalidraw/elements.h"

#include "io/text.h"

#include <float.h>
#include <plutovg.h>

#define LONGEST_COLOR 128
#define LOOP_GAP 8
#define DEFAULT_LINE_WIDTH 2
#define THINNEST_LINE 0.01
#define WIDEST_LINE 1e5 /* Freehand is eight times as wide. */
#define ANY_NUMBER ((wk_range){-DBL_MAX, DBL_MAX})

static const wick_color black = {0, 0, 0, 0};
static const wick_color default_ink = {0x1e, 0x1e, 0x1e, 0};
static const wick_color clear = {0, 0, 0, UINT8_MAX};

static uint8_t to_byte(float share) {
    return (uint8_t)lround(wk_clamp(share, 0, 1) * UINT8_MAX);
}

wick_color wk_css_color(wk_sketch *sketch, wk_node node, wick_color fallback) {
    const char *text = wk_string(node, "");
    size_t length = strlen(text);
    if (length == 0)
        return fallback;
    plutovg_color_t color;
    if (length <= LONGEST_COLOR && plutovg_color_parse(&color, text, (int)length) == (int)length)
        return (wick_color){to_byte(color.r), to_byte(color.g), to_byte(color.b),
                            to_byte(1 - color.a)};
    sketch->omitted[WK_OMITTED_COLOR]++;
    return fallback;
}

bool wk_is_rounded(const wk_element *element) {
    return wk_optional(element->node, "roundness").value ||
           strcmp(wk_string(wk_optional(element->node, "strokeSharpness"), ""), "round") == 0;
}

bool wk_is_lost_point(const json_t *point) {
    return json_is_null(point) || json_is_null(json_array_get(point, 0)) ||
           json_is_null(json_array_get(point, 1));
}

wk_path wk_read_points(const wk_element *element) {
    wk_node list = wk_optional(element->node, "points");
    size_t count = wk_length(list);
    wk_path path = wk_new_path(element);
    for (size_t i = 0; i < count && wk_reading(list); i++) {
        /* Some early files have a third number. */
        wk_node point = wk_item(list, i);
        if (wk_is_lost_point(point.value))
            continue;
        if (json_array_size(point.value) < 2)
            wk_reject_type(point, "[x, y]");
        double x = wk_number(wk_item(point, 0), WK_POSITIONS, 0);
        wk_line_to(&path, wk_at(x, wk_number(wk_item(point, 1), WK_POSITIONS, 0)));
    }
    return path;
}

bool wk_is_loop(const wk_points *points) {
    return points->count >= 3 &&
           wk_distance(points->items[0], points->items[points->count - 1]) <= LOOP_GAP;
}

void wk_pivot_on(wk_element *element, const wk_points *points) {
    wick_area area = wk_area_of(points->items, points->count);
    element->pivot = wk_at((area.low.x + area.high.x) / 2, (area.low.y + area.high.y) / 2);
}

static wick_place read_pair(wk_node node, const char *x, const char *y) {
    wick_place pair;
    pair.x = wk_number(wk_optional(node, x), WK_POSITIONS, 0);
    pair.y = wk_number(wk_optional(node, y), WK_POSITIONS, 0);
    return pair;
}

/* A name that is not in the list is counted, and gives `unknown`. */
static int read_style(wk_sketch *sketch, wk_node node, const char *const *names, int unknown) {
    const char *name = wk_string(node, "");
    int index = *name ? wk_find_name(names, name) : 0;
    sketch->omitted[WK_OMITTED_STYLE] += index < 0;
    return index >= 0 ? index : unknown;
}

static double read_opacity(wk_node node) {
    return wk_clamp(wk_number(wk_optional(node, "opacity"), ANY_NUMBER, 100) / 100, 0, 1);
}

static bool is_deleted(wk_node node) {
    return wk_bool(wk_optional(node, "isDeleted"), false);
}

/* `frames` holds the frames' opacities by id. */
static wk_element read_element(wk_sketch *sketch, wk_node node, const json_t *frames) {
    wk_element element = {.sketch = sketch, .node = node};
    element.position = read_pair(node, "x", "y");
    element.size = read_pair(node, "width", "height");
    element.angle = wk_number(wk_optional(node, "angle"), WK_POSITIONS, 0);
    double width = wk_number(wk_optional(node, "strokeWidth"), (wk_range){0, WIDEST_LINE}, 0);
    element.line_width = width > 0 ? fmax(width, THINNEST_LINE) : DEFAULT_LINE_WIDTH;
    const json_t *frame = json_object_get(frames, wk_string(wk_optional(node, "frameId"), ""));
    element.opacity = read_opacity(node) * (frame ? json_number_value(frame) : 1);
    element.is_rough = wk_number(wk_optional(node, "roughness"), ANY_NUMBER, 1) > 0;
    wk_node ink = wk_optional(node, "strokeColor");
    element.line_color = *wk_string(ink, "") ? wk_css_color(sketch, ink, black) : default_ink;
    element.fill_color = wk_css_color(sketch, wk_optional(node, "backgroundColor"), clear);
    element.line_style =
        (wk_line_style)read_style(sketch, wk_optional(node, "strokeStyle"),
                                  WK_NAMES("solid", "dashed", "dotted"), WK_LINE_SOLID);
    element.fill_style = (wk_fill_style)read_style(
        sketch, wk_optional(node, "fillStyle"),
        WK_NAMES("solid", "hachure", "cross-hatch", "zigzag"), WK_FILL_HACHURE);
    return element;
}

static void sketch_element(wk_sketch *sketch, wk_node node, const json_t *frames) {
    static const struct {
        const char *type;
        void (*draw)(wk_element *element);
        wk_omission omission; /* If it is not drawn. */
    } kinds[] = {
        {"freedraw", .draw = wk_sketch_freehand},     {"line", .draw = wk_sketch_polyline},
        {"draw", .draw = wk_sketch_polyline},         {"arrow", .draw = wk_sketch_arrow},
        {"rectangle", .draw = wk_sketch_rectangle},   {"diamond", .draw = wk_sketch_diamond},
        {"ellipse", .draw = wk_sketch_ellipse},       {"text", .omission = WK_OMITTED_TEXT},
        {"image", .omission = WK_OMITTED_IMAGE},      {"frame", .omission = WK_OMITTED_FRAME},
        {"magicframe", .omission = WK_OMITTED_FRAME}, {"embeddable", .omission = WK_OMITTED_EMBED},
        {"iframe", .omission = WK_OMITTED_EMBED},
    };
    const char *type = wk_string(wk_required(wk_member(node, "type")), "");
    /* Early files kept the selection's rectangle. */
    if (is_deleted(node) || strcmp(type, "selection") == 0)
        return;
    size_t kind = 0;
    while (kind < WK_COUNT(kinds) && strcmp(kinds[kind].type, type) != 0)
        kind++;
    if (kind == WK_COUNT(kinds) || !kinds[kind].draw) {
        sketch->omitted[kind == WK_COUNT(kinds) ? WK_OMITTED_OTHER : kinds[kind].omission]++;
        return;
    }
    sketch->allowance.spender = node;
    wk_element element = read_element(sketch, node, frames);
    kinds[kind].draw(&element);
}

/* A frame fades what is in it, and usually comes after that in the list. */
static void note_frame(wk_sketch *sketch, wk_node node, json_t *frames) {
    const char *type = wk_string(wk_member(node, "type"), "");
    if (wk_find_name(WK_NAMES("frame", "magicframe"), type) < 0 || is_deleted(node))
        return;
    const char *id = wk_string(wk_optional(node, "id"), "");
    if (*id)
        wk_check_memory(sketch->loader,
                        json_object_set_new(frames, id, json_real(read_opacity(node))) == 0);
}

void wk_sketch_elements(wk_sketch *sketch, wk_node list) {
    size_t count = wk_length(list);
    json_t *frames = json_object();
    wk_check_memory(sketch->loader, frames != NULL);
    for (size_t i = 0; i < count && wk_reading(list); i++)
        note_frame(sketch, wk_item(list, i), frames);
    for (size_t i = 0; i < count && wk_reading(list); i++)
        sketch_element(sketch, wk_item(list, i), frames);
    json_decref(frames);
}
