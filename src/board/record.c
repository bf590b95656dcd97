#include "board/record.h"

enum {
    CHECKED_HEAD = 5,
    LAST_BYTE = 0xA5
};

size_t wk_seal_record(const wick_board *board, wk_record_kind kind, uint8_t *record,
                      uint8_t *body_end) {
    const uint8_t *body = record + WK_RECORD_HEAD;
    size_t body_size = (size_t)(body_end - body);
    record[0] = (uint8_t)kind;
    uint8_t *checksum = wk_set_fixed(record + 1, body_size, 4);
    wk_set_fixed(checksum, wk_crc(&board->crc, record, CHECKED_HEAD), 4);
    *wk_set_fixed(body_end, wk_crc(&board->crc, body, body_size), 4) = LAST_BYTE;
    return WK_RECORD_HEAD + body_size + WK_RECORD_FOOT;
}

static wk_fields log_from(const wick_board *board, size_t start) {
    return (wk_fields){.at = board->log.items + start, .end = board->log.items + board->log.count};
}

const char *wk_check_frame(const wick_board *board, size_t start, bool *is_cut_short) {
    wk_fields in = log_from(board, start);
    const uint8_t *head = in.at++;
    uint64_t body_size = wk_get_fixed(&in, 4);
    uint64_t checksum = wk_get_fixed(&in, 4);
    *is_cut_short = in.is_broken;
    if (*is_cut_short)
        return NULL;
    /* Only a length that is known to be right may say that the file ends too soon. */
    if (checksum != wk_crc(&board->crc, head, CHECKED_HEAD))
        return "its kind and length do not match their checksum";
    *is_cut_short = body_size + WK_RECORD_FOOT > (uint64_t)(in.end - in.at);
    if (*is_cut_short)
        return NULL;

    const uint8_t *body = in.at;
    in.at += body_size;
    if (wk_get_fixed(&in, 4) != wk_crc(&board->crc, body, (size_t)body_size))
        return "its contents do not match their checksum";
    return wk_get_byte(&in) == LAST_BYTE ? NULL : "its last byte is wrong";
}

wk_record wk_record_at(const wick_board *board, size_t start) {
    wk_fields in = log_from(board, start);
    wk_record_kind kind = (wk_record_kind)wk_get_byte(&in);
    size_t body_size = (size_t)wk_get_fixed(&in, 4);
    const uint8_t *body = board->log.items + start + WK_RECORD_HEAD;
    return (wk_record){.kind = kind,
                       .body = {.at = body, .end = body + body_size},
                       .start = start,
                       .size = WK_RECORD_HEAD + body_size + WK_RECORD_FOOT};
}

wick_status wk_log_record(wick_board *board, const uint8_t *record, size_t size, wick_error *err) {
    if (!WK_RESERVE(&board->allocator, &board->log, size))
        return wk_out_of_memory(err);
    memcpy(board->log.items + board->log.count, record, size);
    board->log.count += size;
    return WICK_OK;
}
