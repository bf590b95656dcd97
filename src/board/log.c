/* A board as the bytes of a file. */
#include "base/check.h"
#include "board/history.h"
#include "board/look.h"

enum {
    VERSION = 1,
    VERSION_START = 8,
    VERSION_END = 12,
    HEADER_SIZE = 16,
    SPARE_BYTES = 1 << 20 /* So that the first changes to a large board do not move its log. */
};

static const uint8_t header[HEADER_SIZE] = {0x89,    'W', 'I', 'C', 'K',  'B',  'R',  'D',
                                            VERSION, 0,   0,   0,   '\r', '\n', 0x1A, '\n'};

wick_bytes wick_board_unsaved(const wick_board *board) {
    if (!board || board->saved_size == board->log.count)
        return (wick_bytes){0};
    return (wick_bytes){board->log.items + board->saved_size, board->log.count - board->saved_size};
}

void wick_board_mark_saved(wick_board *board, size_t size) {
    if (board)
        board->saved_size += WK_MIN(size, board->log.count - board->saved_size);
}

/* Steps that are neighbours in the log go in one piece. */
static bool write_steps(const wick_board *board, wick_sink *sink, void *user) {
    const wk_board_step *steps = board->steps.items;
    for (size_t i = 0; i < board->steps.count;) {
        size_t start = steps[i].record;
        size_t end = start;
        for (; i < board->steps.count && steps[i].record == end; i++)
            end += wk_record_at(board, end).size;
        if (!sink(user, board->log.items + start, end - start))
            return false;
    }
    return true;
}

static bool write_file(const wick_board *board, wick_sink *sink, void *user) {
    uint8_t look[WK_LOOK_RECORD];
    uint8_t seek[WK_SEEK_RECORD];
    wk_encode_board_look(board, &board->look, look);
    return sink(user, header, sizeof header) &&
           (wk_board_has_look(board, &WK_FIRST_LOOK) || sink(user, look, sizeof look)) &&
           write_steps(board, sink, user) &&
           (board->done_count == board->steps.count ||
            sink(user, seek, wk_encode_seek(board, board->done_count, seek)));
}

wick_status wick_board_write(const wick_board *board, wick_sink *sink, void *user,
                             wick_error *err) {
    WK_REQUIRE(board, err);
    WK_REQUIRE(sink, err);
    if (!write_file(board, sink, user))
        return wk_fail(err, WICK_BAD_FILE, "the board could not be written");
    return WICK_OK;
}

/* A power cut can leave zeros in place of the last bytes. No header or record ends in one. */
static size_t size_without_zeros(wick_bytes file) {
    while (file.size > 0 && file.data[file.size - 1] == 0)
        file.size--;
    return file.size;
}

static wick_status check_header(wick_bytes file, size_t written_size, wick_error *err) {
    /* A header is on the disk before anything follows it, so only alone can it be unfinished. */
    size_t size = file.size > HEADER_SIZE ? HEADER_SIZE : written_size;
    size_t same = 0;
    while (same < size && file.data[same] == header[same])
        same++;
    if (same == size)
        return WICK_OK;
    if (same < VERSION_START)
        return wk_fail(err, WICK_BAD_FILE, "byte %zu: this is not how a .wickboard file starts",
                       same);
    wk_fields in = {.at = file.data + VERSION_START, .end = file.data + file.size};
    uint32_t version = (uint32_t)wk_get_fixed(&in, VERSION_END - VERSION_START);
    if (version > VERSION)
        return wk_fail(err, WICK_BAD_FILE,
                       "byte %d: the board is of version %u, which is newer than this Wick's %d",
                       VERSION_START, version, VERSION);
    return wk_fail(err, WICK_BAD_FILE, "byte %zu: the header is damaged", same);
}

/* Seeking is put off until a step needs it. So no step is undone twice, and a file takes time in
 * proportion to its size. */
static wick_status take_record(wick_board *board, wk_record record, size_t *done_count,
                               wick_error *err) {
    if (record.kind == WK_RECORD_LOOK)
        return wk_decode_board_look(record.body, &board->look)
                   ? WICK_OK
                   : wk_fail(err, WICK_BAD_FILE, "it does not hold a view");
    if (record.kind == WK_RECORD_SEEK) {
        uint64_t stop = wk_get_varint(&record.body);
        *done_count = (size_t)stop;
        bool is_whole = !record.body.is_broken && record.body.at == record.body.end;
        return is_whole && wk_can_stop_at(board, stop)
                   ? WICK_OK
                   : wk_fail(err, WICK_BAD_FILE, "it goes to no point in the history");
    }
    if (record.kind != WK_RECORD_EDIT && record.kind != WK_RECORD_MOVE)
        return wk_fail(err, WICK_BAD_FILE, "its kind is unknown");
    wk_seek_history(board, (*done_count)++);
    return wk_take_step(board, record, err);
}

static wick_status report_damage(size_t start, const char *cause, wick_error *err) {
    return wk_fail(err, WICK_BAD_FILE, "byte %zu: a record is damaged: %s", HEADER_SIZE + start,
                   cause);
}

/* Takes the records in the log, and drops an unfinished one from its end. */
static wick_status take_log(wick_board *board, wick_error *err) {
    size_t done_count = 0;
    size_t start = 0;
    while (start < board->log.count) {
        bool is_cut_short = false;
        const char *fault = wk_check_frame(board, start, &is_cut_short);
        if (fault)
            return report_damage(start, fault, err);
        if (is_cut_short)
            break;
        wk_record record = wk_record_at(board, start);
        wick_error cause;
        wick_status status = take_record(board, record, &done_count, &cause);
        if (status != WICK_OK)
            return status == WICK_BAD_FILE ? report_damage(start, cause.message, err)
                                           : wk_out_of_memory(err);
        start += record.size;
    }
    board->log.count = board->saved_size = start;
    wk_seek_history(board, done_count);
    return WICK_OK;
}

static wick_status read_records(wick_board *board, const uint8_t *records, size_t size,
                                wick_error *err) {
    if (!WK_RESERVE(&board->allocator, &board->log, size + WK_MIN(size, SPARE_BYTES)))
        return wk_out_of_memory(err);
    WK_TRY(wk_log_record(board, records, size, err));
    return take_log(board, err);
}

wick_status wick_board_read(const wick_allocator *allocator, wick_bytes file, wick_board **out,
                            size_t *whole_size, wick_error *err) {
    WK_REQUIRE_OUT(out, err);
    if (file.size > 0)
        WK_REQUIRE(file.data, err);
    size_t size = size_without_zeros(file);
    WK_TRY(check_header(file, size, err));

    wick_board *board = NULL;
    WK_TRY(wick_board_create(allocator, &board, err));
    wick_status status = WICK_OK;
    if (size > HEADER_SIZE)
        status = read_records(board, file.data + HEADER_SIZE, size - HEADER_SIZE, err);
    if (status != WICK_OK) {
        wick_board_destroy(board);
        return status;
    }
    if (whole_size)
        *whole_size = size < HEADER_SIZE ? 0 : HEADER_SIZE + board->log.count;
    *out = board;
    return WICK_OK;
}
