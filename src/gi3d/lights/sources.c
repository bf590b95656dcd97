#include "gi3d/lights/sources.h"

#include "render3d/lights/lights.h"

static uint32_t shadow_flags(const wick_light_3d *light, const wk_scene3d *scene) {
    if (light->is_shadowless || scene->frame.shadows == WICK_SHADOWS_OFF)
        return 0;
    return WK_TO_LIGHT | (light->type == WICK_LIGHT_SUN ? 0 : WK_TO_LAMP) |
           (light->passes_backs ? WK_PASSES_BACKS : 0);
}

static void pack_sun(const wick_light_3d *light, uint32_t flags, wk_row *out) {
    wk_sun sun = wk_pack_sun(light);
    sun.depth_offset = (float)flags;
    memcpy(out, &sun, WK_SUN_ROWS * sizeof *out);
}

static void pack_lamp(const wick_light_3d *light, uint32_t flags, const wk_scene3d *scene,
                      wk_row *out) {
    wk_punctual_light lamp = wk_pack_lamp(light, scene);
    lamp.map_size = (float)flags;
    memcpy(out, &lamp, WK_LAMP_ROWS * sizeof *out);
}

static wick_status write_lights(wk_gpu *gpu, wk_scenery *scenery, wk_block *block,
                                const wk_scene3d *scene, wick_error *err) {
    uint32_t sun_count = 0;
    for (size_t i = 0; i < scene->lights.count; i++)
        sun_count += scene->lights.items[i].type == WICK_LIGHT_SUN;
    uint32_t lamp_count = (uint32_t)scene->lights.count - sun_count;
    uint32_t sun_rows = sun_count * WK_SUN_ROWS;
    uint32_t rows = sun_rows + lamp_count * WK_LAMP_ROWS;
    WK_TRY(wk_scenery_fit(gpu, scenery, rows, block, err));
    wk_row *suns = wk_scenery_draft(gpu, scenery, rows);
    if (!suns)
        return wk_out_of_memory(err);

    wk_row *lamps = suns + sun_rows;
    for (size_t i = 0; i < scene->lights.count; i++) {
        const wick_light_3d *light = &scene->lights.items[i];
        if (light->type == WICK_LIGHT_SUN) {
            pack_sun(light, shadow_flags(light, scene), suns);
            suns += WK_SUN_ROWS;
        } else {
            pack_lamp(light, shadow_flags(light, scene), scene, lamps);
            lamps += WK_LAMP_ROWS;
        }
    }
    WK_TRY(wk_scenery_write(gpu, scenery, *block, err));
    uint32_t first = wk_first_row(*block);
    return wk_scenery_write_header(gpu, scenery, WK_LIGHTS_ROW,
                                   (wk_row){{first, sun_count, first + sun_rows, lamp_count}}, err);
}

static double power_of(const wk_scene3d *scene, const wk_obstacle *obstacle) {
    return obstacle->area * scene->items.items[obstacle->item].surface->emission;
}

static wick_status write_emitters(wk_gpu *gpu, wk_scenery *scenery, wk_block *block,
                                  const wk_bvh *bvh, const wk_scene3d *scene, wick_error *err) {
    uint32_t count = (uint32_t)bvh->obstacles.count;
    double total = 0;
    for (uint32_t i = 0; i < count; i++)
        total += power_of(scene, &bvh->obstacles.items[i]);
    wk_row header = {{0}};
    memcpy(&header.words[1], &scene->frame.camera.eye, sizeof(wick_vec3));
    if (total == 0)
        return wk_scenery_write_header(gpu, scenery, WK_EMITTERS_ROW, header, err);

    uint32_t rows = wk_divide_up(count, WK_ROW_WORDS);
    WK_TRY(wk_scenery_fit(gpu, scenery, rows, block, err));
    wk_row *tallies = wk_scenery_draft(gpu, scenery, rows);
    if (!tallies)
        return wk_out_of_memory(err);
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += power_of(scene, &bvh->obstacles.items[i]);
        tallies[i / WK_ROW_WORDS].words[i % WK_ROW_WORDS] = wk_tally(sum, total);
    }
    WK_TRY(wk_scenery_write(gpu, scenery, *block, err));
    header.words[0] = block->first;
    return wk_scenery_write_header(gpu, scenery, WK_EMITTERS_ROW, header, err);
}

wick_status wk_sources_update(wk_gpu *gpu, wk_scenery *scenery, wk_sources *sources,
                              const wk_bvh *bvh, const wk_scene3d *scene, wick_error *err) {
    WK_TRY(write_lights(gpu, scenery, &sources->lights, scene, err));
    return write_emitters(gpu, scenery, &sources->emitters, bvh, scene, err);
}
