/* What the channels of both kinds of GLSL file have in common. */
#ifndef WK_IO_SHADER_CHANNELS_H
#define WK_IO_SHADER_CHANNELS_H

#include "io/shader/media.h"

#define WK_CHANNEL_NAMES WK_NAMES("iChannel0", "iChannel1", "iChannel2", "iChannel3")

/* Sampled as if nothing were said about it. */
wk_toy_channel wk_plain_channel(wk_toy_texture source);

/* What the words "keyboard" and "frame" stand for. Any other gives WK_TOY_NOTHING. */
wk_toy_texture wk_source_named(const char *word);

/* Gives a channel of the last pass what the scene file or an option names for it, and tells whether
 * one does. `own` is the texture that the shader asks for, or zeroed. */
bool wk_replace_channel(wk_shader_reader *reader, size_t index, wk_media own,
                        wk_toy_channel *channel);

/* Lets the last pass see the frame, unless its iChannel0 is taken. */
void wk_offer_frame(const wk_shader_reader *reader, wk_text_pass *pass);

#endif
