/* How wide a pen's line is: from its pressure, or else from its speed. */
#ifndef WK_BOARD_EDITOR_NIB_H
#define WK_BOARD_EDITOR_NIB_H

/* Zeroed, it is at the start of a stroke. */
typedef struct wk_nib {
    double distance, seconds; /* Of late, with the past fading. */
    double pressure;          /* The last that was above 0. */
    double share;
} wk_nib;

/* Takes an event, so far and so long after the last, in screen units and seconds. Returns the
 * share of the full width there. */
float wk_nib_move(wk_nib *nib, double distance, double seconds, double pressure);

#endif
