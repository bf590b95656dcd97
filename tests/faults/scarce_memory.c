/* Preloaded, it fails the first allocation from one place in the program's own code, and then
 * removes the file called "fault". SPARED says how many places to pass over. */
#include <errno.h>
#include <link.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_PLACES = 1024
};

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*, readability-inconsistent-*) */
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static uintptr_t code_start, code_end;
static long spared;
static _Atomic uintptr_t places[MOST_PLACES];

/* The program is listed first. */
static int find_code(struct dl_phdr_info *program, size_t size, void *unused) {
    (void)size, (void)unused;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_X) {
            code_start = program->dlpi_addr + segment->p_vaddr;
            code_end = code_start + segment->p_memsz;
        }
    }
    return 1;
}

__attribute__((constructor)) static void start(void) {
    const char *count = getenv("SPARED");
    spared = count ? strtol(count, NULL, 10) : MOST_PLACES;
    dl_iterate_phdr(find_code, NULL);
}

/* -1 if it has been seen before. */
static long number_place(uintptr_t place) {
    for (long i = 0; i < MOST_PLACES; i++) {
        uintptr_t there = 0;
        if (atomic_compare_exchange_strong(&places[i], &there, place))
            return i;
        if (there == place)
            break;
    }
    return -1;
}

static bool fails(const void *caller) {
    uintptr_t place = (uintptr_t)caller;
    if (place < code_start || place >= code_end || number_place(place) != spared)
        return false;
    remove("fault");
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return fails(__builtin_return_address(0)) ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails(__builtin_return_address(0)) ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return fails(__builtin_return_address(0)) ? NULL : __libc_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl*, readability-inconsistent-*) */
