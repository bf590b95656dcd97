#include "board/look.h"

#include "base/check.h"
#include "board/measure.h"

static wick_status check_look(const char *function, const wick_board_look *look, wick_error *err) {
    WK_TRY(wk_check_board_place(function, "center", look->center, WK_MAX_REACH, err));
    return wk_check_board_amount(function, "zoom", look->zoom, err);
}

bool wk_board_has_look(const wick_board *board, const wick_board_look *look) {
    const wick_board_look *own = &board->look;
    return memcmp(&own->paper, &look->paper, sizeof own->paper) == 0 &&
           own->center.x == look->center.x && own->center.y == look->center.y &&
           own->zoom == look->zoom && own->is_lit == look->is_lit;
}

static uint8_t *set_double(uint8_t *out, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return wk_set_fixed(out, bits, 8);
}

static double get_double(wk_fields *in) {
    uint64_t bits = wk_get_fixed(in, 8);
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

void wk_encode_board_look(const wick_board *board, const wick_board_look *look,
                          uint8_t out[WK_LOOK_RECORD]) {
    uint8_t *end = wk_set_color(out + WK_RECORD_HEAD, look->paper);
    end = set_double(end, look->center.x);
    end = set_double(end, look->center.y);
    end = set_double(end, look->zoom);
    *end++ = look->is_lit;
    wk_seal_record(board, WK_RECORD_LOOK, out, end);
}

bool wk_decode_board_look(wk_fields in, wick_board_look *out) {
    out->paper = wk_get_color(&in);
    out->center.x = get_double(&in);
    out->center.y = get_double(&in);
    out->zoom = get_double(&in);
    uint8_t is_lit = wk_get_byte(&in);
    out->is_lit = is_lit;
    return !in.is_broken && in.at == in.end && is_lit <= 1 && check_look("", out, NULL) == WICK_OK;
}

wick_status wick_board_set_look(wick_board *board, const wick_board_look *look, wick_error *err) {
    WK_REQUIRE(board, err);
    WK_REQUIRE(look, err);
    WK_TRY(check_look(__func__, look, err));
    if (wk_board_has_look(board, look))
        return WICK_OK;
    uint8_t record[WK_LOOK_RECORD];
    wk_encode_board_look(board, look, record);
    WK_TRY(wk_log_record(board, record, sizeof record, err));
    board->look = *look;
    return WICK_OK;
}
