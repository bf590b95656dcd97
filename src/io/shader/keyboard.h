/* What #iKeyboard declares. */
#ifndef WK_IO_SHADER_KEYBOARD_H
#define WK_IO_SHADER_KEYBOARD_H

#include "io/shader/source.h"

/* Gives the pass a channel for the keyboard, and starts its text with the functions that read it.
 */
void wk_add_keyboard(wk_shader_reader *reader, wk_text_pass *pass, wk_line directive);

#endif
