/* The lamps' passes. Lamps go in batches, so that any number of them fits in fixed memory. */
#include <stdlib.h>

#include "light2d/lamps/lamps.h"

enum {
    /* With the far tables, these must not have more bundles than one dispatch can. */
    BATCH_LINES = 1 << 21,
    /* A line with spans takes 25 times the memory. */
    BATCH_LINES_WITH_SPANS = 3 << 17,
    /* A probe has 16 bits for a lamp's number. */
    BATCH_LAMPS = 65535,
};

/* Returns how many lines they have. */
static uint32_t number_lines(wk_lamps *lamps, size_t first, size_t end) {
    uint32_t lines = 0;
    for (size_t i = first; i < end; lines += wk_lamp_lines(&lamps->tables.items[i++]))
        lamps->tables.items[i].first_line = lines;
    return lines;
}

static size_t start_of_batch(const wk_lamps *lamps, size_t end, uint64_t limit) {
    size_t first = end;
    for (uint64_t lines = 0; first > 0 && end - first < BATCH_LAMPS; first--) {
        lines += wk_lamp_lines(&lamps->tables.items[first - 1]);
        if (lines > limit && first < end)
            break;
    }
    return first;
}

static int by_power(const void *first, const void *second) {
    float a = wk_power_of(&((const wk_lamp *)first)->source);
    float b = wk_power_of(&((const wk_lamp *)second)->source);
    return (a > b) - (a < b);
}

/* Only the last batch keeps its sharp shadows, so that is the one to fill, with the strongest. A
 * batch starts with the lamp whose lines come first. */
uint64_t wk_lamps_batch(wk_lamps *lamps, bool has_spans) {
    uint64_t limit = has_spans ? BATCH_LINES_WITH_SPANS : BATCH_LINES;
    lamps->last_batch = start_of_batch(lamps, lamps->near_count, limit);
    if (lamps->last_batch > 0) {
        qsort(lamps->tables.items, lamps->near_count - lamps->promoted, sizeof(wk_lamp), by_power);
        lamps->last_batch = start_of_batch(lamps, lamps->near_count, limit);
    }
    uint64_t largest = number_lines(lamps, lamps->last_batch, lamps->tables.count);
    for (size_t end = lamps->last_batch; end > 0;) {
        size_t first = start_of_batch(lamps, end, limit);
        uint32_t lines = number_lines(lamps, first, end);
        largest = WK_MAX(largest, lines);
        end = first;
    }
    return largest;
}

static void choose_lamps(wk_solve *solve, size_t first, size_t end) {
    solve->uniforms.first_lamp = (uint32_t)first;
    solve->uniforms.lamp_count = (uint32_t)(end - first);
}

static wk_tables trace(wk_solve *solve, const wk_lamps *lamps, size_t first, size_t end) {
    wk_graph *graph = solve->graph;
    uint64_t room = solve->needs->lines;
    wk_tables made = {
        .lines = wk_graph_buffer(graph, "lines", room * sizeof(float)),
        .bundles = wk_graph_buffer(graph, "bundles", room / WK_BUNDLE * sizeof(float[2])),
    };
    if (solve->needs->spans)
        made.spans = wk_graph_buffer(graph, "spans", room * sizeof(uint32_t[2 * WK_MOST_SPANS]));
    const wk_lamp *last = end > first ? &lamps->tables.items[end - 1] : NULL;
    wk_pass pass = {
        .name = "lines",
        .kernel = {.path = "light2d/lamps/lines.wgsl",
                   .entry = "trace_lines",
                   .features = {WK_IF_NEEDED(solve, spans), WK_IF_NEEDED(solve, shapes)}},
        .bindings = {[WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_LINES] = WK_WRITE(made.lines),
                     [WK_BIND_SPANS] = WK_WRITE_ANY(made.spans),
                     [WK_BIND_BUNDLES] = WK_WRITE(made.bundles)},
        .groups = {last ? (last->first_line + wk_lamp_lines(last)) / WK_BUNDLE : 0},
    };
    choose_lamps(solve, first, end);
    wk_solve_add_tracing(solve, &pass);
    return made;
}

static void fit_shapes(wk_solve *solve, const wk_lamps *lamps, const wk_binned *binned) {
    solve->lamps = wk_graph_revise(solve->graph, solve->lamps);
    wk_pass pass = {
        .name = "lines",
        .kernel = {.path = "light2d/lamps/fit.wgsl", .entry = "fit_lamps"},
        .bindings = {[WK_BIND_LAMPS] = WK_WRITE(solve->lamps)},
        .groups = {(uint32_t)lamps->promoted, 2},
    };
    choose_lamps(solve, lamps->near_count, lamps->tables.count);
    wk_bind_binned(binned, &pass);
    wk_solve_add(solve, &pass);
}

void wk_solve_upload_lamps(wk_solve *solve, const wk_lamps *lamps, const wk_binned *binned) {
    solve->lamps = WK_UPLOAD(solve->graph, "lamps", lamps->tables);
    if (solve->needs->shapes)
        fit_shapes(solve, lamps, binned);
}

void wk_solve_lines(wk_solve *solve, const wk_lamps *lamps) {
    /* A frame whose lamps are all out of view needs the same storage as any other. */
    solve->tables = (wk_tables){.lines = solve->lamps};
    if (solve->needs->lines > 0)
        solve->tables = trace(solve, lamps, lamps->last_batch, lamps->tables.count);
}

static void add_batch(wk_solve *solve, wk_tables tables, size_t first, size_t end) {
    wk_graph *graph = solve->graph;
    solve->probes = wk_graph_revise(graph, solve->probes);
    solve->irradiance = wk_graph_revise(graph, solve->irradiance);
    solve->moments = wk_graph_revise(graph, solve->moments);
    wk_pass pass = {
        .name = "lamps",
        .kernel = {.path = "light2d/lamps/direct.wgsl",
                   .entry = "add_lamps",
                   .features = {WK_FEATURE("spans", tables.spans.id), WK_IF_NEEDED(solve, normals),
                                WK_IF_NEEDED(solve, actors), WK_IF_NEEDED(solve, shapes)}},
        .bindings = {WK_LAMP_BINDINGS(solve, tables), [WK_BIND_BUNDLES] = WK_READ(tables.bundles),
                     [WK_BIND_PROBES] = WK_WRITE(solve->probes),
                     [WK_BIND_IRRADIANCE] = WK_WRITE(solve->irradiance),
                     [WK_BIND_MOMENTS] = WK_WRITE_ANY(solve->moments)},
        .groups = WK_OVER_PROBES(solve, WK_BLOCK, WK_BLOCK),
    };
    choose_lamps(solve, first, end);
    wk_solve_add(solve, &pass);
}

void wk_solve_lamps(wk_solve *solve, const wk_lamps *lamps) {
    solve->uniforms.is_last_batch = false;
    size_t first = 0;
    for (size_t end = 1; end <= lamps->last_batch; end++) {
        if (lamps->tables.items[end].first_line == 0) {
            add_batch(solve, trace(solve, lamps, first, end), first, end);
            first = end;
        }
    }
    solve->uniforms.is_last_batch = true;
    if (solve->needs->lines > 0)
        add_batch(solve, solve->tables, lamps->last_batch, lamps->near_count);
}
