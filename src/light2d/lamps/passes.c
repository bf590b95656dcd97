/* The lamps' passes. Lamps go in batches, so that any number of them fits in fixed memory. */
#include "light2d/lamps/lamps.h"

enum {
    /* As many bundles as one dispatch can have. */
    BATCH_LINES = 65535 * WK_BUNDLE,
    /* A line with spans takes nine times the memory. */
    BATCH_LINES_WITH_SPANS = 1 << 19,
    /* A probe has 16 bits for a lamp's number. */
    BATCH_LAMPS = 65535,
};

static uint32_t count_lines(const wk_lamp *lamp) {
    return lamp->lanes * lamp->bins;
}

/* Only the last batch keeps its sharp shadows, so that is the one to fill. A batch starts with the
 * lamp whose lines come first. */
uint64_t wk_lamps_batch(wk_lamps *lamps, bool has_spans) {
    uint64_t limit = has_spans ? BATCH_LINES_WITH_SPANS : BATCH_LINES;
    uint64_t largest = 0;
    for (size_t end = lamps->near.count; end > 0;) {
        size_t first = end - 1;
        uint64_t lines = count_lines(&lamps->near.items[first]);
        while (first > 0 && end - first < BATCH_LAMPS &&
               lines + count_lines(&lamps->near.items[first - 1]) <= limit)
            lines += count_lines(&lamps->near.items[--first]);
        largest = WK_MAX(largest, lines);

        uint32_t start = 0;
        for (size_t i = first; i < end; start += count_lines(&lamps->near.items[i++]))
            lamps->near.items[i].first_line = start;
        end = first;
    }
    return largest;
}

static void add_batch(wk_solve *solve, uint32_t lines) {
    wk_graph *graph = solve->graph;
    uint64_t room = solve->needs->lines;
    solve->lines = wk_graph_buffer(graph, "lines", room * sizeof(float));
    if (solve->needs->spans)
        solve->spans = wk_graph_buffer(graph, "spans", room * sizeof(uint32_t[8]));
    wk_resource bundles = wk_graph_buffer(graph, "bundles", room / WK_BUNDLE * sizeof(float[2]));
    wk_pass trace = {
        .name = "lines",
        .kernel = {"light2d/lamps/lines.wgsl", "trace_lines", {WK_IF_NEEDED(solve, spans)}},
        .bindings = {[WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_LINES] = WK_WRITE(solve->lines),
                     [WK_BIND_SPANS] = WK_WRITE_ANY(solve->spans),
                     [WK_BIND_BUNDLES] = WK_WRITE(bundles)},
        .groups = {lines / WK_BUNDLE},
    };
    wk_solve_add_tracing(solve, &trace);

    solve->probes = wk_graph_revise(graph, solve->probes);
    solve->irradiance = wk_graph_revise(graph, solve->irradiance);
    solve->moments = wk_graph_revise(graph, solve->moments);
    wk_pass add = {
        .name = "lamps",
        .kernel = {"light2d/lamps/direct.wgsl",
                   "add_lamps",
                   {WK_IF_NEEDED(solve, spans), WK_IF_NEEDED(solve, normals)}},
        .bindings = {[WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_LINES] = WK_READ(solve->lines),
                     [WK_BIND_SPANS] = WK_READ_ANY(solve->spans),
                     [WK_BIND_BUNDLES] = WK_READ(bundles),
                     [WK_BIND_PROBES] = WK_WRITE(solve->probes),
                     [WK_BIND_IRRADIANCE] = WK_WRITE(solve->irradiance),
                     [WK_BIND_MOMENTS] = WK_WRITE_ANY(solve->moments)},
        .groups = WK_OVER_PROBES(solve, WK_BLOCK, WK_BLOCK),
    };
    wk_solve_add(solve, &add);
}

void wk_solve_lamps(wk_solve *solve, const wk_lamps *lamps) {
    const wk_lamp *items = lamps->near.items;
    size_t first = 0;
    for (size_t end = 1; end <= lamps->near.count; end++) {
        if (end < lamps->near.count && items[end].first_line != 0)
            continue;
        solve->uniforms.first_lamp = (uint32_t)first;
        solve->uniforms.lamp_count = (uint32_t)(end - first);
        solve->uniforms.is_last_batch = end == lamps->near.count;
        add_batch(solve, items[end - 1].first_line + count_lines(&items[end - 1]));
        first = end;
    }
    /* A frame whose lamps are all out of view needs the same storage as any other. */
    if (lamps->near.count == 0 && solve->needs->lines > 0) {
        solve->uniforms.lamp_count = 0;
        add_batch(solve, 0);
    }
}
