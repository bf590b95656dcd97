/* The passes that a user has added to the open frame. */
#ifndef WK_PLAYER_PLAYLIST_H
#define WK_PLAYER_PLAYLIST_H

#include "player/shader.h"

typedef enum wk_frame_kind {
    WK_FRAME_2D,
    WK_FRAME_3D,
    WK_FRAME_BLANK
} wk_frame_kind;

/* One run of one step. */
typedef struct wk_cue {
    const wk_shader *shader;
    const wk_step *step;
    wick_stage stage;
    wick_moment moment;
    uint32_t groups[3];
    bool is_skipped;
    uint32_t owner; /* As in wk_held. */
    size_t uniform_offset, uniform_bytes;
} wk_cue;

typedef struct wk_playlist {
    wk_frame_kind kind;
    bool has_picture, has_light, is_repeat;
    WK_ARRAY(wk_cue) cues;
    WK_ARRAY(uint8_t) uniforms;
    uint32_t toy_count;
    wick_timing timing; /* Of a blank frame. */
} wk_playlist;

void wk_playlist_begin(wk_playlist *list, wk_frame_kind kind, wick_format format);

/* Adds all of the pass or none of it. Its uniforms are among the shader's. */
wick_status wk_playlist_add(const wick_allocator *allocator, wk_playlist *list,
                            const wk_shader *shader, const wick_pass *pass, wick_error *err);
void wk_playlist_release(const wick_allocator *allocator, wk_playlist *list);

#endif
