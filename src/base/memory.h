/* Allocation through the caller's allocator, and a growable array. A null or zeroed allocator
 * stands for realloc and free. */
#ifndef WK_BASE_MEMORY_H
#define WK_BASE_MEMORY_H

#include <wick/context.h>

#define WK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed memory, or NULL. */
void *wk_allocate(const wick_allocator *allocator, size_t size);
void wk_free(const wick_allocator *allocator, void *block);
void wk_free_each(const wick_allocator *allocator, void *const *blocks, size_t count);

#define WK_FREE_ALL(allocator, ...)                                                                \
    wk_free_each(allocator, (void *[]){__VA_ARGS__}, WK_COUNT(((void *[]){__VA_ARGS__})))

/* Zeroed, it is empty. */
#define WK_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `extra` more items, and tells whether it could. */
#define WK_RESERVE(allocator, array, extra)                                                        \
    ((array)->capacity - (array)->count >= (extra) ||                                              \
     wk_grow((allocator), &(array)->items, &(array)->capacity, (array)->count, (extra),            \
             sizeof *(array)->items))

/* Appends a value, and tells whether it could. */
#define WK_PUSH(allocator, array, ...)                                                             \
    (WK_RESERVE(allocator, array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

/* `items` is the address of the array's pointer. */
bool wk_grow(const wick_allocator *allocator, void *items, size_t *capacity, size_t count,
             size_t extra, size_t item_size);

#endif
