#include "render/span.h"

#include <math.h>

static const double DEFAULT_SECONDS = 5;

static double choose_fps(const app_options *options, const render_output *output,
                         const input_recording *replay) {
    if (options->has_fps)
        return options->fps;
    if (replay)
        return replay->fps;
    return output->kind == OUTPUT_VIDEO && output->container->is_gif ? MAX_GIF_FPS : options->fps;
}

/* Once through the clips that play, so that the video loops. */
static double video_seconds(const wick_scene *scene) {
    const wick_model *model = scene->in_3d ? scene->in_3d->model : NULL;
    double longest = 0;
    for (size_t i = 0; model && i < model->clip_count; i++)
        if (model->clip == i || model->clip == WICK_ALL_CLIPS)
            longest = fmax(longest, model->clips[i].seconds);
    return longest > 0 ? longest : DEFAULT_SECONDS;
}

static double choose_seconds(const app_stage *stage, const render_output *output,
                             const input_recording *replay) {
    if (stage->options.duration > 0)
        return stage->options.duration;
    if (replay)
        return replay->frame_count / replay->fps;
    return output->kind == OUTPUT_VIDEO ? video_seconds(stage->scene) : 0;
}

bool choose_span(const app_stage *stage, const render_output *output, const input_recording *replay,
                 frame_span *out) {
    const app_options *options = &stage->options;
    double fps = choose_fps(options, output, replay);
    if ((output->kind == OUTPUT_VIDEO || replay) && !options_suit_motion(fps))
        return false;
    *out = (frame_span){options->first_frame, options->last_frame, fps};
    if (options->has_range)
        return true;

    double seconds = choose_seconds(stage, output, replay);
    double count = fmax(round(seconds * fps), 1);
    if (count > MAX_FRAMES)
        return FAIL("%s: %g seconds at %g frames a second is past the limit of %d frames",
                    output->name, seconds, fps, MAX_FRAMES);
    out->last = (uint32_t)count - 1;
    out->first = output->kind == OUTPUT_STILL ? out->last : 0;
    return true;
}
