/* An editor on a new board, where at first the board's units are the canvas's pixels. */
#ifndef WICK_TESTS_DESK_H
#define WICK_TESTS_DESK_H

#include <wick/editor.h>

#include <cmocka.h>

enum {
    DESK_WIDTH = 160,
    DESK_HEIGHT = 120
};

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, open_desk, close_desk)

extern wick_board *board;
extern wick_editor *editor;
extern double seconds_an_event;

int open_desk(void **state);
int close_desk(void **state);

void send(wick_pointer pointer, wick_pointer_phase phase, double x, double y);

/* Each goes down at the first place, and in ten steps to the second. Only `drag` comes up. */
void hold(wick_pointer pointer, wick_place from, wick_place to);
void drag(wick_pointer pointer, wick_place from, wick_place to);
void click(wick_pointer pointer, double x, double y);

/* With the mouse, from x = 20 to 120. */
void drag_across(double y);

void use(wick_tool tool);
void edit(wick_edit command);

size_t stroke_count(void);

/* Its points are valid until the next call. */
wick_stroke stroke_at(uint32_t number);

#define MOUSE ((wick_pointer){0})
#define AT(x, y) ((wick_place){x, y})

#endif
