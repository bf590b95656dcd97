#include "paint/palette.h"

#include <string.h>

/* Each tool's colour and width in a new editor are among these. */
static const uint32_t COLORS[][COLOR_COUNT] = {
    [WICK_TOOL_PEN] = {0x1E2028, 0x8690A2, 0xE03535, 0xF27D14, 0x23A04B, 0x1F6FEB, 0x8B44E0,
                       0xFFFFFF},
    [WICK_TOOL_HIGHLIGHTER] = {0xFFD428, 0xFF9632, 0xFF5F8F, 0xB478FF, 0x46AAFF, 0x2ED3C6, 0x62DB4B,
                               0x8690A2},
    [WICK_TOOL_WALL] = {0x8690A2, 0x1E2028, 0xE2DED5, 0xD64533, 0xE8B430, 0x3DAA55, 0x3B78DB,
                        0x9357D6},
    [WICK_TOOL_LIGHT] = {0xFF9632, 0xFFDFA8, 0xFF4632, 0xFF50B4, 0x9B64FF, 0x468CFF, 0x32D7EB,
                         0x5AE664},
};

static const float WIDTHS[][WIDTH_COUNT] = {
    [WICK_TOOL_PEN] = {2, 4, 8, 16},       [WICK_TOOL_HIGHLIGHTER] = {12, 20, 32, 56},
    [WICK_TOOL_WALL] = {6, 12, 24, 48},    [WICK_TOOL_LIGHT] = {3, 7, 14, 28},
    [WICK_TOOL_ERASER] = {8, 20, 48, 110}, [WICK_TOOL_PART_ERASER] = {8, 20, 48, 110},
};

bool tool_has_color(wick_tool tool) {
    return tool < sizeof COLORS / sizeof *COLORS;
}

bool tool_has_width(wick_tool tool) {
    return tool < sizeof WIDTHS / sizeof *WIDTHS;
}

uint32_t palette_rgb(wick_tool tool, int index) {
    return tool_has_color(tool) ? COLORS[tool][index] : 0;
}

wick_color palette_color(wick_tool tool, int index) {
    uint32_t rgb = palette_rgb(tool, index);
    return (wick_color){.r = (uint8_t)(rgb >> 16), .g = (uint8_t)(rgb >> 8), .b = (uint8_t)rgb};
}

float palette_width(wick_tool tool, int index) {
    return tool_has_width(tool) ? WIDTHS[tool][index] : 1;
}

int chosen_color(const wick_editor_info *editor) {
    for (int i = 0; i < COLOR_COUNT; i++) {
        wick_color color = palette_color(editor->tool, i);
        if (memcmp(&color, &editor->color, sizeof color) == 0)
            return i;
    }
    return 0;
}

int chosen_width(const wick_editor_info *editor) {
    int index = 0;
    while (index < WIDTH_COUNT - 1 && palette_width(editor->tool, index) < editor->width)
        index++;
    return index;
}
