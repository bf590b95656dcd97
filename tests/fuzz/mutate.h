/* Changes to JSON, XML and shaders that mostly keep their syntax. The parsers of the first two are
 * not instrumented, so the fuzzer could not find its own way through them. */
#ifndef TESTS_FUZZ_MUTATE_H
#define TESTS_FUZZ_MUTATE_H

#include "io/file.h"

/* Reads a libFuzzer dictionary: one word a line, in quotes. */
void learn_words(const char *path);

/* The caller frees the result. */
wk_bytes mutate_text(wk_bytes text, uint32_t *seed);

#endif
