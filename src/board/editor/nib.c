#include "board/editor/nib.h"

#include <stdbool.h>

#include "base/numbers.h"

static const double LIGHTEST_SHARE = 0.2;
static const double FASTEST_SHARE = 0.45;
static const double HALVING_SPEED = 900; /* At which a line has thinned half as much as it can. */
static const double MEMORY = 0.04;       /* Seconds. */

/* The distances over which the width follows. Speed is far noisier than pressure. */
static const double PRESSURE_EASE = 2;
static const double SPEED_EASE = 24;

/* Events often share a time stamp, so one interval says little. */
static double share_by_speed(wk_nib *nib, double distance, double seconds) {
    double kept = exp(-seconds / MEMORY);
    nib->distance = nib->distance * kept + distance;
    nib->seconds = nib->seconds * kept + seconds;
    double speed = nib->distance / fmax(nib->seconds, MEMORY / 4);
    return 1 - (1 - FASTEST_SHARE) * speed / (speed + HALVING_SPEED);
}

float wk_nib_move(wk_nib *nib, double distance, double seconds, double pressure) {
    bool is_first = nib->share == 0 || (pressure > 0 && nib->pressure == 0);
    if (pressure > 0)
        nib->pressure = fmin(pressure, 1);
    bool is_pressed = nib->pressure > 0;
    double wanted = is_pressed ? LIGHTEST_SHARE + (1 - LIGHTEST_SHARE) * pow(nib->pressure, 0.75)
                               : share_by_speed(nib, distance, wk_clamp(seconds, 0, 1));
    /* A pen that presses harder on one spot makes a larger dot. */
    double eased = is_pressed ? (distance + 1) / PRESSURE_EASE : distance / SPEED_EASE;
    nib->share = is_first ? wanted : wanted + (nib->share - wanted) * exp(-eased);
    return (float)nib->share;
}
