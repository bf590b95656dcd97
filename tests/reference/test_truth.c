/* Scores the path tracer on the scenes in WICK_DATA, as tools/score.py does. Whole pictures are too
 * slow without a GPU, so it traces only the first of the truth's pixels, which are scattered. */
#include "support.h"

#include <stdio.h>

#include <wick/io.h>

#include "base/color.h"

enum {
    PIXEL_COUNT = 120
};

static const char *locate(char *path, size_t size, const char *name, const char *extension) {
    const char *data = getenv("WICK_DATA");
    assert_non_null(data);
    snprintf(path, size, "%s/scenes2d/%s.%s", data, name, extension);
    return path;
}

/* x, y, red, green and blue. */
static void read_row(FILE *truth, float row[5]) {
    char line[256];
    char *rest = fgets(line, sizeof line, truth);
    assert_non_null(rest);
    for (int i = 0; i < 5; i++, rest++)
        row[i] = strtof(rest, &rest);
}

static double shown(float radiance) {
    return wk_linear_to_srgb(radiance / (1 + radiance));
}

static void add_scene(wick_context *ctx, const void *scene) {
    wick_add_scene(ctx, scene);
}

static void assert_scores(wick_context *ctx, const char *name, int frames) {
    char path[4096];
    wick_scene *scene = NULL;
    wick_error err;
    assert_ok(wick_scene_load(locate(path, sizeof path, name, "json"), &scene, &err), &err);
    FILE *truth = fopen(locate(path, sizeof path, name, "truth.csv"), "r");
    assert_non_null(truth);
    char header[64];
    assert_non_null(fgets(header, sizeof header, truth));

    double squared_error = 0;
    double energy = 0;
    double true_energy = 0;
    for (int i = 0; i < PIXEL_COUNT; i++) {
        float row[5];
        read_row(truth, row);
        wick_vec2 center = {row[0] + 0.5f, row[1] + 0.5f};
        wick_rgb light = trace_point(ctx, scene->frame, center, frames, add_scene, scene);
        const float traced[] = {light.r, light.g, light.b};
        for (int channel = 0; channel < 3; channel++) {
            squared_error += pow(shown(traced[channel]) - shown(row[2 + channel]), 2);
            energy += traced[channel];
            true_energy += row[2 + channel];
        }
    }
    fclose(truth);
    wick_scene_free(scene);

    double decibels = -10 * log10(squared_error / (3 * PIXEL_COUNT));
    print_message("%-8s %3d frames  %.1f dB  energy %.3f\n", name, frames, decibels,
                  energy / true_energy);
    assert_true(decibels >= 48);
    assert_close(energy, true_energy, 0.01);
}

/* Each gets no more frames than `wick render` gives it. */
static void every_scene_scores_48_decibels(void **state) {
    assert_scores(*state, "lamps", 16);
    assert_scores(*state, "sparks", 16);
    assert_scores(*state, "slits", 16);
    assert_scores(*state, "outdoors", 32);
    assert_scores(*state, "cornell", 64);
    assert_scores(*state, "rooms", 256);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_scene_scores_48_decibels)};
    return cmocka_run_group_tests(tests, open_context, close_context);
}
