#include "common/modes.h"

#include <SDL3/SDL_stdinc.h>

static const demo_mode MODES[] = {
    {"world", "world-space GI through the BVH", .gi = WICK_GI_WORLD},
    {"sdf", "world-space GI through the distance field", .tracer = WICK_TRACER_SDF},
    {"screen", "screen-space GI", .gi = WICK_GI_SCREEN},
    {"prt", "precomputed transfer, paused", .gi = WICK_GI_PRT},
    {"off", "no GI", .gi = WICK_GI_OFF},
    {"probes", "the probes", .show = WICK_SHOW_PROBES},
    {"distance", "the distance field", .tracer = WICK_TRACER_SDF, .show = WICK_SHOW_DISTANCE},
};

const demo_mode *demo_find_mode(const char *name) {
    for (size_t i = 0; i < SDL_arraysize(MODES); i++)
        if (SDL_strcmp(MODES[i].name, name) == 0)
            return &MODES[i];
    return NULL;
}

const demo_mode *demo_next_mode(const demo_mode *mode) {
    return &MODES[(size_t)(mode - MODES + 1) % SDL_arraysize(MODES)];
}

/* Transfer is baked anew whenever a mesh moves. */
bool demo_mode_is_still(const demo_mode *mode) {
    return mode->gi == WICK_GI_PRT;
}
