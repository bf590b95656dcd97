/* A pack while it is being read or written: see docs/pack.md.
 *
 * Each call takes the address of a field, and either fills it or stores it, so one function
 * describes a struct for both directions, and the writer keeps the rules that the reader checks.
 * Writing changes nothing in the scene. Failure is sticky: from then on, calls do nothing. */
#ifndef WK_SCENE_PACK_STREAM_H
#define WK_SCENE_PACK_STREAM_H

#include "base/error.h"
#include "scene/free.h"

#include <wick/scene.h>

typedef struct wk_pack wk_pack;

/* Bulk data: `count` records of so many numbers, each of so many bytes. */
typedef struct wk_table {
    uint64_t count;
    size_t numbers, bytes;
    size_t row; /* If the records are RGBA pixels, how many make a row. */
} wk_table;

/* What only the writer does. It lies behind pointers so that a program that only reads links none
 * of it. */
typedef struct wk_pack_writer {
    uint8_t *(*extend)(wk_pack *pack, size_t size);
    void (*put_table)(wk_pack *pack, const uint8_t *records, wk_table table);
    void (*put_board)(wk_pack *pack, const wick_board *board);
} wk_pack_writer;

struct wk_pack {
    const wk_pack_writer *writer; /* NULL while reading. */
    uint8_t *data;
    size_t at, size;
    wick_error error;
    wick_scene *scene;
    wk_blocks *owner;     /* What frees new memory. If NULL, whatever points to it does. */
    size_t folder_length; /* Of the shader that is being written. */
    uint32_t checksum;
};

static inline bool wk_pack_ok(const wk_pack *pack) {
    return pack->error.status == WICK_OK;
}

/* Whether values are arriving, and all is well so far. */
static inline bool wk_pack_fills(const wk_pack *pack) {
    return !pack->writer && wk_pack_ok(pack);
}

/* Each fails the pack unless its condition holds, and tells whether all is still well. */
bool wk_pack_require(wk_pack *pack, bool holds, const char *what);
bool wk_pack_check_memory(wk_pack *pack, bool allocated);

/* The next bytes, to read or to fill, or NULL. */
uint8_t *wk_pack_take(wk_pack *pack, uint64_t size);

/* Zeroed memory for the pack's owner, or NULL. */
void *wk_pack_allocate(wk_pack *pack, size_t count, size_t size);

/* Stores `value` or reads another, and returns the one that counts. It is 0 after a failure. */
uint32_t wk_pack_value(wk_pack *pack, uint64_t value, uint32_t most);

void wk_pack_word(wk_pack *pack, uint32_t *value);
void wk_pack_bool(wk_pack *pack, bool *value);
void wk_pack_up_to(wk_pack *pack, void *value, uint32_t last); /* An enum or a uint32_t. */
void wk_pack_size(wk_pack *pack, size_t *value, size_t most);
void wk_pack_index(wk_pack *pack, size_t *index, size_t count);

/* An index, SIZE_MAX or SIZE_MAX - 1. */
void wk_pack_choice(wk_pack *pack, size_t *index, size_t count);

/* These must be finite. The macro takes a float, or a vector, colour or array of them. */
void wk_pack_floats(wk_pack *pack, void *values, size_t bytes);
void wk_pack_double(wk_pack *pack, double *value);
#define WK_PACK_FLOATS(pack, field) wk_pack_floats(pack, &(field), sizeof(field))

/* In the rest, `pointer` is the address of a pointer, which reading sets. */

/* The writer leaves out the first `skipped` bytes. */
void wk_pack_text(wk_pack *pack, void *pointer, size_t skipped);

/* Reading allocates one zeroed item. Returns the item, or NULL after a failure. */
void *wk_pack_item(wk_pack *pack, void *pointer, size_t size);

/* Whether the pointer is set. */
bool wk_pack_has(wk_pack *pack, const void *pointer);

/* A count, and the items. Each must take at least an eighth of `size` in the pack. */
typedef void wk_pack_visitor(wk_pack *pack, void *item);
void wk_pack_list(wk_pack *pack, void *pointer, size_t *count, size_t size, wk_pack_visitor *visit);
#define WK_PACK_LIST(pack, items, count, visit)                                                    \
    wk_pack_list(pack, (void *)&(items), &(count), sizeof *(items), visit)

/* The same for a WK_ARRAY, which frees its own items, whatever the owner. */
void wk_pack_array(wk_pack *pack, void *pointer, size_t *count, size_t size,
                   wk_pack_visitor *visit);
#define WK_PACK_ARRAY(pack, array, visit)                                                          \
    wk_pack_array(pack, (void *)&(array).items, &(array).count, sizeof *(array).items, visit)

/* The second is for a table that may be missing. */
void wk_pack_table(wk_pack *pack, void *pointer, wk_table table);
void wk_pack_table_if_any(wk_pack *pack, void *pointer, wk_table table);

static inline wk_table wk_float_table(uint64_t count, size_t numbers) {
    return (wk_table){count, numbers, sizeof(float), 0};
}

/* A size, and so many layers of RGBA pixels. */
void wk_pack_picture(wk_pack *pack, uint32_t *width, uint32_t *height, uint32_t layers,
                     const uint8_t **pixels);

#endif
