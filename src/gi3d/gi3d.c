#include "gi3d/gi3d.h"

#include "gi3d/reference/reference.h"
#include "gi3d/screen/screen.h"
#include "gi3d/world/world.h"

/* From the shadow maps to the radiance. */
static wick_status add_light(wk_gi3d *state, wk_tracer3d *tracer, const wk_job3d *job,
                             wk_passes *passes, wk_pace *pace, wick_error *err) {
    const wick_frame_3d *frame = &job->scene->frame;
    wick_gi gi = frame->show == WICK_SHOW_PROBES ? WICK_GI_WORLD
                 : wk_shows_light(frame)         ? frame->gi
                                                 : WICK_GI_OFF;
    wk_rays rays = {0};
    if (frame->show == WICK_SHOW_DISTANCE) {
        WK_TRY(wk_add_field_rays(&state->field, tracer, job, passes, &rays, err));
        wk_add_field_view(passes, &rays);
    } else if (gi == WICK_GI_WORLD) {
        WK_TRY(frame->tracer == WICK_TRACER_SDF
                   ? wk_add_field_rays(&state->field, tracer, job, passes, &rays, err)
                   : wk_add_rays(tracer, job, passes, &rays, err));
        *pace = wk_advance_pace(*pace, passes);
        wk_add_world_light(passes, &rays, *pace);
    } else if (gi == WICK_GI_SCREEN) {
        *pace = wk_advance_pace(*pace, passes);
        wk_add_screen_light(passes, *pace);
    } else if (gi == WICK_GI_PRT) {
        WK_TRY(wk_add_transferred_light(&state->transfer, tracer, job, passes, err));
    } else {
        wk_add_shading(passes);
    }
    return WICK_OK;
}

wick_status wk_gi3d_render(wk_gi3d *state, wk_tracer3d *tracer, wk_job3d job, wick_error *err) {
    if (job.canvas.quality == WICK_QUALITY_REFERENCE && !wk_shows_light(&job.scene->frame))
        job.canvas.quality = WICK_QUALITY_HIGH;
    wk_passes passes = {0};
    wk_pace pace = state->pace;
    wk_transfer transfer = state->transfer;
    WK_TRY(wk_begin_passes(&state->renderer, &job, &passes, err));
    if (job.canvas.quality == WICK_QUALITY_REFERENCE) {
        wk_rays rays = {0};
        WK_TRY(wk_add_rays(tracer, &job, &passes, &rays, err));
        wk_add_reference(&passes, &rays);
    } else {
        wk_add_shadow_maps(&passes);
        WK_TRY(add_light(state, tracer, &job, &passes, &pace, err));
        wk_add_resolve(&passes);
    }
    wick_status status = wk_run_passes(&state->renderer, &passes, err);
    if (status != WICK_OK) {
        /* A frame that failed may have run part of its baking. */
        state->transfer = status == WICK_PENDING ? transfer : (wk_transfer){0};
        return status;
    }
    state->field.is_pending = false;
    state->pace = pace;
    return WICK_OK;
}

void wk_gi3d_release(wk_gpu *gpu, wk_gi3d *state) {
    wk_renderer3d_release(&gpu->allocator, &state->renderer);
    wk_field_release(&gpu->allocator, &state->field);
}
