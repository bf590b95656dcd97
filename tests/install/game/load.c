#include <stdio.h>
#include <wick/io.h>

int main(int argc, char **argv) {
    wick_scene *scene = NULL;
    if (wick_scene_load(argv[argc - 1], &scene, NULL) != WICK_OK)
        return 1;
    printf("%zu\n", scene->shape_count);
    wick_scene_free(scene);

    /* Saving needs libraries that loading does not. */
    const float pixel[4] = {0};
    return wick_picture_save("pixel.exr", 1, 1, pixel, NULL) != WICK_OK;
}
