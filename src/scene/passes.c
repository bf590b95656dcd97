#include "scene/passes.h"

#include "base/error.h"
#include "scene/code.h"
#include "scene/uniforms.h"
#include "scene/upload.h"

wick_shader wk_create_wgsl(wick_context *ctx, const wk_scene_code *code) {
    return wick_shader_create(ctx, &(wick_shader_desc){.wgsl = code->modules.items[0],
                                                       .imports = code->modules.items + 1,
                                                       .import_count = code->modules.count - 1,
                                                       .inputs = code->inputs.items,
                                                       .input_count = code->inputs.count});
}

static wick_status upload_pass(wick_context *ctx, wick_scene_pass *pass, wick_error *err) {
    if (pass->code->compiler)
        WK_TRY(pass->code->compiler->create(ctx, pass->code, &pass->uploaded, err));
    else
        pass->uploaded = wk_create_wgsl(ctx, pass->code);
    return pass->uploaded.id ? WICK_OK : wk_report_upload(ctx, pass->code->path, err);
}

wick_status wk_upload_passes(wick_context *ctx, wick_scene *scene, wick_error *err) {
    for (size_t i = 0; i < scene->pass_count; i++)
        if (!scene->passes[i].uploaded.id)
            WK_TRY(upload_pass(ctx, &scene->passes[i], err));
    return wk_match_uniforms(ctx, scene, err);
}

void wk_unload_passes(wick_context *ctx, wick_scene *scene) {
    for (size_t i = 0; i < scene->pass_count; i++) {
        if (ctx && scene->passes[i].uploaded.id)
            wick_shader_destroy(ctx, scene->passes[i].uploaded);
        scene->passes[i].uploaded = (wick_shader){0};
    }
}

void wk_add_passes(wick_context *ctx, const wick_scene *scene) {
    for (size_t i = 0; i < scene->pass_count; i++) {
        const wick_scene_pass *pass = &scene->passes[i];
        wick_add_pass(ctx, &(wick_pass){.shader = pass->uploaded,
                                        .stage = pass->stage,
                                        .moment = &scene->moment,
                                        .uniforms = pass->uniforms,
                                        .uniform_count = pass->uniform_count});
    }
}
