/* The textures and buffers that users' passes keep on a canvas. They are not the graph's, because
 * they outlast frames that leave them alone, reloads and resizes. */
#ifndef WK_PLAYER_STORE_H
#define WK_PLAYER_STORE_H

#include "player/shader.h"

#define WK_MAX_HELD 256

typedef struct wk_side {
    wk_storage whole;
    WK_ARRAY(wk_storage) parts; /* Of a texture: each level of each face. */
} wk_side;

typedef struct wk_held {
    const char *name;
    uint32_t owner; /* 0 in WGSL, whose shaders share. Each Shadertoy shader has its own. */
    wk_form form;   /* With its size. */
    /* A texture has a second once a pass reads and writes it. The first is the latest. */
    wk_side sides[2];
    bool is_turned;      /* They have changed places for a frame that is yet to run. */
    bool is_new;         /* No frame has run since it was made or resized. */
    uint64_t last_frame; /* In which it was prepared. */
} wk_held;

typedef struct wk_store {
    WK_ARRAY(wk_held) held;
    wk_storage black, zero; /* Of one texel, and opaque or not. */
    uint64_t frame;
    uint64_t shaders_destroyed; /* When it was last swept. */
} wk_store;

/* NULL if there is none. It is valid until the next wk_store_prepare. */
wk_held *wk_store_find(const wk_store *store, const char *name, uint32_t owner, bool is_buffer);

/* Makes what the socket names, or brings it to the socket's form and the canvas's size. */
wick_status wk_store_prepare(wk_gpu *gpu, wk_store *store, const wk_socket *socket, uint32_t owner,
                             const uint32_t size[2], wick_error *err);

void wk_turn_over(wk_held *held);
wick_status wk_store_add_side(wk_gpu *gpu, wk_held *held, wick_error *err);
wick_status wk_store_open(wk_gpu *gpu, wk_store *store, wick_error *err);
void wk_store_drop(wk_gpu *gpu, wk_store *store, size_t index);
void wk_store_release(wk_gpu *gpu, wk_store *store);

#endif
