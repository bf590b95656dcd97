/* Filling in a shader's code as it is read. */
#ifndef WK_IO_SHADER_CODE_H
#define WK_IO_SHADER_CODE_H

#include "io/glsl/compile.h"
#include "io/values.h"
#include "scene/code.h"

#define WK_TOY_BUFFERS 4
#define WK_TOY_PASSES (WK_TOY_BUFFERS + 2) /* With the cube and the image. */

typedef struct wk_text_pass {
    const char *name;
    wk_toy_texture target;
    wk_toy_channel channels[WK_TOY_CHANNELS];
    WK_ARRAY(wk_glsl_piece) pieces;
} wk_text_pass;

/* A texture that a scene file or an option names. */
typedef struct wk_given_input {
    const char *name, *reference;
    bool is_srgb;
    wk_node origin; /* An option has no document. */
} wk_given_input;

/* One shader while it is being read. */
typedef struct wk_shader_reader {
    wk_loader *loader;
    wk_scene_code *code;
    WK_ARRAY(wk_given_input) given;
    bool follows_picture;                 /* Something is drawn before it. */
    json_t *file_indices, *media_indices; /* Hash tables. */
} wk_shader_reader;

/* Hands a block to the code and returns it. Returns NULL if it is NULL or memory runs out. */
void *wk_own(wk_shader_reader *reader, void *block);

/* Makes the scene depend on a file, which need not exist. */
void wk_watch(wk_shader_reader *reader, const char *path);

/* The last one of this name, or NULL. */
const wk_given_input *wk_find_given(const wk_shader_reader *reader, const char *name);

/* `text` must last as long as the code, and NULL adds nothing. */
void wk_add_piece(wk_shader_reader *reader, wk_text_pass *pass, const char *name, uint32_t line,
                  const char *text);

/* A pass as the compiler takes it. */
wk_glsl_pass wk_describe_pass(const wk_scene_code *code, const wk_text_pass *pass);

uint64_t wk_fingerprint(const wk_scene_code *code);

#endif
