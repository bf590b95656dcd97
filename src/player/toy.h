/* A Shadertoy shader, compiled: what wick-io hands to the player. */
#ifndef WK_PLAYER_TOY_H
#define WK_PLAYER_TOY_H

#include <wick/shader.h>

#include "wgsl/uniform.h"

#define WK_TOY_CHANNELS 4

/* What a pass draws, and what a channel reads. Rows run from the bottom up, except the image's. */
typedef enum wk_toy_texture {
    WK_TOY_NOTHING,
    WK_TOY_BUFFER_A,
    WK_TOY_BUFFER_B,
    WK_TOY_BUFFER_C,
    WK_TOY_BUFFER_D,
    WK_TOY_CUBE,
    WK_TOY_IMAGE, /* To a channel, the frame's colour before this pass. */
    WK_TOY_KEYBOARD,
    WK_TOY_INPUT
} wk_toy_texture;

typedef enum wk_toy_filter {
    WK_TOY_NEAREST,
    WK_TOY_LINEAR,
    WK_TOY_MIPMAP
} wk_toy_filter;

typedef struct wk_toy_channel {
    wk_toy_texture source;
    size_t input; /* Into wk_toy.inputs, whose first row is at v = 0. */
    wk_toy_filter filter;
    bool repeats;
} wk_toy_channel;

/* A fragment shader named "main", with its colour at location 0. In group 0, binding 0 is the
 * uniform block, which starts as wk_toy_uniforms; 1 to 4 are the channels' textures, and 5 to 8
 * their samplers. The player turns nothing over: the image's shader counts its own rows upward.
 *
 * Bit n of the unsigned specialisation constant 0 is set if the device cannot filter channel n. Its
 * sampler then takes the nearest texel, and the shader must blend four of them itself. */
typedef struct wk_toy_code {
    uint32_t *words;
    size_t word_count;
    bool has_constant;
    uint8_t *block; /* With the defaults of the pass's own uniforms. */
    uint32_t block_bytes;
    wk_field_layout *fields;
    size_t field_count;
} wk_toy_code;

typedef struct wk_toy_pass {
    const char *name; /* For messages: the file, and the place in it. */
    wk_toy_texture target;
    wk_toy_channel channels[WK_TOY_CHANNELS];
    wk_toy_code code;
} wk_toy_pass;

typedef struct wk_toy {
    const wk_toy_pass *passes; /* In the order in which they run. */
    size_t pass_count;
    const wick_input *inputs; /* Their names do not matter. */
    size_t input_count;
} wk_toy;

/* As wick_shader_create. */
wick_shader wk_toy_create(wick_context *ctx, const wk_toy *toy);

#endif
