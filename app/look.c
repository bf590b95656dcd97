#include "look.h"

void look_apply_2d(const app_options *options, wick_frame *frame) {
    frame->show = options->show;
    if (options->is_lit || options->show != WICK_SHOW_COLOR)
        frame->is_unlit = false;
    if (options->has_exposure)
        frame->exposure = options->exposure;
    if (options->has_tone_map)
        frame->tone_map = options->tone_map;
    if (options->has_light_depth)
        frame->light_depth = options->light_depth;
    if (options->has_bloom)
        frame->bloom = options->bloom;
    if (options->has_art_pixel)
        frame->art_pixel = options->art_pixel;
}

void look_apply_3d(const app_options *options, wick_frame_3d *frame) {
    frame->show = options->show;
    if (options->has_exposure)
        frame->exposure = options->exposure;
    frame->auto_exposure = frame->auto_exposure && !options->has_exposure;
    frame->is_aliased = frame->is_aliased || options->is_aliased;
    if (options->has_tone_map)
        frame->tone_map = options->tone_map;
    if (options->has_shading)
        frame->shading = options->shading;
    if (options->has_shadows)
        frame->shadows = options->shadows;
    if (options->has_gi)
        frame->gi = options->gi;
    if (options->has_tracer)
        frame->tracer = options->tracer;
    if (options->has_bloom)
        frame->bloom = options->bloom;
    if (options->has_vignette)
        frame->vignette = options->vignette;
}
