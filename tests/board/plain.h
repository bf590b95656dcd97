/* A board done the plain way: a whole copy of the drawing for each point in its history. Its
 * strokes are level lines between whole coordinates, and its eraser is upright. */
#ifndef TESTS_BOARD_PLAIN_H
#define TESTS_BOARD_PLAIN_H

#include "boards.h"

#define PLAIN_WIDTH 2

typedef struct plain_line {
    double left, right, y;
    uint8_t shade;
    uint32_t depth;
    bool is_seen;
} plain_line;

typedef WK_ARRAY(plain_line) plain_drawing;

typedef struct plain_board {
    WK_ARRAY(plain_drawing) drawings;
    size_t now;
    bool is_in_gesture, has_gesture_edited;
    double zoom;
} plain_board;

plain_board plain_start(void);
void plain_free(plain_board *plain);

static inline plain_drawing *plain_now(const plain_board *plain) {
    return &plain->drawings.items[plain->now];
}

void plain_add(plain_board *plain, const plain_line *lines, size_t count);
void plain_remove(plain_board *plain, const uint32_t *numbers, size_t count);
void plain_move(plain_board *plain, const uint32_t *numbers, size_t count, wick_place by);
void plain_erase(plain_board *plain, const wick_eraser *eraser);
void plain_set_gesture(plain_board *plain, bool is_open);
void plain_travel(plain_board *plain, bool is_forward);

void assert_agrees(const plain_board *plain, const wick_board *board);

#endif
