/* The fuzzer's files. They lie in the current folder, and no path in an input leads out of it. */
#ifndef TESTS_FUZZ_SCRATCH_H
#define TESTS_FUZZ_SCRATCH_H

#include <wick/board.h>

/* Writes a bundle's files, the first of them as `path`. */
void unpack_bundle(const char *path, wick_bytes bundle);

/* Removes them again, so that a finding depends on one input alone. */
void remove_bundle(void);

#endif
