/* Finds the passes that the kept resources need, and puts them in order. */
#include <stdio.h>
#include <string.h>

#include "graph/internal.h"

/* The chain of passes that are waiting to be placed, innermost first. */
typedef struct waiting {
    const wk_graph_pass *pass;
    const struct waiting *outer;
} waiting;

/* The version whose contents a binding depends on, if any. */
static uint32_t input_of(const wk_graph *graph, wk_binding binding) {
    if (!wk_binds_resource(binding))
        return WK_NO_INDEX;
    if (wk_reads(binding))
        return binding.resource.id - 1;
    return wk_version_of(graph, binding.resource)->earlier;
}

/* All versions of an object lie in the same storage. */
static wick_status overwrite(wk_graph *graph, const wk_pass *pass, uint32_t version_index,
                             wick_error *err) {
    wk_graph_version *version = &graph->versions.items[version_index];
    const char *name = graph->objects.items[version->object].name;
    if (version->is_kept)
        return wk_break_rule(err, WICK_RULE_GRAPH, "\"%s\" is kept, but pass \"%s\" overwrites it",
                             name, pass->name);
    if (version->is_overwritten)
        return wk_break_rule(err, WICK_RULE_GRAPH,
                             "one version of \"%s\" is revised twice, once by pass \"%s\"", name,
                             pass->name);
    version->is_overwritten = true;
    return WICK_OK;
}

static wick_status need(wk_graph *graph, uint32_t version_index, wick_error *err) {
    const wk_graph_version *version = &graph->versions.items[version_index];
    if (version->writer == WK_NO_INDEX) {
        const wk_graph_object *object = &graph->objects.items[version->object];
        if (object->is_filled && version->earlier == WK_NO_INDEX)
            return WICK_OK;
        return wk_break_rule(err, WICK_RULE_GRAPH, "\"%s\" is needed, but no pass writes it",
                             object->name);
    }
    wk_graph_pass *pass = &graph->passes.items[version->writer];
    if (pass->is_needed)
        return WICK_OK;
    pass->is_needed = true;
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        uint32_t input = input_of(graph, pass->desc.bindings[i]);
        if (input == WK_NO_INDEX)
            continue;
        if (wk_writes(pass->desc.bindings[i]))
            WK_TRY(overwrite(graph, &pass->desc, input, err));
        WK_TRY(need(graph, input, err));
    }
    return WICK_OK;
}

static wick_status report_cycle(const wk_graph_pass *pass, const waiting *chain, wick_error *err) {
    char names[512] = "";
    for (; chain; chain = chain->pass == pass ? NULL : chain->outer) {
        size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, " -> %s", chain->pass->desc.name);
    }
    return wk_break_rule(err, WICK_RULE_GRAPH, "these passes feed each other in a cycle: %s%s",
                         pass->desc.name, names);
}

static bool reads(const wk_graph_pass *pass, uint32_t version) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->desc.bindings[i];
        if (wk_reads(binding) && binding.resource.id - 1 == version)
            return true;
    }
    return false;
}

static wick_status place(wk_graph *graph, uint32_t index, const waiting *outer, wick_error *err) {
    wk_graph_pass *pass = &graph->passes.items[index];
    if (!pass->is_needed || pass->mark == WK_PASS_PLACED)
        return WICK_OK;
    if (pass->mark == WK_PASS_PLACING)
        return report_cycle(pass, outer, err);
    pass->mark = WK_PASS_PLACING;
    waiting chain = {pass, outer};

    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        uint32_t input = input_of(graph, pass->desc.bindings[i]);
        if (input == WK_NO_INDEX)
            continue;
        if (graph->versions.items[input].writer != WK_NO_INDEX)
            WK_TRY(place(graph, graph->versions.items[input].writer, &chain, err));
        if (!wk_writes(pass->desc.bindings[i]))
            continue;
        for (uint32_t other = 0; other < graph->passes.count; other++)
            if (reads(&graph->passes.items[other], input))
                WK_TRY(place(graph, other, &chain, err));
    }
    pass->mark = WK_PASS_PLACED;
    graph->schedule.items[graph->schedule.count++] = index;
    return WICK_OK;
}

static void find_lifetimes(wk_graph *graph) {
    for (uint32_t step = 0; step < graph->schedule.count; step++) {
        const wk_pass *pass = &graph->passes.items[graph->schedule.items[step]].desc;
        for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
            if (!wk_binds_resource(pass->bindings[i]))
                continue;
            wk_graph_object *object = wk_object_of(graph, pass->bindings[i].resource);
            if (object->first_step == WK_NO_INDEX)
                object->first_step = object->is_filled ? 0 : step;
            object->last_step = step;
        }
    }
}

wick_status wk_graph_schedule(wk_graph *graph, wick_error *err) {
    graph->schedule.count = 0;
    if (!WK_RESERVE(&graph->gpu->allocator, &graph->schedule, graph->passes.count))
        return wk_out_of_memory(err);
    for (uint32_t i = 0; i < graph->versions.count; i++)
        if (graph->versions.items[i].is_kept)
            WK_TRY(need(graph, i, err));

    /* Passes keep the order in which they were declared, wherever that is a valid one. */
    for (uint32_t i = 0; i < graph->passes.count; i++)
        WK_TRY(place(graph, i, NULL, err));
    find_lifetimes(graph);
    return WICK_OK;
}
