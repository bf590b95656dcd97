/* A stroke in a record. Its points stay encoded in the log, and are decoded when needed. */
#ifndef WK_BOARD_STROKE_CODE_H
#define WK_BOARD_STROKE_CODE_H

#include "board/fields.h"
#include "board/state.h"

#define WK_MAX_EXTENT ((1U << 24) - 1)
#define WK_MAX_QUANTUM_EXPONENT 1 /* Enough for a stroke across the whole board. */

/* In bytes. */
#define WK_MAX_MARK_CODE (10 + 4 * WK_MAX_VARINT)
#define WK_MAX_DAB_CODE 9

#define WK_OWN_DEPTH UINT32_MAX /* Of a mark that has no number yet, and was cut from none. */

/* A mark is followed by its dabs, the first of them after a zeroed one. */
uint8_t *wk_encode_mark(uint8_t *out, const wk_mark *mark);
uint8_t *wk_encode_dab(uint8_t *out, wk_dab before, wk_dab dab);

/* Reads a mark and its dabs from the log. Returns their fault, or NULL. */
const char *wk_decode_mark(const wick_board *board, wk_fields *in, wk_mark *out);

/* Goes through a mark's dabs. It is valid until the log grows. */
typedef struct wk_dab_walk {
    wk_fields in;
    wk_dab dab;
} wk_dab_walk;

static inline wk_dab_walk wk_walk_dabs(const wick_board *board, const wk_mark *mark) {
    const uint8_t *log = board->log.items;
    return (wk_dab_walk){.in = {.at = log + mark->data, .end = log + board->log.count}};
}

static inline wk_dab wk_next_dab(wk_dab_walk *walk) {
    walk->dab.x += (uint32_t)wk_get_signed(&walk->in);
    walk->dab.y += (uint32_t)wk_get_signed(&walk->in);
    walk->dab.pressure = wk_get_byte(&walk->in);
    return walk->dab;
}

static inline wick_place wk_place_of_dab(const wk_mark *mark, wk_dab dab) {
    return (wick_place){mark->origin.x + (double)dab.x * mark->quantum,
                        mark->origin.y + (double)dab.y * mark->quantum};
}

static inline wick_place wk_far_corner(const wk_mark *mark) {
    return wk_place_of_dab(mark, (wk_dab){.x = mark->extent[0], .y = mark->extent[1]});
}

/* False for NaN too. */
static inline bool wk_is_on_board(wick_place place) {
    return fabs(place.x) <= WICK_MAX_COORDINATE && fabs(place.y) <= WICK_MAX_COORDINATE;
}

/* Whether a mark would still be on the board after a move. */
bool wk_mark_fits(const wk_mark *mark, wick_place by);

#endif
