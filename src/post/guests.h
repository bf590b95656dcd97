/* How a renderer lets users' passes into its frame, without knowing what they are. */
#ifndef WK_POST_GUESTS_H
#define WK_POST_GUESTS_H

#include <wick/shader.h>

#include "graph/graph.h"

#define WK_STAGE_COUNT (WICK_STAGE_START + 1)

/* The frame's colour at a stage, and what is to take its place. */
typedef struct wk_offer {
    wick_stage stage;
    wk_resource color;
    const char *name;
    WGPUTextureFormat format;
} wk_offer;

typedef struct wk_guests wk_guests;
struct wk_guests {
    unsigned stages; /* A bit for each that has passes. */
    wk_resource (*add_passes)(wk_guests *guests, wk_offer offer);
    wk_resource light, depth; /* The renderer fills in what it has. */
};

static inline bool wk_has_guests(const wk_guests *guests, wick_stage stage) {
    return guests->stages & 1U << stage;
}

/* Returns the colour after the stage's passes. */
static inline wk_resource wk_admit(wk_guests *guests, wk_offer offer) {
    return wk_has_guests(guests, offer.stage) ? guests->add_passes(guests, offer) : offer.color;
}

#endif
