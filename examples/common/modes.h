/* The ways of lighting and showing a 3D example, in the order that its key steps through them. */
#ifndef EXAMPLES_MODES_H
#define EXAMPLES_MODES_H

#include <wick/wick.h>

typedef struct demo_mode {
    const char *name, *description;
    wick_gi gi;
    wick_tracer tracer;
    wick_show show;
} demo_mode;

/* NULL if there is none of that name. */
const demo_mode *demo_find_mode(const char *name);

/* The first follows the last. */
const demo_mode *demo_next_mode(const demo_mode *mode);

/* Whether the clock stops in it. */
bool demo_mode_is_still(const demo_mode *mode);

#endif
