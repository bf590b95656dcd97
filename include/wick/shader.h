/* Your own shaders: played alone, or as passes within a 2D or 3D frame. */
#ifndef WICK_SHADER_H
#define WICK_SHADER_H

#include <wick/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_SHADER_BYTES 1048576 /* Of a shader's text, with all that it imports. */
#define WICK_MAX_UNIFORM_BYTES 16384
#define WICK_MAX_VOLUME_SIZE 512 /* Texels on a side. */
#define WICK_MAX_PASSES 256      /* Entry points that one frame runs. */

typedef struct wick_source {
    const char *path; /* For messages and imports: libwick opens no file. */
    const char *text;
} wick_source;

typedef enum wick_input_kind {
    WICK_INPUT_2D,
    WICK_INPUT_CUBE, /* Six faces, one after another: +x, -x, +y, -y, +z, -z. */
    WICK_INPUT_VOLUME
} wick_input_kind;

/* Pixels for the shader's texture of this name. */
typedef struct wick_input {
    const char *name;
    wick_input_kind kind;
    uint32_t width, height, depth; /* Only a volume has a depth. */
    const uint8_t *pixels;         /* RGBA, with unpadded rows. */
    bool is_srgb;                  /* The shader gets them decoded. Default: as they are. */
} wick_input;

typedef struct wick_shader_desc {
    wick_source wgsl; /* Default path: "shader.wgsl". */
    /* If its path is "toys/a.wgsl", package::lib::noise is the one at "toys/lib/noise.wgsl". */
    const wick_source *imports;
    size_t import_count;
    const wick_input *inputs;
    size_t input_count;
} wick_shader_desc;

/* Copies all that it is given. On failure it returns a null id, and the error has the file, the
 * line and its text. */
wick_shader wick_shader_create(wick_context *ctx, const wick_shader_desc *desc);
void wick_shader_destroy(wick_context *ctx, wick_shader shader);

typedef struct wick_shader_info {
    bool has_memory; /* A frame may depend on those before it. */
    bool reads_keys;
} wick_shader_info;

wick_shader_info wick_shader_describe(wick_context *ctx, wick_shader shader);

/* How many numbers the shader's uniform of this name holds, or 0 if it has none. */
size_t wick_shader_uniform_size(wick_context *ctx, wick_shader shader, const char *name);

#define WICK_KEY_HELD 1
#define WICK_KEY_PRESSED 2 /* It went down since the last frame. */
#define WICK_KEY_TOGGLED 4 /* It has gone down an odd number of times. */

/* The clock, the pointer and the keys, as a shader sees them. Zeroed, it is the start. */
typedef struct wick_moment {
    double time;     /* In seconds. */
    float time_step; /* Default: a 60th. */
    uint32_t index;  /* Of the frame. */
    /* The same frame is drawn again, as after a resize in a pause. Nothing that remembers moves on.
     */
    bool is_repeat;
    float date[4]; /* Year, month from 0, day from 1, and seconds since midnight. */
    /* In the canvas's pixels, from its top left: where the pointer is, where it last was with its
     * button held, and where that went down. */
    wick_vec2 pointer, dragged_to, pressed_at;
    bool is_held, is_pressed, was_ever_pressed;
    uint8_t keys[256]; /* WICK_KEY_ bits, by JavaScript's key code. */
} wick_moment;

/* These keep a moment up to date: the first two with events, and the last after each frame. */
void wick_moment_point(wick_moment *moment, wick_vec2 pointer, bool is_held);
void wick_moment_key(wick_moment *moment, uint8_t code, bool is_held);
void wick_moment_advance(wick_moment *moment, double seconds);

/* Where a pass runs, and so what its `color` holds and its output replaces. */
typedef enum wick_stage {
    WICK_STAGE_PICTURE,  /* Last: the picture, in the canvas's format. */
    WICK_STAGE_RADIANCE, /* The lit scene, linear, before bloom and tone mapping. */
    WICK_STAGE_LIGHT,    /* In 2D, the light, before it falls on anything. */
    WICK_STAGE_START     /* Before anything is drawn. It has no `color` and no output. */
} wick_stage;

typedef struct wick_uniform {
    const char *name;
    const double *values; /* Matrices by columns. */
    size_t count;
} wick_uniform;

typedef struct wick_pass {
    wick_shader shader;
    const char *entry; /* Default: each entry point, in the order written. */
    wick_stage stage;
    const wick_moment *moment;    /* Default: the start. */
    const wick_uniform *uniforms; /* The rest have the shader's own defaults. */
    size_t uniform_count;
    uint32_t groups[3]; /* Of a compute pass. Default: its @workgroups, or enough for each pixel. */
} wick_pass;

/* Opens a frame that has nothing but passes. They start from black. */
void wick_begin_blank(wick_context *ctx, wick_canvas canvas, wick_timing timing);

/* For any kind of frame. The passes of a stage run in the order added. */
void wick_add_pass(wick_context *ctx, const wick_pass *pass);

/* The first `size` bytes of the canvas's storage buffer of this name, after its last frame. */
wick_read wick_read_buffer(wick_context *ctx, wick_canvas canvas, const char *name, size_t size);

#ifdef __cplusplus
}
#endif

#endif
