/* The eraser, which removes strokes and may leave their other parts. */
#include "base/check.h"
#include "board/measure.h"
#include "board/new_step.h"
#include "board/probe.h"

typedef struct cutter {
    const wick_eraser *eraser;
    wk_new_step step;
    WK_ARRAY(wk_dab) dabs;
} cutter;

static wick_status check_eraser(const char *function, const wick_eraser *eraser, wick_error *err) {
    WK_TRY(wk_check_board_place(function, "from", eraser->from, WK_MAX_REACH, err));
    WK_TRY(wk_check_board_place(function, "to", eraser->to, WK_MAX_REACH, err));
    return wk_check_board_amount(function, "radius", eraser->radius, err);
}

static uint32_t mix(uint32_t from, uint32_t to, double share) {
    return (uint32_t)rint(from + ((double)to - from) * share);
}

static wk_dab dab_between(wk_dab start, wk_dab end, double share) {
    return (wk_dab){mix(start.x, end.x, share), mix(start.y, end.y, share),
                    (uint8_t)mix(start.pressure, end.pressure, share)};
}

/* A piece keeps its source's quantum, so that no point drifts however often it is cut. */
static void put_piece(wk_new_step *step, wk_mark source, const wk_dab *dabs, uint32_t count) {
    wk_dab low = dabs[0];
    for (uint32_t i = 1; i < count; i++)
        low = (wk_dab){.x = WK_MIN(low.x, dabs[i].x), .y = WK_MIN(low.y, dabs[i].y)};
    source.origin = wk_place_of_dab(&source, low);
    source.point_count = count;
    wk_put_mark(step, &source);
    for (uint32_t i = 0; i < count; i++)
        wk_put_dab(step, (wk_dab){dabs[i].x - low.x, dabs[i].y - low.y, dabs[i].pressure});
}

static void put_pieces(wk_new_step *step, const wk_probe *probe, const wk_mark *mark,
                       wk_dab *dabs) {
    /* The ends of each piece are moved in place. `first` is where the present one starts. */
    uint32_t first = 0;
    wk_dab start = dabs[0];
    for (uint32_t i = 1; i < mark->point_count; i++) {
        wk_dab end = dabs[i];
        wk_stretch gone;
        if (wk_probe_stretch(probe, mark, start, end, &gone)) {
            if (gone.from > 0 || first < i - 1) {
                dabs[i] = dab_between(start, end, gone.from);
                put_piece(step, *mark, dabs + first, i - first + 1);
            }
            dabs[i - 1] = dab_between(start, end, gone.to);
            dabs[i] = end;
            first = gone.to < 1 ? i - 1 : i;
        }
        start = end;
    }
    if (mark->point_count - first > 1)
        put_piece(step, *mark, dabs + first, mark->point_count - first);
}

/* Fills and dots leave no pieces. */
static void cut(cutter *knife, const wk_mark *mark) {
    wick_board *board = knife->step.board;
    if (mark->brush == WICK_BRUSH_FILL || mark->point_count < 2)
        return;
    if (!WK_RESERVE(&board->allocator, &knife->dabs, mark->point_count)) {
        knife->step.lacks_memory = true;
        return;
    }
    wk_board_dabs(board, mark, knife->dabs.items);
    /* Rounding a new end's place and pressure must not bring it back under the eraser. */
    double slack = 0.75 * mark->quantum + mark->width / 1000.0;
    const wick_eraser *eraser = knife->eraser;
    wk_probe probe = wk_probe_of_line(eraser->from, eraser->to, eraser->radius + slack);
    put_pieces(&knife->step, &probe, mark, knife->dabs.items);
}

static wick_status replace(const char *function, wick_board *board, const wick_eraser *eraser,
                           const uint32_t *numbers, size_t count, wick_error *err) {
    cutter knife = {.eraser = eraser, .step = wk_begin_edit(board, numbers, count)};
    for (size_t i = 0; eraser->cuts && i < count; i++)
        cut(&knife, &board->marks.all.items[numbers[i]]);
    wk_free(&board->allocator, knife.dabs.items);
    return wk_finish_step(function, &knife.step, err);
}

wick_status wick_board_erase(wick_board *board, const wick_eraser *eraser, wick_error *err) {
    WK_REQUIRE(board, err);
    WK_REQUIRE(eraser, err);
    WK_TRY(check_eraser(__func__, eraser, err));

    wk_probe probe = wk_probe_of_line(eraser->from, eraser->to, eraser->radius);
    WK_ARRAY(uint32_t) hits = {0};
    wick_status status = WICK_OK;
    for (uint32_t i = 0; i < board->marks.all.count && status == WICK_OK; i++) {
        const wk_mark *mark = &board->marks.all.items[i];
        if (mark->is_seen && wk_probe_touches(&probe, board, mark) &&
            !WK_PUSH(&board->allocator, &hits, i))
            status = wk_out_of_memory(err);
    }
    if (status == WICK_OK && hits.count > 0)
        status = replace(__func__, board, eraser, hits.items, hits.count, err);
    wk_free(&board->allocator, hits.items);
    return status;
}
