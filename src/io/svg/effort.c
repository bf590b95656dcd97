#include "io/svg/effort.h"

#include "io/text.h"
#include "io/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define WORK_PER_DASH 8000.0
#define WORK_PER_SHADED_PIXEL 8.0
/* Dashing flattens a curve to a fraction of its own unit, however small that is shown. */
#define WORK_PER_CURVED_UNIT 50.0
/* Less than it takes, so that a dense plot is waited for. */
#define WORK_PER_SEARCH_STEP 0.25
#define MOST_DASH_LENGTHS 128 /* That PlutoSVG reads. */
#define DIGITS "0123456789"

/* In the path's own units. Curves go by their control points, which is quick at any size. */
typedef struct outline {
    double length, curved_length, width, height;
} outline;

static outline measure(const plutovg_path_t *path) {
    plutovg_path_iterator_t walk;
    plutovg_path_iterator_init(&walk, path);
    outline sum = {0};
    plutovg_point_t last = {0};
    while (plutovg_path_iterator_has_next(&walk)) {
        plutovg_point_t points[3];
        plutovg_path_command_t command = plutovg_path_iterator_next(&walk, points);
        bool is_curve = command == PLUTOVG_PATH_COMMAND_CUBIC_TO;
        for (int i = 0; i < (is_curve ? 3 : 1); i++) {
            double step = hypot((double)points[i].x - last.x, (double)points[i].y - last.y);
            sum.length += command == PLUTOVG_PATH_COMMAND_MOVE_TO ? 0 : step;
            sum.curved_length += is_curve ? step : 0;
            last = points[i];
        }
    }
    plutovg_rect_t extents;
    plutovg_path_extents(path, &extents, false);
    sum.width = extents.w;
    sum.height = extents.h;
    return sum;
}

/* Of the path that `start` and so many letters of `rest` spell. */
static outline outline_of(wk_svg *svg, const char *start, const char *rest, size_t length) {
    if (length == 0)
        return (outline){0};
    char *text = wk_format("%s%.*s", start, (int)length, rest);
    plutovg_path_t *path = plutovg_path_create();
    if (wk_check_memory(svg->document.loader, text != NULL))
        plutovg_path_parse(path, text, -1);
    outline measured = measure(path);
    plutovg_path_destroy(path);
    free(text);
    return measured;
}

/* Moves past a number and its unit, which counts as a pixel. PlutoVG reads it in any locale. */
static double take_length(wk_svg *svg, const char **text) {
    const char *start = *text;
    const char *end = start + strspn(start, "+." DIGITS);
    if ((*end == 'e' || *end == 'E') && strspn(end + 1, "+-" DIGITS) > 0)
        end += 2 + strspn(end + 2, DIGITS);
    *text = end;
    for (const char *const *unit = WK_NAMES("px", "pt", "pc", "mm", "cm", "in", "%"); *unit; unit++)
        if (wk_starts_with(end, *unit))
            *text += strlen(*unit);
    return outline_of(svg, "M0 0h", start, (size_t)(end - start)).length;
}

/* The sum of some attributes, each of which may be negative. */
static double sum_lengths(wk_svg *svg, const json_t *element, const char *const *names) {
    double sum = 0;
    for (; *names; names++) {
        const char *text = wk_svg_get(element, *names);
        text += strspn(text, "-" WK_SVG_BLANKS);
        sum += take_length(svg, &text);
    }
    return sum;
}

/* From one dash to the next, on average. The pattern ends at whatever is not a length. */
static double dash_period(wk_svg *svg, const char *pattern) {
    double sum = 0;
    int count = 0;
    for (; count < MOST_DASH_LENGTHS; count++) {
        pattern += strspn(pattern, "," WK_SVG_BLANKS);
        if (strspn(pattern, "+." DIGITS) == 0)
            break;
        sum += take_length(svg, &pattern);
    }
    return count > 0 ? 2 * sum / count : 0;
}

static double dashing_work(wk_svg *svg, const wk_svg_node *node, outline path) {
    double period = dash_period(svg, wk_svg_inherit(node, "stroke-dasharray"));
    if (period == 0)
        return 0;
    double arcs = 6 * sum_lengths(svg, node->element, WK_NAMES("r", "rx", "ry"));
    double sides =
        2 * sum_lengths(svg, node->element, WK_NAMES("width", "height", "x1", "y1", "x2", "y2"));
    return WORK_PER_DASH * (path.length + arcs + sides) / period +
           WORK_PER_CURVED_UNIT * (path.curved_length + arcs);
}

/* For each pixel that an edge crosses, it searches those crossed so far in that row. */
static double tracing_work(outline path, plutovg_rect_t bounds, wk_svg_grid touched) {
    if (path.length == 0)
        return 0;
    double width = fmax((double)bounds.w * touched.scale, 1);
    double height = fmax((double)bounds.h * touched.scale, 1);
    double length = path.length * (width + height) / (path.width + path.height);
    double crossings = length / (width * height); /* Of each pixel. */
    double searches = crossings * touched.width * touched.height;
    return WORK_PER_SEARCH_STEP * searches * fmin(crossings, 1) * touched.width;
}

static double work_per_pixel(const wk_svg_node *node) {
    const char *fill = wk_svg_inherit(node, "fill");
    if (strcmp(fill, "none") == 0)
        return 0.1;
    return strchr(fill, '(') ? WORK_PER_SHADED_PIXEL : 1;
}

double wk_svg_painting_work(wk_svg *svg, const wk_svg_figure *figure, wk_svg_grid touched) {
    const wk_svg_node *node = figure->node;
    bool is_path = wk_svg_has(node->element, WK_SVG_NAME, "path");
    const char *data = wk_svg_get(node->element, is_path ? "d" : "points");
    outline path = outline_of(svg, is_path ? "" : "M", data, strlen(data));
    return work_per_pixel(node) * touched.width * touched.height +
           tracing_work(path, figure->bounds, touched) + dashing_work(svg, node, path);
}
