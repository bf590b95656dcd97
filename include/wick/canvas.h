/* Canvases: rendering a frame, and getting at the result. */
#ifndef WICK_CANVAS_H
#define WICK_CANVAS_H

#include <wick/shapes.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_CANVAS_SIZE 8000 /* Pixels on a side. */
#define WICK_MAX_TIMED_PASSES 96
#define WICK_MAX_READ_POINTS 4194304
#define WICK_UNKNOWN_LIGHT (-1.0f)

typedef enum wick_quality {
    WICK_QUALITY_DEFAULT,
    WICK_QUALITY_LOW,
    WICK_QUALITY_HIGH,
    /* A path tracer. Frames add up for as long as the scene and the camera stay the same. */
    WICK_QUALITY_REFERENCE
} wick_quality;

typedef enum wick_format {
    WICK_FORMAT_SRGB,   /* Exposed, tone-mapped and dithered. Reads as 4 bytes a pixel. */
    WICK_FORMAT_LINEAR, /* Radiance, as it is. Reads as 4 floats a pixel. */
    WICK_FORMAT_LIGHT   /* Nothing is painted: the light stands for the picture, and is linear. */
} wick_format;

/* A canvas owns a picture and the history of its bounced light. */
typedef struct wick_canvas {
    uint64_t id;
} wick_canvas;

typedef struct wick_canvas_desc {
    uint32_t width, height;
    wick_quality quality;
    wick_format format;
} wick_canvas_desc;

/* Returns a null id on failure. */
wick_canvas wick_canvas_create(wick_context *ctx, const wick_canvas_desc *desc);
void wick_canvas_resize(wick_context *ctx, wick_canvas canvas, uint32_t width, uint32_t height);
void wick_canvas_destroy(wick_context *ctx, wick_canvas canvas);

/* Left at zero, world units are the canvas's pixels, from its top left corner. */
typedef struct wick_camera {
    wick_vec2 center; /* The point of the world in the middle of the canvas. */
    float zoom;       /* Pixels per world unit, from 0.0001 to 10000. Default: 1. */
} wick_camera;

typedef enum wick_tone_map {
    WICK_TONE_MAP_FAITHFUL, /* Leaves colours up to 1 alone; brighter ones fade toward white. */
    WICK_TONE_MAP_REINHARD,
    WICK_TONE_MAP_FILMIC
} wick_tone_map;

typedef enum wick_show {
    WICK_SHOW_COLOR,
    WICK_SHOW_LIGHT,    /* The mean radiance over all directions; in 3D, that of matte white. */
    WICK_SHOW_DISTANCE, /* Contours of the distance to the nearest solid surface. */
    WICK_SHOW_ALBEDO,
    WICK_SHOW_EMISSION,
    WICK_SHOW_NORMALS, /* This and the rest are 3D only. */
    WICK_SHOW_DEPTH,
    WICK_SHOW_SHADOW_MAPS,
    WICK_SHOW_PROBES /* Those of WICK_GI_WORLD, and the light that each holds. */
} wick_show;

typedef enum wick_timing {
    WICK_TIMING_OFF,
    WICK_TIMING_STAGES, /* The frame and the light. */
    WICK_TIMING_PASSES  /* Every pass too, which slows the frame a little. */
} wick_timing;

typedef struct wick_frame {
    wick_camera camera;
    wick_rgb sky;      /* The radiance of a ray that hits nothing. */
    float light_depth; /* How far light shows inside solids, in world units. Default: 32. */
    float exposure;    /* In stops, from -32 to 32. */
    wick_tone_map tone_map;
    wick_show show;
    wick_timing timing;
    /* How far beyond the canvas's edges things still light and shade it, in world units. They fade
     * over the last quarter. Default: three times the view's longer side. */
    float reach;
    wick_rgb overhead_sky; /* Seen from above: the light that falls wherever there is no roof. */
    /* The share of the picture's light that a lens spreads into a glow, from 0 to 1. Try 0.1. Only
     * an sRGB canvas shows it. */
    float bloom;
    /* In world units. Each square of this size, counted from the origin, shows one light value. */
    float art_pixel;
    /* There is no light to compute or read: all shows its albedo plus its emission, as an overlay
     * does. It is for paper, and costs far less. */
    bool is_unlit;
} wick_frame;

