#include "io/scene3d/file.h"

#include "base/vectors.h"
#include "io/choice.h"
#include "io/scene3d/lighting.h"
#include "io/scene3d/viewpoint.h"
#include "io/scene_file.h"
#include "io/text.h"

#include <stdlib.h>

static const char *scene_name(const void *model, size_t index) {
    return ((const wick_model *)model)->scene_names[index];
}

static const char *clip_name(const void *model, size_t index) {
    return ((const wick_model *)model)->clips[index].name;
}

static const char *camera_name(const void *model, size_t index) {
    const wick_model_lens *lens = &((const wick_model *)model)->lenses[index];
    return *lens->node_name ? lens->node_name : lens->name;
}

/* An object's member, or in its place an option: a name, or an index in digits. */
static wk_node member_or(wk_node object, const char *key, const char *option) {
    wk_node member = wk_member(object, key);
    return option ? wk_replace(member, wk_parse_choice(option)) : member;
}

/* `number` is as for wick_model_load. `reference` has no value for a bare model. NULL on failure.
 */
static wick_model *load_model(wk_node reference, size_t number) {
    wk_loader *loader = reference.document->loader;
    wick_model *model = NULL;
    char *path = reference.value ? wk_start_following(reference.document, reference) : NULL;
    if (wk_ok(loader))
        wick_model_load(path ? path : reference.document->path, number, &model, &loader->error);
    if (path)
        wk_finish_following(reference, path);
    return model;
}

static wick_model *read_model(wk_node root) {
    wk_loader *loader = root.document->loader;
    wk_node reference = wk_member(root, "model");
    wk_node which = member_or(root, "scene", loader->options.scene);
    wick_model *model = load_model(reference, 0);
    if (model && which.value) {
        size_t index =
            wk_choose(which, (wk_choices){"the model", model, model->scene_count, scene_name});
        wick_model_free(model);
        model = load_model(reference, index + 1);
    }
    for (size_t i = 0; model && i < model->file_count; i++)
        wk_note_file(loader, model->files[i]);
    for (size_t i = 0; model && i < model->warning_count; i++)
        wk_note_warning(loader, model->warnings[i]);
    return model;
}

static void read_animation(wk_node node, wick_model *model) {
    if (!node.value)
        return;
    model->clip =
        wk_is_word(node, "none") ? WICK_NO_CLIP
        : wk_is_word(node, "all")
            ? WICK_ALL_CLIPS
            : wk_choose(node, (wk_choices){"the model", model, model->clip_count, clip_name});
    if (wk_reading(node))
        wick_model_animate(model, 0);
}

/* By its node's name, which is what modelling tools show, or else by its own. */
static size_t choose_camera(wk_node node, const wick_model *model) {
    for (size_t pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < model->camera_count; i++)
            if (wk_is_word(node, pass == 0 ? model->lenses[i].node_name : model->lenses[i].name))
                return i;
    return wk_choose(node, (wk_choices){"the model", model, model->camera_count, camera_name});
}

static wick_camera_3d read_own_camera(wk_node node, wick_bounds bounds) {
    wk_allow_keys(node, WK_NAMES("eye", "target", "up", "yfov", "height", "near", "far"));
    const wick_vec3 origin = {0, 0, 0};
    wick_camera_3d camera = {0};
    camera.eye = wk_vec3(wk_required(wk_member(node, "eye")), origin);
    camera.target = wk_vec3(wk_member(node, "target"), wk_center(bounds));
    if (wk_is_zero(wk_subtract(camera.eye, camera.target)))
        wk_reject(wk_member(node, "target"), "must differ from the eye");
    camera.up = wk_direction(wk_member(node, "up"));
    camera.yfov = wk_float(wk_member(node, "yfov"), (wk_range){0.01, 179}, 0);
    camera.height = wk_given(wk_member(node, "height"), WK_EXTENTS);
    if (camera.yfov > 0 && camera.height > 0)
        wk_reject(node, "takes a yfov for perspective, or a height for none, but not both");
    camera.clip_near = wk_float(wk_member(node, "near"), WK_EXTENTS, 0);
    camera.clip_far = wk_given(wk_member(node, "far"), WK_EXTENTS);
    if (camera.clip_far > 0 && camera.clip_far <= camera.clip_near)
        wk_reject(wk_member(node, "far"), "must lie beyond near");
    return camera;
}

