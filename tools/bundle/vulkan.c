/* The libvulkan.so.1 that an installed wgpu-native finds beside it. Vulkan's functions come from
 * the real loader, which this depends on. Only the environment can tell that loader of a driver in
 * a folder that may move. So bundle.py makes it read its variables through here, and the program's
 * own environment is never changed. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"

#define ADDED_DRIVERS "VK_ADD_DRIVER_FILES"

static char drivers[4 * PATH_MAX];

__attribute__((constructor)) static void list_drivers(void) {
    Dl_info self;
    /* A colon would cut the path in two, of which the second lies in the current folder. */
    if (!dladdr(drivers, &self) || self.dli_fname[0] != '/' || strchr(self.dli_fname, ':'))
        return;
    const char *others = secure_getenv(ADDED_DRIVERS);
    int length =
        snprintf(drivers, sizeof drivers, "%.*slavapipe.json%s%s", wk_folder_length(self.dli_fname),
                 self.dli_fname, others ? ":" : "", others ? others : "");
    if (length >= (int)sizeof drivers)
        drivers[0] = '\0';
}

/* Its name is written over secure_getenv's, whose end the loader also uses as the name getenv. */
char *wk_own_getenv(const char *name) { /* NOLINT(misc-use-internal-linkage) */
    return drivers[0] && strcmp(name, ADDED_DRIVERS) == 0 ? drivers : secure_getenv(name);
}
