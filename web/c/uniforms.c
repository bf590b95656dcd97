#include "uniforms.h"

#include <stdlib.h>
#include <string.h>

#include "picture.h"

enum {
    MAX_UNIFORMS = 1024 /* The page's, and as many of a pass's own. */
};

static wick_uniform given[MAX_UNIFORMS];
static size_t given_count;

static void release(wick_uniform uniform) {
    free((void *)uniform.name);
    free((void *)uniform.values);
}

void uniforms_clear(void) {
    while (given_count > 0)
        release(given[--given_count]);
}

static bool fits(const wick_scene_pass *pass, const char *name, size_t count) {
    return count > 0 && wick_shader_uniform_size(viewer.ctx, pass->uploaded, name) == count;
}

WEB_EXPORT bool web_has_uniform(const char *name, size_t count) {
    wick_scene scene = picture_scene();
    for (size_t i = 0; i < scene.pass_count; i++)
        if (fits(&scene.passes[i], name, count))
            return true;
    return false;
}

WEB_EXPORT wick_status web_set_uniform(const char *name, const double *values, size_t count) {
    wick_uniform uniform = {name, values, count};
    size_t place = 0;
    while (place < given_count && strcmp(given[place].name, name) != 0)
        place++;
    if (place == MAX_UNIFORMS) {
        release(uniform);
        return viewer_fail(WICK_INVALID, "a view takes up to 1024 uniforms");
    }
    if (place < given_count)
        release(given[place]);
    else
        given_count++;
    given[place] = uniform;
    viewer_touch();
    return WICK_OK;
}

void uniforms_add_pass(const wick_scene_pass *pass, const wick_moment *moment) {
    wick_uniform all[2 * MAX_UNIFORMS];
    size_t count = 0;
    for (size_t i = 0; i < pass->uniform_count && count < MAX_UNIFORMS; i++)
        all[count++] = pass->uniforms[i];
    for (size_t i = 0; i < given_count; i++)
        if (fits(pass, given[i].name, given[i].count))
            all[count++] = given[i];
    wick_add_pass(viewer.ctx, &(wick_pass){.shader = pass->uploaded,
                                           .stage = pass->stage,
                                           .moment = moment,
                                           .uniforms = all,
                                           .uniform_count = count});
}
