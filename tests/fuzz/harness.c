/* libFuzzer's entry points, for every reader. tools/fuzz.sh runs them:
 *   fuzz --reader=NAME [-dict=FILE] [libFuzzer's options] CORPUS_OR_INPUT... */
#include "base/memory.h"
#include "io/text.h"
#include "mutate.h"
#include "readers.h"
#include "scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static const fuzzed_reader *reader;
static char *scratch;
static int home; /* The folder that libFuzzer's own paths start from. */

static void remove_scratch(void) {
    rmdir(scratch);
}

/* NOLINTBEGIN(misc-use-internal-linkage,readability-non-const-parameter): libFuzzer calls them. */
int LLVMFuzzerInitialize(int *count, char ***arguments) {
    for (int i = 1; i < *count; i++) {
        const char *argument = (*arguments)[i];
        if (wk_starts_with(argument, "--reader="))
            reader = find_reader(strchr(argument, '=') + 1);
        if (wk_starts_with(argument, "-dict="))
            learn_words(strchr(argument, '=') + 1);
    }
    if (!reader) {
        fputs("--reader=NAME must name one of the readers in tests/fuzz/readers.c\n", stderr);
        exit(2);
    }
    const char *parent = getenv("TMPDIR");
    scratch = wk_format("%s/wick-fuzz-XXXXXX", parent ? parent : "/tmp");
    home = open(".", O_RDONLY);
    if (!scratch || !mkdtemp(scratch) || home < 0 || atexit(remove_scratch) != 0)
        abort();
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, uint32_t seed) {
    bool keeps_syntax = reader->mutate && seed % 4 > 0;
    wk_bytes mutant = keeps_syntax ? reader->mutate((wk_bytes){data, size}, &seed) : (wk_bytes){0};
    bool fits = mutant.data && mutant.size <= capacity;
    if (fits)
        memcpy(data, mutant.data, mutant.size);
    free(mutant.data);
    return fits ? mutant.size : LLVMFuzzerMutate(data, size, capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    wk_bytes input = {wk_allocate(NULL, size), size};
    if (!input.data || chdir(scratch) != 0)
        abort();
    memcpy(input.data, data, size);
    if (reader->reseal)
        reader->reseal(input);
    unpack_bundle(reader->path, (wick_bytes){input.data, input.size});
    free(input.data);
    reader->check(reader->path);
    remove_bundle();
    if (fchdir(home) != 0)
        abort();
    return 0;
}
/* NOLINTEND(misc-use-internal-linkage,readability-non-const-parameter) */
