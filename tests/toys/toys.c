#include "toys.h"

#include <png.h>
#include <string.h>

void put_square(const char *path, int label) {
    uint8_t pixels[4][3] = {{0}};
    for (int i = 0; i < 4; i++)
        pixels[i][0] = (uint8_t)(label + i);
    png_image png = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 2, .format = PNG_FORMAT_RGB};
    assert_true(png_image_write_to_file(&png, path, 0, pixels, 0, NULL));
}

void put_volume(const char *path, uint8_t channels) {
    uint8_t file[20 + 8 * 4] = {'B', 'I', 'N', [4] = 2, [8] = 2, [12] = 2, [16] = channels};
    for (int i = 0; i < 8 * channels; i++)
        file[20 + i] = (uint8_t)(i + 1);
    put_bytes(path, file, 20 + 8 * (size_t)channels);
}

const wk_scene_code *code_of(const wick_scene *scene) {
    assert_true(scene->pass_count > 0);
    return scene->passes[0].code;
}

static const wk_text_pass *last_pass(const wick_scene *scene) {
    return &code_of(scene)->passes[code_of(scene)->pass_count - 1];
}

wick_input input_of(const wick_scene *scene, size_t channel) {
    assert_int_equal(last_pass(scene)->channels[channel].source, WK_TOY_INPUT);
    return code_of(scene)->inputs.items[last_pass(scene)->channels[channel].input];
}

int count_in_text(const wick_scene *scene, const char *word) {
    const wk_text_pass *pass = last_pass(scene);
    int count = 0;
    for (size_t i = 0; i < pass->pieces.count; i++)
        for (const char *at = pass->pieces.items[i].text; (at = strstr(at, word)); at++)
            count++;
    return count;
}

bool is_watched(const wick_scene *scene, const char *path) {
    for (size_t i = 0; i < scene->file_count; i++)
        if (strcmp(scene->files[i], path) == 0)
            return true;
    return false;
}

int count_warnings(const wick_scene *scene, const char *part) {
    int count = 0;
    for (size_t i = 0; i < scene->warning_count; i++)
        count += strstr(scene->warnings[i], part) != NULL;
    return count;
}

void assert_says(const wick_error *err, const char *part) {
    if (!strstr(err->message, part))
        fail_msg("expected: %s\nbut got: %s", part, err->message);
}
