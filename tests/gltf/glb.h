/* Making and damaging .glb files, for the tests and the fuzzer. The caller frees each result. */
#ifndef TESTS_GLTF_GLB_H
#define TESTS_GLTF_GLB_H

#include "io/file.h"

wk_bytes make_glb(const char *json, wk_bytes binary);

/* Changes a value of the JSON or some bytes of the buffer, and keeps the syntax of both. Gives
 * nothing for a file that is not as make_glb leaves it. */
wk_bytes mutate_glb(wk_bytes file, uint32_t *seed);

#endif
