/* A journey through a drawing board, its editor and its sheet. */
#include "journeys.h"

static wick_status create_board(session *run, wick_error *err) {
    return wick_board_create(&run->allocator, &run->board, err);
}

static wick_status add_strokes(session *run, wick_error *err) {
    const wick_point points[] = {{2, 4, 1}, {30, 4, 1}, {4, 12, 1}, {12, 28, 1}, {2, 28, 1}};
    const wick_stroke strokes[] = {{points, 2, 3, {255, 200, 0, 0}, WICK_BRUSH_LIGHT},
                                   {points + 1, 2, 2, {200, 0, 0, 0}, WICK_BRUSH_WALL},
                                   {points + 2, 3, 0, {0, 0, 200, 0}, WICK_BRUSH_FILL}};
    wick_board_look look = {{255, 255, 255, 0}, {SIDE / 2.0, SIDE / 2.0}, .zoom = 1};
    wick_status status = wick_board_set_look(run->board, &look, err);
    return status != WICK_OK ? status : wick_board_add(run->board, strokes, 3, err);
}

static wick_status create_editor(session *run, wick_error *err) {
    wick_editor_desc desc = {.board = run->board, .allocator = run->allocator};
    wick_status status = wick_editor_create(&desc, &run->editor, err);
    return status != WICK_OK ? status : wick_editor_resize(run->editor, SIDE, SIDE, 1, err);
}

static wick_status create_sheet(session *run, wick_error *err) {
    run->sheet = wick_sheet_create(run->ctx, run->board);
    return wick_take_error(run->ctx, err);
}

static void add_frame(session *run) {
    wick_editor_begin_frame(run->editor, run->ctx, run->canvas, run->sheet);
}

/* With a frame before the pointer lifts. A drag that fails is taken back. */
static wick_status drag(session *run, wick_tool tool, wick_place from, wick_place to,
                        wick_error *err) {
    const int moves = 4;
    wick_status status = wick_editor_set_tool(run->editor, tool, err);
    for (int i = 0; i <= moves && status == WICK_OK; i++) {
        wick_pointer pointer = {.phase = i == 0 ? WICK_POINTER_DOWN : WICK_POINTER_MOVE,
                                .x = from.x + (to.x - from.x) * i / moves,
                                .y = from.y + (to.y - from.y) * i / moves,
                                .time = i * 0.01};
        status = wick_editor_point(run->editor, &pointer, err);
    }
    if (status == WICK_OK)
        status = draw(run, err);
    if (status == WICK_OK)
        status = wick_editor_do(run->editor, WICK_EDIT_FINISH, err);
    if (status != WICK_OK)
        wick_editor_point(run->editor, &(wick_pointer){.phase = WICK_POINTER_CANCEL}, NULL);
    return status;
}

static wick_status draw_line(session *run, wick_error *err) {
    return drag(run, WICK_TOOL_PEN, (wick_place){14, 22}, (wick_place){30, 22}, err);
}

static wick_status select_all(session *run, wick_error *err) {
    return wick_editor_do(run->editor, WICK_EDIT_SELECT_ALL, err);
}

static wick_status move(session *run, wick_error *err) {
    return drag(run, WICK_TOOL_SELECT, (wick_place){20, 22}, (wick_place){20, 28}, err);
}

static wick_status erase(session *run, wick_error *err) {
    return drag(run, WICK_TOOL_PART_ERASER, (wick_place){30, 0}, (wick_place){30, 30}, err);
}

static wick_status switch_light(session *run, wick_error *err) {
    return wick_editor_do(run->editor, WICK_EDIT_SWITCH_LIGHT, err);
}

const journey BOARD = {"a board", WICK_QUALITY_LOW, .add_frame = add_frame,
                       .steps = {create_context, create_canvas, create_board, add_strokes,
                                 create_editor, create_sheet, draw, draw_line, select_all, move,
                                 erase, switch_light, draw_settled, take_picture}};
