/* The card that lists the keys. */
#ifndef APP_PAINT_HELP_H
#define APP_PAINT_HELP_H

#include "paint/panel.h"

#define HELP_WIDTH 680.0f
#define HELP_HEIGHT 400.0f

panel_painter draw_help;

#endif
