/* Watches every allocation of libwick, wick-io and Jansson's trees. The linker's --wrap leads them
 * here, and on to whichever malloc the program has, so the sanitizers still see them. */
#ifndef TESTS_LIMITS_WATCHED_HEAP_H
#define TESTS_LIMITS_WATCHED_HEAP_H

#include <stdbool.h>
#include <stddef.h>

void watch_heap(void);

/* Until the watch ends, fails any allocation that would pass this much in all. */
void cap_heap(size_t bytes);

/* Lets so many allocations succeed, and fails the next; if it is for good, all later ones too. */
void fail_after(size_t count, bool is_for_good);

/* Tells whether one did fail. */
bool stop_failing(void);

/* Returns how many blocks are left. */
size_t stop_watching(void);

#endif
