/* Packs in memory, for the tests and the fuzzer. */
#ifndef TESTS_PACK_BYTES_H
#define TESTS_PACK_BYTES_H

#include "io/file.h"

#include <wick/scene.h>

/* The caller frees it. It has no data if the scene was refused. */
wk_bytes pack_of(const wick_scene *scene);

wick_status read_pack(wk_bytes pack, wick_scene **out, wick_error *err);

void set_word(wk_bytes pack, size_t at, uint32_t word);

/* Makes the size and the checksum right again. */
void reseal(wk_bytes pack);

/* Animates and frames a scene with no GPU, and tells whether it can then be packed and read again,
 * which touches all of its memory. */
bool exercise(wick_scene *scene);

#endif