/* frame may be NULL. */
void wick_begin(wick_context *ctx, wick_canvas canvas, const wick_frame *frame);

/* Makes the open frame forget the last one's bounced light, and work out up to 32 bounces at once.
 * That costs as much as several frames, so it is for a cut to another place or scene. */
void wick_settle(wick_context *ctx);

/* Submits the frame, less anything that was refused, and reports the first failure since the last
 * report. It does not wait for the GPU, but does compile any shaders, and build any trees of
 * triangles, that this frame is the first to need. */
wick_status wick_end(wick_context *ctx, wick_error *err);

/* As wick_end, but it only compiles the frame's shaders and draws nothing, so that a loading screen
 * waits for them and a game does not. They serve any frame with the same settings and kinds of
 * thing, at rest or in motion. A browser compiles them in the background, for as long as
 * wick_poll_error gives WICK_PENDING. */
wick_status wick_compile(wick_context *ctx, wick_error *err);

/* The last frame's picture (rgba8unorm holding sRGB, or rgba16float) and light (rgba16float). A
 * blank frame's linear picture is rgba32float if the device can filter that.
 * Borrowed until the canvas's next wick_end or its destruction. NULL before the first frame. */
struct WGPUTextureViewImpl *wick_canvas_view(wick_context *ctx, wick_canvas canvas);
struct WGPUTextureViewImpl *wick_canvas_light_view(wick_context *ctx, wick_canvas canvas);

/* Stretches the last frame's picture over a render attachment, such as a window's texture.
 * `format` is the target's WGPUTextureFormat: RGBA8 or BGRA8, sRGB or not. */
wick_status wick_canvas_blit(wick_context *ctx, wick_canvas canvas,
                             struct WGPUTextureViewImpl *target, uint32_t format, wick_error *err);

/* The same, but it keeps the alpha that a shader gave the picture, and premultiplies by it. */
wick_status wick_canvas_blit_transparent(wick_context *ctx, wick_canvas canvas,
                                         struct WGPUTextureViewImpl *target, uint32_t format,
                                         wick_error *err);

typedef struct wick_timings {
    double frame_ms;
    double light_ms;  /* From the rasterised scene to the full-size light texture. */
    double raster_ms; /* In the passes that draw triangles; the rest are compute passes. */
    size_t pass_count;
    struct {
        char name[32];
        double ms;
    } passes[WICK_MAX_TIMED_PASSES];
} wick_timings;

/* Something on its way from the GPU. Each of these starts one for the canvas's last frame, and
 * returns a null id on failure. */
typedef struct wick_read {
    uint64_t id;
} wick_read;

/* The picture: RGBA in the canvas's format, top row first, rows unpadded. */
wick_read wick_read_pixels(wick_context *ctx, wick_canvas canvas);

/* A wick_rgb for each point: the light there. Points are in world units; one outside that frame's
 * view gets WICK_UNKNOWN_LIGHT in every channel. */
wick_read wick_read_light(wick_context *ctx, wick_canvas canvas, const wick_vec2 *points,
                          size_t count);

/* A wick_timings. The frame must have asked for timing, on a device that has timestamps. */
wick_read wick_read_timings(wick_context *ctx, wick_canvas canvas);

/* Copies the result to `out`, which holds `size` bytes, or returns WICK_PENDING. Any other status
 * ends the read. Given a null id, it reports why the read could not start. */
wick_status wick_read_poll(wick_context *ctx, wick_read read, void *out, size_t size,
                           wick_error *err);

/* As wick_read_poll, but blocks until the result is there. */
wick_status wick_read_wait(wick_context *ctx, wick_read read, void *out, size_t size,
                           wick_error *err);

/* Ends a read whose result is no longer wanted. */
void wick_read_destroy(wick_context *ctx, wick_read read);

#ifdef __cplusplus
}
#endif

#endif
