/* How a table's bytes are ordered, so that gzip finds them easy. Either takes as many bytes as the
 * table itself. */
#ifndef WK_SCENE_PACK_LAYOUT_H
#define WK_SCENE_PACK_LAYOUT_H

#include "scene/pack/stream.h"

typedef enum wk_layout {
    WK_LAYOUT_PLAIN, /* For what repeats. */
    WK_LAYOUT_PLANES /* For what is smooth: each byte of every record, less a guess at it. */
} wk_layout;

/* Where a byte of little-endian numbers of this size lies in memory. */
static inline size_t wk_host_byte(size_t byte, size_t number_size) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one ? byte : byte ^ (number_size - 1);
}

wk_layout wk_choose_layout(wk_table table, const uint8_t *records);
void wk_encode_table(wk_table table, wk_layout layout, const uint8_t *records, uint8_t *stored);
void wk_decode_table(wk_table table, wk_layout layout, const uint8_t *stored, uint8_t *records);

#endif
