/* Small passes over a whole texture: the entry points of chores.wgsl. */
#ifndef WK_POST_CHORES_H
#define WK_POST_CHORES_H

#include "graph/graph.h"

#define WK_CHORES "post/chores.wgsl"

/* `from` may be none. */
static inline void wk_add_chore(wk_graph *graph, const char *entry, wk_resource from,
                                wk_resource to) {
    wk_pass pass = {.name = entry,
                    .kernel = {.path = WK_CHORES, .entry = entry},
                    .bindings = {[1] = WK_READ_ANY(from), [2] = WK_TARGET(0, to)},
                    .has_any_formats = true};
    wk_graph_add(graph, &pass);
}

#endif
