/* Loads other people's files, from the folder named by WICK_DATA. */
#include "support.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static glob_t find(const char *pattern) {
    const char *data = getenv("WICK_DATA");
    assert_non_null(data);
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", data, pattern);
    glob_t found;
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    return found;
}

static bool is_tileset(const char *path) {
    static char text[1 << 20];
    text[get_bytes(path, text, sizeof text)] = '\0';
    return strstr(text, "tilecount") && !strstr(text, "firstgid");
}

static void loads_every_scene_map_and_image(void **state) {
    (void)state;
    static const char *const patterns[] = {"scenes2d/*.json", "maps/*/*/*.json",
                                           "maps/*/*/*.t[ms]x", "maps/*/*/*.png",
                                           "maps/*/*/*/*.png"};
    for (size_t i = 0; i < WK_COUNT(patterns); i++) {
        glob_t found = find(patterns[i]);
        for (size_t j = 0; j < found.gl_pathc; j++) {
            const char *path = found.gl_pathv[j];
            if (is_tileset(path))
                assert_refused(path, "this is a Tiled tileset");
            else
                assert_true(load(path)->shape_count > 0);
        }
        globfree(&found);
    }
}

static void finds_every_tile_of_a_level(void **state) {
    (void)state;
    glob_t found = find("maps/arcade/tiled_maps/level_1.json");
    wick_scene *scene = load(found.gl_pathv[0]);
    globfree(&found);
    size_t tiles = 0;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const wick_scene_tilemap *map = &scene->shapes[i].tilemap;
        bool is_map = scene->shapes[i].type == WICK_SHAPE_TILEMAP;
        tiles += !is_map;
        for (size_t cell = 0; is_map && cell < (size_t)map->columns * map->rows; cell++)
            tiles += map->cells[cell] > 0;
    }
    assert_int_equal(tiles, 148);
    assert_vec2(scene->frame.camera.center, 20 * 128, 10 * 128);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loads_every_scene_map_and_image),
        cmocka_unit_test(finds_every_tile_of_a_level),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
