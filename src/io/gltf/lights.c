/* KHR_lights_punctual. pose.c puts the lights in their places. */
#include "io/gltf/reader.h"

static float read_cone(wk_node node, double fallback) {
    double radians = wk_gltf_factor(node, (wk_range){0, WK_PI}, (float)fallback);
    return (float)fmin(radians * 180 / WK_PI, 90);
}

static wick_light_3d read_light(wk_node item) {
    wick_light_3d light = {0};
    light.type = (wick_light_type)wk_choice(wk_required(wk_member(item, "type")),
                                            WK_NAMES("point", "spot", "directional"), 0);
    light.intensity =
        wk_gltf_factor(wk_member(item, "intensity"), (wk_range){0, WICK_MAX_EXTENT}, 1);
    light.color = wk_gltf_color(wk_member(item, "color"), WICK_MAX_EMISSION, 1);
    if (wk_is_black(light.color))
        light.intensity = 0;
    if (light.type != WICK_LIGHT_SUN)
        light.range = wk_gltf_factor(wk_member(item, "range"), (wk_range){0, WICK_MAX_EXTENT}, 0);
    if (light.type == WICK_LIGHT_SPOT) {
        wk_node spot = wk_member(item, "spot");
        light.outer_angle = wk_nonzero(read_cone(wk_member(spot, "outerConeAngle"), WK_PI / 4));
        light.inner_angle =
            fminf(read_cone(wk_member(spot, "innerConeAngle"), 0), light.outer_angle);
    }
    return light;
}

static wk_node light_of(wk_node item) {
    return wk_member(wk_gltf_extension(item, "KHR_lights_punctual"), "light");
}

static void list_light(wk_gltf *gltf, wk_node item, wk_gltf_node *node) {
    if (light_of(item).value && !node->is_hidden)
        WK_GLTF_PUSH(gltf, &gltf->data->light_nodes, node);
}

void wk_gltf_read_lights(wk_gltf *gltf) {
    wick_model *model = gltf->model;
    const wk_gltf_nodes *nodes = &gltf->data->light_nodes;
    wk_gltf_visit(gltf, list_light);
    model->lights = wk_gltf_allocate(gltf, gltf->root, nodes->count, sizeof *model->lights);
    for (size_t i = 0; model->lights && i < nodes->count; i++) {
        wk_node index = light_of(wk_gltf_item(gltf, nodes->items[i]));
        model->lights[model->light_count++] =
            read_light(wk_gltf_follow(gltf, WK_GLTF_LIGHTS, index));
    }
}
