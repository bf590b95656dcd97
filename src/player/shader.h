/* A user's shader as the player runs it: steps, whose sockets say what to bind. */
#ifndef WK_PLAYER_SHADER_H
#define WK_PLAYER_SHADER_H

#include "gpu/pipeline.h"
#include "player/toy.h"
#include "wgsl/guest.h"

#define WK_TARGET_SOCKET (WK_MAX_BINDINGS - 1)

typedef enum wk_socket_kind {
    WK_SOCKET_NONE,
    WK_SOCKET_SAMPLER,
    WK_SOCKET_INPUT,
    WK_SOCKET_BLACK,
    WK_SOCKET_TEXTURE, /* This and the next last from frame to frame, on the canvas. */
    WK_SOCKET_BUFFER,
    WK_SOCKET_COLOR,
    WK_SOCKET_PREVIOUS,
    WK_SOCKET_LIGHT,
    WK_SOCKET_DEPTH
} wk_socket_kind;

/* What a lasting texture or buffer is like. */
typedef struct wk_form {
    WGPUTextureFormat format; /* Undefined for a buffer. */
    uint32_t width, height;   /* Default: the canvas's. */
    bool is_cube, has_levels;
    uint64_t bytes, pixel_bytes;
} wk_form;

typedef struct wk_socket {
    wk_socket_kind kind;
    bool is_written;
    const char *name;
    uint32_t index; /* A wk_sampler, or one of the shader's inputs. */
    wk_form form;   /* Of a buffer, or of a texture that is written. */
    const char *file;
    uint32_t line;
} wk_socket;

/* What a step's uniforms start with, which the player fills in. */
typedef enum wk_dialect {
    WK_DIALECT_WGSL,
    WK_DIALECT_TOY,
    WK_DIALECT_CHORE
} wk_dialect;

typedef struct wk_step {
    const char *name;
    wk_dialect dialect;
    wk_kernel kernel;
    bool is_compute;
    bool leaves_pixels; /* It may leave part of a texture as it was. */
    uint32_t group_size[3], groups[3];
    const wk_uniform_block *uniforms; /* NULL for a chore. */
    wk_socket sockets[WK_MAX_BINDINGS];
} wk_step;

/* A compiled pass of a Shadertoy shader. */
typedef struct wk_toy_program {
    wk_code code;
    wk_uniform_block uniforms;
} wk_toy_program;

typedef struct wk_shader {
    uint64_t serial; /* WGSL's package is guest_SERIAL. */
    wk_code code;
    wk_interface interface;
    WK_ARRAY(wk_toy_program) programs;
    WK_ARRAY(wk_storage) inputs;
    WK_ARRAY(wk_step) steps;
    uint64_t last_frame; /* That used it. */
} wk_shader;

/* Names that last as long as the context, since graphs and timings outlive shaders. */
typedef WK_ARRAY(char *) wk_names;

/* NULL when memory runs out. */
const char *wk_intern(const wick_allocator *allocator, wk_names *names, const char *name);
void wk_names_release(const wick_allocator *allocator, wk_names *names);

/* `shader` starts zeroed, must not move, and needs releasing even if these fail. */
wick_status wk_shader_from_wgsl(wk_gpu *gpu, wk_names *names, const wick_shader_desc *desc,
                                wk_shader *shader, wick_error *err);
wick_status wk_shader_from_toy(wk_gpu *gpu, wk_names *names, const wk_toy *toy, wk_shader *shader,
                               wick_error *err);
void wk_shader_release(wk_gpu *gpu, wk_shader *shader);

wick_status wk_shader_add_inputs(wk_gpu *gpu, wk_shader *shader, const wick_input *inputs,
                                 size_t count, wick_error *err);

wick_shader_info wk_shader_describe(const wk_shader *shader);

/* The first of its steps' uniforms of this name, or NULL. */
const wk_field_layout *wk_shader_find_uniform(const wk_shader *shader, const char *name);

/* Whether a step has a socket of this kind, which it writes, or else reads. */
bool wk_step_has(const wk_step *step, wk_socket_kind kind, bool is_written);

/* Whether what the step leaves in textures and buffers depends on earlier frames. */
bool wk_step_remembers(const wk_shader *shader, const wk_step *step);

/* Whether any step has a lasting texture or buffer of this name. */
bool wk_shader_uses(const wk_shader *shader, const char *name);

/* A step of chores.wgsl. */
wk_step wk_chore(const char *entry);

#endif
