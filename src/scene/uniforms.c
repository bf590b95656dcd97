#include "scene/uniforms.h"

#include "base/error.h"
#include "scene/code.h"

#include <string.h>

/* The place that gave the value which counts, or NULL for an option. */
static const char *find_place(const wk_scene_code *code, const char *name) {
    for (size_t i = code->origins.count; i > 0; i--)
        if (strcmp(code->origins.items[i - 1].name, name) == 0)
            return code->origins.items[i - 1].place;
    return NULL;
}

static bool any_has(wick_context *ctx, const wick_scene *scene, wk_uniform_sizer *size_of,
                    const char *name) {
    for (size_t i = 0; i < scene->pass_count; i++)
        if (size_of(ctx, &scene->passes[i], name) > 0)
            return true;
    return false;
}

static wick_status check(wick_context *ctx, const wick_scene *scene, wk_uniform_sizer *size_of,
                         const wick_scene_pass *pass, wick_uniform uniform, wick_error *err) {
    const char *shader = pass->code->path;
    const char *place = find_place(pass->code, uniform.name);
    size_t size = size_of(ctx, pass, uniform.name);
    if (size == 0 && place)
        return wk_fail(err, WICK_BAD_FILE, "%s: %s has no uniform of this name", place, shader);
    if (size == 0 && !any_has(ctx, scene, size_of, uniform.name))
        return wk_fail(err, WICK_BAD_FILE, "%s: no shader has a uniform called \"%.80s\"",
                       scene->files[0], uniform.name);
    if (size > 0 && size != uniform.count)
        return wk_fail(err, WICK_BAD_FILE, "%s: the uniform \"%s\" takes %zu number%s, not %zu",
                       place ? place : shader, uniform.name, size, size == 1 ? "" : "s",
                       uniform.count);
    return WICK_OK;
}

wick_status wk_check_uniforms(wick_context *ctx, const wick_scene *scene, wk_uniform_sizer *size_of,
                              wick_error *err) {
    for (size_t i = 0; i < scene->pass_count; i++)
        for (size_t j = 0; j < scene->passes[i].uniform_count; j++)
            WK_TRY(
                check(ctx, scene, size_of, &scene->passes[i], scene->passes[i].uniforms[j], err));
    return WICK_OK;
}

static size_t uploaded_size(wick_context *ctx, const wick_scene_pass *pass, const char *name) {
    return wick_shader_uniform_size(ctx, pass->uploaded, name);
}

wick_status wk_match_uniforms(wick_context *ctx, wick_scene *scene, wick_error *err) {
    WK_TRY(wk_check_uniforms(ctx, scene, uploaded_size, err));
    for (size_t i = 0; i < scene->pass_count; i++) {
        wick_scene_pass *pass = &scene->passes[i];
        size_t kept = 0;
        for (size_t j = 0; j < pass->uniform_count; j++)
            if (uploaded_size(ctx, pass, pass->uniforms[j].name) > 0)
                pass->uniforms[kept++] = pass->uniforms[j];
        pass->uniform_count = kept;
    }
    return WICK_OK;
}
