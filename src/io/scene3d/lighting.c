#include "io/scene3d/lighting.h"

#include "base/vectors.h"
#include "io/scene3d/studio.h"
#include "io/values.h"

#include <string.h>

#define LIGHT_KEYS "type", "intensity", "color"
#define LAMP_KEYS LIGHT_KEYS, "shadows", "position", "radius", "range"
#define SPOT_ANGLES ((wk_range){0, 90})
#define OTHER_LIGHTS 2 /* The sun, and the studio's key. */

static const float LEAST_SHARE_AHEAD = 0.1f;

static void keep_light(wk_node node, wick_light_3d light) {
    wick_scene_3d *scene = node.document->loader->scene.in_3d;
    scene->lights[scene->light_count++] = light;
}

/* One number stands for grey. */
static wick_rgb read_amount(wk_node node, wick_rgb fallback) {
    return json_is_number(node.value) ? wk_gray(wk_float(node, WK_INTENSITIES, 0))
                                      : wk_rgb(node, WK_INTENSITIES, fallback);
}

static void read_sun(wk_node node) {
    wk_allow_keys(node, WK_NAMES("toward", "irradiance", "angle"));
    wick_light_3d sun = {.type = WICK_LIGHT_SUN};
    sun.direction = wk_scale(wk_direction(wk_required(wk_member(node, "toward"))), -1);
    wick_rgb irradiance = read_amount(wk_member(node, "irradiance"), wk_gray((float)WK_PI));
    float most = fmaxf(irradiance.r, fmaxf(irradiance.g, irradiance.b));
    sun.intensity = most;
    if (most > 0)
        sun.color = (wick_rgb){irradiance.r / most, irradiance.g / most, irradiance.b / most};
    sun.angle = wk_given(wk_member(node, "angle"), WK_SUN_SPREADS);
    keep_light(node, sun);
}

static void read_cone(wk_node node, wick_light_3d *light) {
    wk_node outer = wk_member(node, "outer_angle");
    light->outer_angle = wk_nonzero(wk_float(outer, SPOT_ANGLES, 45));
    light->inner_angle =
        wk_float(wk_member(node, "inner_angle"), (wk_range){0, light->outer_angle}, 0);
}

static void read_light(wk_node node) {
    const char *const *keys[] = {
        [WICK_LIGHT_POINT] = WK_NAMES(LAMP_KEYS),
        [WICK_LIGHT_SPOT] = WK_NAMES(LAMP_KEYS, "direction", "inner_angle", "outer_angle"),
        [WICK_LIGHT_SUN] = WK_NAMES(LIGHT_KEYS, "shadows", "direction", "angle"),
        [WICK_LIGHT_AMBIENT] = WK_NAMES(LIGHT_KEYS),
    };
    wick_light_3d light = {0};
    light.type = (wick_light_type)wk_choice(wk_member(node, "type"), WK_LIGHT_NAMES, 0);
    wk_allow_keys(node, keys[light.type]);
    light.intensity = wk_float(wk_required(wk_member(node, "intensity")), WK_INTENSITIES, 0);
    wk_node color = wk_member(node, "color");
    light.color = json_is_string(color.value) ? wk_opaque_color(color).linear
                                              : wk_rgb(color, WK_FRACTIONS, wk_gray(1));
    if (wk_is_black(light.color))
        light.intensity = 0;
    if (light.type == WICK_LIGHT_POINT || light.type == WICK_LIGHT_SPOT)
        light.position = wk_vec3(wk_required(wk_member(node, "position")), light.position);
    if (light.type == WICK_LIGHT_SPOT)
        read_cone(node, &light);
    light.direction = wk_direction(wk_member(node, "direction"));
    light.range = wk_given(wk_member(node, "range"), WK_EXTENTS);
    light.radius = wk_given(wk_member(node, "radius"), WK_EXTENTS);
    light.angle = wk_given(wk_member(node, "angle"), WK_SUN_SPREADS);
    light.is_shadowless = !wk_bool(wk_member(node, "shadows"), true);
    keep_light(node, light);
}

static void load_sky(wk_loader *loader, const char *path) {
    if (wick_sky_load(path, &loader->scene.in_3d->sky, &loader->error) == WICK_OK)
        wk_note_file(loader, path);
}

static void follow_sky(wk_node node) {
    char *path = wk_start_following(node.document, node);
    if (path) {
        load_sky(node.document->loader, path);
        wk_finish_following(node, path);
    }
}

static void add_studio(wk_node root, wick_scene *scene, bool is_indoors) {
    wick_camera_3d camera = wick_scene_frame_3d(scene, scene->width, scene->height).camera;
    wick_orbit view = wick_orbit_from(camera, scene->in_3d->model->bounds);
    if (wk_check_memory(root.document->loader, wk_paint_studio(view, &scene->in_3d->sky)))
        keep_light(root, is_indoors ? wk_studio_lamp(view) : wk_studio_key(view));
}

/* A headlight shines away from its car. */
static bool falls_on(const wick_light_3d *light, wick_bounds bounds) {
    if (light->type != WICK_LIGHT_SPOT || wk_is_empty(bounds))
        return light->intensity > 0;
    float half = wk_dot(wk_half_size(bounds), wk_absolute(light->direction));
    float ahead = wk_dot(wk_subtract(wk_center(bounds), light->position), light->direction) + half;
    return light->intensity > 0 && ahead > LEAST_SHARE_AHEAD * 2 * half;
}

static bool has_lights(const wick_scene_3d *scene) {
    for (size_t i = 0; i < scene->model->light_count; i++)
        if (falls_on(&scene->model->lights[i], scene->model->bounds))
            return true;
    return scene->light_count > 0;
}

/* Returns its radiance, or what its picture is multiplied by. */
static wick_rgb read_sky(wk_node root, wick_scene *scene, bool is_indoors) {
    wk_loader *loader = root.document->loader;
    const wick_scene_options *options = &loader->options;
    wk_node node = wk_member(root, "sky");
    const char *image = options->sky_image ? options->sky_image : json_string_value(node.value);
    if (options->sky)
        return *options->sky;
    if (!image && (node.value || has_lights(scene->in_3d)))
        return read_amount(node, wk_gray(0));

    if (!image || strcmp(image, "studio") == 0)
        add_studio(root, scene, is_indoors);
    else if (options->sky_image)
        load_sky(loader, image);
    else
        follow_sky(node);
    return wk_gray(1);
}

static float brighten(float radiance, float factor) {
    return fminf(radiance * factor, WICK_MAX_INTENSITY);
}

void wk_read_lighting_3d(wk_node root, wick_scene *scene, bool is_indoors) {
    wick_scene_3d *part = scene->in_3d;
    wk_node lights = wk_member(root, "lights");
    part->lights = wk_allocate(NULL, (wk_length(lights) + OTHER_LIGHTS) * sizeof *part->lights);
    if (!wk_check_memory(root.document->loader, part->lights != NULL))
        return;
    if (wk_member(root, "sun").value)
        read_sun(wk_member(root, "sun"));
    wk_read_each(lights, read_light);
    part->frame.environment_angle = wk_angle(wk_member(root, "sky_angle"));
    float factor = wk_float(wk_member(root, "sky_brightness"), WK_INTENSITIES, 1);
    if (!wk_reading(root))
        return;

    wick_rgb sky = read_sky(root, scene, is_indoors);
    sky = (wick_rgb){brighten(sky.r, factor), brighten(sky.g, factor), brighten(sky.b, factor)};
    part->frame.sky = part->sky.width > 0 ? wk_nonzero_rgb(sky) : sky;
}
