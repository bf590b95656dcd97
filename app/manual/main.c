/* A program of the build, which prints one of these files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "manual/manual.h"

static const struct {
    const char *name;
    void (*print)(void);
} FILES[] = {
    {"wick.1", print_manual_page},
    {"wick.bash", print_bash_completions},
    {"_wick", print_zsh_completions},
    {"wick.fish", print_fish_completions},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 2 && i < sizeof FILES / sizeof *FILES; i++) {
        if (strcmp(argv[1], FILES[i].name) == 0) {
            FILES[i].print();
            return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("usage: wick-manual wick.1|wick.bash|_wick|wick.fish\n", stderr);
    return EXIT_FAILURE;
}
