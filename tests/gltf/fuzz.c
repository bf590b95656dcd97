/* libFuzzer's entry points. `make fuzz` runs them. */
#include "glb.h"
#include "sound.h"

#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, uint32_t seed) {
    wk_bytes mutant = seed % 4 > 0 ? mutate_glb((wk_bytes){data, size}, &seed) : (wk_bytes){0};
    bool fits = mutant.data && mutant.size <= capacity;
    if (fits)
        memcpy(data, mutant.data, mutant.size);
    free(mutant.data);
    return fits ? mutant.size : LLVMFuzzerMutate(data, size, capacity);
}

static void stop_at(const char *fault) {
    if (!fault)
        return;
    fprintf(stderr, "%s\n", fault);
    abort();
}

/* NOLINTNEXTLINE(misc-use-internal-linkage): libFuzzer calls it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char path[] = "input.glb";
    remove(path);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0)
        abort();

    wick_model *model = NULL;
    wick_error err;
    if (wick_model_load(path, 0, &model, &err)) {
        bool is_named =
            err.status == WICK_BAD_FILE && strncmp(err.message, path, strlen(path)) == 0;
        stop_at(is_named ? NULL : err.message);
        return 0;
    }
    stop_at(find_fault(model));
    model->clip = WICK_ALL_CLIPS;
    if (wick_model_animate(model, 0.7))
        stop_at(find_fault(model));
    wick_model_free(model);
    return 0;
}
