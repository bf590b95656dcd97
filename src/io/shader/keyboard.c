#include "io/shader/keyboard.h"

#include "io/shader/channels.h"
#include "io/text.h"

#include <string.h>

static const char named_keys[] =
    "const int Key_Backspace = 8, Key_Tab = 9, Key_Enter = 13, Key_Shift = 16, Key_Ctrl = 17, "
    "Key_Alt = 18, Key_Pause = 19, Key_Caps = 20, Key_Escape = 27, Key_Space = 32, "
    "Key_PageUp = 33, Key_PageDown = 34, Key_End = 35, Key_Home = 36, Key_LeftArrow = 37, "
    "Key_UpArrow = 38, Key_RightArrow = 39, Key_DownArrow = 40, Key_Insert = 45, Key_Delete = 46";

static char *declare_keyboard(int channel) {
    wk_text characters = {0};
    for (const char *c = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"; *c; c++)
        wk_append(&characters, ", Key_%c = %d", *c, *c);
    wk_text numbered = {0};
    for (int i = 0; i < 10; i++)
        wk_append(&numbered, ", Key_Numpad%d = %d", i, 96 + i);
    for (int i = 1; i <= 12; i++)
        wk_append(&numbered, ", Key_F%d = %d", i, 111 + i);
    wk_text functions = {0};
    for (int row = 0; row < 3; row++)
        wk_append(&functions,
                  " bool isKey%s(int key) { return texelFetch(iChannel%d, ivec2(key, %d), 0).x > "
                  "0.5; }",
                  WK_NAMES("Down", "Pressed", "Toggled")[row], channel, row);
    return wk_format("%s%s%s;%s\n", named_keys, characters.chars, numbered.chars, functions.chars);
}

static int find_last(const wk_text_pass *pass, wk_toy_texture source) {
    int index = WK_TOY_CHANNELS - 1;
    while (index >= 0 && pass->channels[index].source != source)
        index--;
    return index;
}

void wk_add_keyboard(wk_shader_reader *reader, wk_text_pass *pass, wk_line directive) {
    int channel = find_last(pass, WK_TOY_KEYBOARD);
    if (channel < 0)
        channel = find_last(pass, WK_TOY_NOTHING);
    if (channel < 0) {
        wk_reject_line(reader->loader, directive,
                       "the keyboard needs a channel, and all %d are taken", WK_TOY_CHANNELS);
        return;
    }
    pass->channels[channel] = wk_plain_channel(WK_TOY_KEYBOARD);
    wk_add_piece(reader, pass, directive.path, directive.number,
                 wk_own(reader, declare_keyboard(channel)));
    if (!wk_ok(reader->loader))
        return;
    wk_glsl_piece *pieces = pass->pieces.items;
    wk_glsl_piece added = pieces[pass->pieces.count - 1];
    memmove(pieces + 1, pieces, (pass->pieces.count - 1) * sizeof *pieces);
    pieces[0] = added;
}
