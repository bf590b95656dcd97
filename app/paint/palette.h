/* The colours and widths that each tool offers. */
#ifndef APP_PAINT_PALETTE_H
#define APP_PAINT_PALETTE_H

#include <wick/editor.h>

enum {
    COLOR_COUNT = 8,
    WIDTH_COUNT = 4
};

bool tool_has_color(wick_tool tool);
bool tool_has_width(wick_tool tool);

/* As 0xRRGGBB. */
uint32_t palette_rgb(wick_tool tool, int index);
wick_color palette_color(wick_tool tool, int index);
float palette_width(wick_tool tool, int index);

/* Which of them the editor has. */
int chosen_color(const wick_editor_info *editor);
int chosen_width(const wick_editor_info *editor);

#endif
