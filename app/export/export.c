/* wick export: a scene as a static web page. It needs no GPU. */
#include "commands.h"
#include "export/site.h"
#include "look.h"

static exit_status export_scene(const app_stage *stage) {
    wick_scene *scene = stage->scene;
    if (!options_suit(&stage->options, scene))
        return STATUS_BAD_USAGE;
    if (scene->in_3d)
        look_apply_3d(&stage->options, &scene->in_3d->frame);
    else
        look_apply_2d(&stage->options, &scene->frame);

    wick_error err;
    web_runtime runtime = {0};
    bool ok = stage_check(stage, wick_pack_check(scene, &err), &err) && runtime_find(&runtime) &&
              site_write(stage, &runtime);
    SDL_free((void *)runtime.names);
    if (ok)
        stage_print_warnings(stage);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

exit_status run_export(const app_options *options) {
    app_stage stage = {.options = *options};
    wick_error err;
    if (!stage_set_size(&stage, options->width, options->height) ||
        !stage_check(&stage, stage_read(&stage, &stage.scene, &err), &err))
        return STATUS_FAILED;
    exit_status status = export_scene(&stage);
    wick_scene_free(stage.scene);
    return status;
}
