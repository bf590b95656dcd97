/* What is fuzzed. An input must be refused by name, or give what libwick would accept. */
#ifndef TESTS_FUZZ_READERS_H
#define TESTS_FUZZ_READERS_H

#include "io/file.h"

typedef struct fuzzed_reader {
    const char *name;
    const char *path; /* What the input is saved as, and opened by. */
    void (*check)(const char *path);
    /* Each may be NULL. The first gives a mutant that is likely to parse, or nothing; the caller
     * frees it. The second puts checksums right. */
    wk_bytes (*mutate)(wk_bytes input, uint32_t *seed);
    void (*reseal)(wk_bytes input);
} fuzzed_reader;

/* NULL if there is none. */
const fuzzed_reader *find_reader(const char *name);

#endif
