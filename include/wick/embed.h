/* For programs with a renderer of their own, which want Wick's light and not its picture. */
#ifndef WICK_EMBED_H
#define WICK_EMBED_H

#include <wick/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

struct WGPUCommandEncoderImpl;
struct WGPUTextureImpl;

/* From now on Wick submits nothing: frames, images, blits and reads are recorded into this encoder
 * of the context's device, in the order of the calls. None of the host's passes may be open during
 * such a call. The host must submit the encoder, and then call wick_notify_submitted. */
void wick_use_encoder(wick_context *ctx, struct WGPUCommandEncoderImpl *encoder);
void wick_notify_submitted(wick_context *ctx);

/* The host's textures, of one size and with TextureBinding usage. Any two may be NULL. Colours are
 * what a shader reads from them: linear, and not premultiplied. */
typedef struct wick_textures {
    /* Solid where its alpha, or its red if it has no alpha, is a half or more. Default: albedo. */
    struct WGPUTextureImpl *occluder;
    struct WGPUTextureImpl *albedo;   /* Default: black. */
    struct WGPUTextureImpl *emission; /* May be HDR. Whatever glows is solid too. */
} wick_textures;

/* Copies textures into an image, on the GPU. A sprite's `emission` multiplies theirs, so set it to
 * {1, 1, 1}. Returns a null id on failure. */
wick_image wick_image_from_textures(wick_context *ctx, const wick_textures *textures);

/* Copies textures of the same size over such an image. A frame sees the last copy before its
 * wick_end. */
void wick_image_update(wick_context *ctx, wick_image image, const wick_textures *textures);

/* Where a map of light lies: its pixels cover this rectangle of the world, edge to edge. */
typedef struct wick_light_map {
    uint32_t width, height;
    wick_vec2 corner; /* Top left. */
    wick_vec2 size;
} wick_light_map;

/* Where the canvas's last frame lies. It is all zero before the first. */
wick_light_map wick_canvas_light_map(wick_context *ctx, wick_canvas canvas);

/* The last frame's light, exposed, as RGBA bytes to blend over sRGB art with SDL_BLENDMODE_MUL or
 * glBlendFunc(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA). Light from 1 to 4.6 lowers the alpha, which
 * brightens the art. Fills in `map` at once: keep it with the read. */
wick_read wick_read_light_map(wick_context *ctx, wick_canvas canvas, wick_light_map *map);

#ifdef __cplusplus
}
#endif

#endif
