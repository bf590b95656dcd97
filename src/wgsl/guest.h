/* A user's shader: its modules, and what it asks of the player. */
#ifndef WK_WGSL_GUEST_H
#define WK_WGSL_GUEST_H

#include <wick/shader.h>

#include "base/memory.h"
#include "wgsl/link.h"
#include "wgsl/uniform.h"

#define WK_MAX_PORTS 30

/* Starts the name of a uniform of wick::frame, which is a field with only an offset. */
#define WK_OWN_UNIFORM "wick::"

/* A user's modules are a package of their own: the root is "guest_7.wgsl", and its package::lib::a
 * is "guest_7/lib/a.wgsl". Wick's modules reach them as package::guest_7, and they reach those in
 * shaders/ as wick::. */
typedef struct wk_guest_module {
    wk_wgsl_module module;
    const char *name;        /* The file's own path. */
    uint32_t package_length; /* Within module.path. It is 0 for a module that Wick generated. */
    uint32_t folder_length;  /* Within the name: the root's folder, with its separator. */
} wk_guest_module;

/* Modules that are linked beside the embedded ones, the root first; or else SPIR-V. */
typedef struct wk_code {
    WK_ARRAY(const wk_guest_module *) modules;
    const char *name; /* Of the SPIR-V, for messages. */
    const uint32_t *words;
    size_t word_count;
} wk_code;

typedef enum wk_port_kind {
    WK_PORT_TEXTURE,
    WK_PORT_STORAGE_TEXTURE,
    WK_PORT_BUFFER,
    WK_PORT_SAMPLER,
    WK_PORT_TARGET
} wk_port_kind;

typedef struct wk_name {
    char text[WK_MAX_FIELD_NAME + 1];
} wk_name;

/* Something that a shader binds or draws into. */
typedef struct wk_port {
    wk_name name;
    wk_port_kind kind;
    bool is_wicks;               /* It is declared in wick::frame, or is the default target. */
    wick_input_kind shape;       /* Of a texture. */
    wk_name format;              /* Of what is written; empty for the default. */
    bool is_written;             /* Of a buffer, */
    uint64_t bytes, pixel_bytes; /* which has so many bytes, and so many more for each pixel. */
    const char *file;            /* The code's own string. */
    uint32_t line;
} wk_port;

typedef struct wk_entry_point {
    wk_name name;
    bool is_compute;
    uint32_t group_size[3], groups[3]; /* The second is zero unless @workgroups gives it. */
    uint32_t ports;                    /* A bit for each that it uses. */
    wk_port target;                    /* Of a fragment shader. */
} wk_entry_point;

typedef struct wk_interface {
    wk_port ports[WK_MAX_PORTS]; /* Port n is at binding n + 1. */
    size_t port_count;
    WK_ARRAY(wk_entry_point) entries;
    wk_uniform_block uniforms;
} wk_interface;

/* The text of the file at `path`, which must last until the next call, or NULL if there is none. A
 * path that ends in a slash asks whether there is such a folder, and any text means yes. */
typedef const char *wk_source_reader(void *user, const char *path);

typedef struct wk_guest_request {
    wick_source root;
    uint64_t serial; /* Names the package. */
    wk_source_reader *read;
    void *user;
} wk_guest_request;

/* Copies the root and all that it imports into `code`, and describes them. Both results start
 * zeroed, and need releasing even if this fails. */
wick_status wk_guest_gather(const wick_allocator *allocator, const wk_guest_request *request,
                            wk_code *code, wk_interface *interface, wick_error *err);
void wk_guest_release(const wick_allocator *allocator, wk_code *code, wk_interface *interface);

#endif
