/* Loads each scene whose path is a line of stdin, and answers with a line: "ok", or the error. */
#include <stdio.h>
#include <string.h>
#include <wick/io.h>

int main(void) {
    for (char path[4096]; fgets(path, sizeof path, stdin);) {
        path[strcspn(path, "\n")] = '\0';
        wick_scene *scene;
        wick_error err;
        if (wick_scene_load(path, &scene, &err))
            printf("%.*s\n", (int)strcspn(err.message, "\n"), err.message);
        else
            puts("ok");
        wick_scene_free(scene);
        fflush(stdout);
    }
    return 0;
}
