/* libFuzzer's entry point for packs. `tools/fuzz.sh SECONDS pack` runs it. */
#include "bytes.h"

#include <stdlib.h>
#include <string.h>

/* NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    wk_bytes pack = {malloc(size + (size == 0)), size};
    if (!pack.data)
        abort();
    memcpy(pack.data, data, size);
    reseal(pack);
    wick_scene *scene = NULL;
    wick_status status = read_pack(pack, &scene, NULL);
    free(pack.data);
    if (status == WICK_OK ? !exercise(scene) : status != WICK_BAD_FILE)
        abort();
    wick_scene_free(scene);
    return 0;
}
