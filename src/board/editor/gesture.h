/* What each tool does with a pointer that is down. */
#ifndef WK_BOARD_EDITOR_GESTURE_H
#define WK_BOARD_EDITOR_GESTURE_H

#include "board/editor/editor.h"

wick_status wk_gesture_begin(wick_editor *editor, const wick_pointer *pointer, wick_error *err);
wick_status wk_gesture_continue(wick_editor *editor, const wick_pointer *pointer, wick_error *err);

/* With no gesture, these two do nothing. There is none after them, even if they fail. */
wick_status wk_gesture_finish(wick_editor *editor, wick_error *err);
wick_status wk_gesture_cancel(wick_editor *editor, wick_error *err);

/* The stroke that is being drawn, so far. */
wick_stroke wk_gesture_stroke(const wick_editor *editor);

/* How far the selection is being moved. */
wick_place wk_gesture_shift(const wick_editor *editor);

#endif
