#include "editor/desk.h"

enum {
    STEPS = 10,
    MOST_POINTS = 4096
};

wick_board *board;
wick_editor *editor;
double seconds_an_event;

static double now;

int open_desk(void **state) {
    (void)state;
    seconds_an_event = 0.01;
    return wick_board_create(NULL, &board, NULL) ||
           wick_editor_create(&(wick_editor_desc){.board = board}, &editor, NULL) ||
           wick_editor_resize(editor, DESK_WIDTH, DESK_HEIGHT, 1, NULL);
}

int close_desk(void **state) {
    (void)state;
    wick_editor_destroy(editor);
    wick_board_destroy(board);
    return 0;
}

void send(wick_pointer pointer, wick_pointer_phase phase, double x, double y) {
    now += seconds_an_event;
    pointer.phase = phase;
    pointer.x = x;
    pointer.y = y;
    pointer.time = now;
    assert_int_equal(wick_editor_point(editor, &pointer, NULL), WICK_OK);
}

void hold(wick_pointer pointer, wick_place from, wick_place to) {
    for (int i = 0; i <= STEPS; i++)
        send(pointer, i == 0 ? WICK_POINTER_DOWN : WICK_POINTER_MOVE,
             from.x + (to.x - from.x) * i / STEPS, from.y + (to.y - from.y) * i / STEPS);
}

void drag(wick_pointer pointer, wick_place from, wick_place to) {
    hold(pointer, from, to);
    send(pointer, WICK_POINTER_UP, to.x, to.y);
}

void click(wick_pointer pointer, double x, double y) {
    drag(pointer, AT(x, y), AT(x, y));
}

void drag_across(double y) {
    drag(MOUSE, AT(20, y), AT(120, y));
}

void use(wick_tool tool) {
    assert_int_equal(wick_editor_set_tool(editor, tool, NULL), WICK_OK);
}

void edit(wick_edit command) {
    assert_int_equal(wick_editor_do(editor, command, NULL), WICK_OK);
}

size_t stroke_count(void) {
    return wick_board_describe(board).stroke_count;
}

wick_stroke stroke_at(uint32_t number) {
    static wick_point room[MOST_POINTS];
    wick_stroke stroke = wick_board_stroke(board, number, room, MOST_POINTS);
    assert_non_null(stroke.points);
    return stroke;
}