/* Tells whether it has put the camera inside a closed room. */
static bool read_camera(wk_node root, wick_scene_3d *scene) {
    const wick_scene_options *options = &root.document->loader->options;
    const wick_model *model = scene->model;
    wk_node node = member_or(root, "camera", options->camera);
    scene->camera = WICK_GIVEN_CAMERA;
    if (json_is_object(node.value))
        scene->frame.camera = read_own_camera(node, model->bounds);
    else if (node.value && !wk_is_word(node, "auto"))
        scene->camera = choose_camera(node, model);
    else if (!node.value && model->camera_count > 0)
        scene->camera = 0;
    else
        scene->camera = WICK_FITTED_CAMERA;

    if (options->viewpoint) {
        scene->frame.camera = (wick_camera_3d){.eye = options->viewpoint[0],
                                               .target = options->viewpoint[1],
                                               .yfov = scene->frame.camera.yfov};
        scene->camera = WICK_GIVEN_CAMERA;
    }
    return scene->camera != WICK_GIVEN_CAMERA && wk_choose_viewpoint(root.document->loader, scene);
}

static void read_look(wk_node root, wick_frame_3d *frame) {
    frame->shading = (wick_shading)wk_choice(wk_member(root, "shading"),
                                             WK_NAMES("pbr", "diffuse", "blinn-phong"), 0);
    frame->shadows = (wick_shadows)wk_choice(wk_member(root, "shadows"),
                                             WK_NAMES("pcss", "variance", "pcf", "hard", "off"), 0);
    frame->gi =
        (wick_gi)wk_choice(wk_member(root, "gi"), WK_NAMES("world", "screen", "prt", "off"), 0);
    frame->tracer = (wick_tracer)wk_choice(wk_member(root, "tracer"), WK_NAMES("bvh", "sdf"), 0);
    frame->is_aliased = !wk_bool(wk_member(root, "antialiasing"), true);
    wk_node exposure = wk_member(root, "exposure");
    frame->exposure = wk_float(exposure, WK_EXPOSURES, 0);
    frame->auto_exposure = wk_bool(wk_member(root, "auto_exposure"), !exposure.value);
    frame->tone_map = (wick_tone_map)wk_choice(wk_member(root, "tone_map"), WK_TONE_MAP_NAMES, 0);
    frame->bloom = wk_float(wk_member(root, "bloom"), WK_FRACTIONS, 0);
    frame->vignette = wk_float(wk_member(root, "vignette"), WK_FRACTIONS, 0);
}

static void read_scene(wk_node root) {
    wk_loader *loader = root.document->loader;
    wick_scene *scene = &loader->scene;
    *scene = (wick_scene){.width = WK_DEFAULT_WIDTH,
                          .height = WK_DEFAULT_HEIGHT,
                          .in_3d = wk_allocate(NULL, sizeof *scene->in_3d)};
    if (!wk_check_memory(loader, scene->in_3d != NULL))
        return;
    wk_read_scene_size(root, scene);
    read_look(root, &scene->in_3d->frame);
    wick_model *model = scene->in_3d->model = read_model(root);
    if (!model)
        return;
    read_animation(member_or(root, "animation", loader->options.animation), model);
    bool is_indoors = wk_ok(loader) && read_camera(root, scene->in_3d);
    if (wk_ok(loader))
        wk_read_lighting_3d(root, scene, is_indoors);
}

bool wk_is_scene_3d(wk_node root) {
    return wk_member(root, "model").value || wk_member(root, "sun").value ||
           wk_member(root, "shading").value ||
           json_object_get(wk_member(root, "camera").value, "eye");
}

void wk_read_scene_3d(wk_node root) {
    wk_allow_keys(root, WK_NAMES("wick", "model", "scene", "animation", "size", "camera", "sky",
                                 "sky_angle", "sky_brightness", "sun", "lights", "shading",
                                 "shadows", "gi", "tracer", "antialiasing", "exposure",
                                 "auto_exposure", "tone_map", "bloom", "vignette", "passes"));
    wk_required(wk_member(root, "model"));
    read_scene(root);
}

void wk_read_bare_model(wk_loader *loader, const char *path) {
    wk_document blank = {.loader = loader, .path = wk_format("%s", path), .root = json_object()};
    if (wk_check_memory(loader, blank.path && blank.root))
        read_scene((wk_node){.document = &blank, .value = blank.root});
    json_decref(blank.root);
    free(blank.path);
}
