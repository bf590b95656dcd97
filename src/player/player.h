/* Declares a playlist's passes to the graph, as a renderer comes to each stage. */
#ifndef WK_PLAYER_PLAYER_H
#define WK_PLAYER_PLAYER_H

#include "player/playlist.h"
#include "player/store.h"
#include "post/chores.h"
#include "post/guests.h"

typedef struct wk_player {
    wk_guests guests; /* First, so that it leads back to the player. */
    wk_gpu *gpu;
    wk_graph *graph;
    wick_canvas_desc canvas;
    wk_playlist *list;
    wk_store *store;
} wk_player;

/* Gets the store ready for a player that has all but its guests, and fills those in. */
wick_status wk_player_prepare(wk_player *player, wick_error *err);

/* A frame with nothing else in it. */
wick_status wk_player_render_blank(wk_player *player, wick_error *err);

/* After the renderer is done. A frame that did not run leaves the textures as it found them. */
void wk_player_finish(const wk_player *player, bool has_run);

/* steps.c. A fragment or compute pass for one cue, with whatever must follow it. */
typedef struct wk_surroundings {
    wk_resource color, previous;
    bool has_no_past;   /* Of the canvas's size. */
    wk_resource output; /* If the step writes the colour. */
    WGPUTextureFormat output_format;
} wk_surroundings;
void wk_add_cue(const wk_player *player, const wk_cue *cue, const wk_surroundings *around);

/* Whether the step reads the lasting texture that this socket of it writes. */
bool wk_feeds_back(const wk_step *step, const wk_socket *written);

#endif
