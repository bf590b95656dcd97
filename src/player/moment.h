/* A wick_moment as each dialect's uniforms have it. */
#ifndef WK_PLAYER_MOMENT_H
#define WK_PLAYER_MOMENT_H

#include "player/playlist.h"

/* What else a step is told about one of its runs. */
typedef struct wk_occasion {
    uint32_t size[2]; /* Of what it draws. */
    uint32_t channel_sizes[WK_TOY_CHANNELS][3];
    uint32_t face;
    bool is_first;
} wk_occasion;

void wk_tell_moment(const wk_cue *cue, const wk_occasion *occasion, uint8_t *block);

#endif
