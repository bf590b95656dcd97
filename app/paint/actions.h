#ifndef APP_PAINT_ACTIONS_H
#define APP_PAINT_ACTIONS_H

#include "paint/painter.h"

/* Does what a button or a key asks for. False if the program cannot go on. */
bool perform(painter *paint, paint_action action);

#endif
