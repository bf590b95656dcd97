/* Seeded mutation of files. */
#include "support.h"

#include <stdio.h>
#include <string.h>

#define ROUNDS 1500

static size_t random_below(uint32_t *seed, size_t limit) {
    *seed = *seed * 1664525u + 1013904223u;
    return (*seed >> 8) % limit;
}

/* Mostly swaps a value for another, since damaged syntax never gets past the parser. */
static size_t mutate(uint32_t *seed, const char *text, size_t size, char *out) {
    static const char *const values[] = {"0",     "-1",         "0.5",  "3",    "1e7",
                                         "1e-30", "16384",      "null", "true", "[]",
                                         "{}",    "4294967295", "x",    ""};
    size_t start = random_below(seed, size);
    size_t end = start + 1;
    char byte[2] = {(char)random_below(seed, 256), 0};
    const char *replacement = byte;
    bool is_text = strlen(text) == size;
    if (is_text && random_below(seed, 8) > 0) {
        const char *stops = random_below(seed, 4) > 0 ? "0123456789" : "\"";
        start += strcspn(text + start, stops);
        end = start + strspn(text + start, "0123456789.");
        replacement = values[random_below(seed, WK_COUNT(values))];
    }
    size_t length = replacement == byte ? 1 : strlen(replacement);
    memcpy(out, text, start);
    memcpy(out + start, replacement, length + 1);
    memcpy(out + start + length, text + end, size - end);
    return start + length + size - end;
}

void damage(const char *victim, const char *input) {
    char original[4096] = {0};
    size_t size = get_bytes(victim, original, sizeof original);
    load(input);
    uint32_t seed = 1;
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char mutant[sizeof original + 16];
        put_bytes(victim, mutant, mutate(&seed, original, size, mutant));
        wick_scene *scene = NULL;
        wick_error err;
        if (wick_scene_load(input, &scene, &err) == WICK_OK) {
            wick_scene_animate(NULL, scene, round);
            assert_sound(scene);
        } else {
            assert_int_equal(err.status, WICK_BAD_FILE);
            assert_memory_equal(err.message, input, strlen(input));
            refused++;
        }
        wick_scene_free(scene);
    }
    assert_int_in_range(refused, 1, ROUNDS - 1);
    put_bytes(victim, original, size);
}
