#include "io/shader/channels.h"

#include <string.h>

wk_toy_channel wk_plain_channel(wk_toy_texture source) {
    return (wk_toy_channel){.source = source,
                            .filter = source == WK_TOY_KEYBOARD ? WK_TOY_NEAREST : WK_TOY_LINEAR,
                            .repeats = source == WK_TOY_INPUT};
}

wk_toy_texture wk_source_named(const char *word) {
    if (strcmp(word, "keyboard") == 0)
        return WK_TOY_KEYBOARD;
    return strcmp(word, "frame") == 0 ? WK_TOY_IMAGE : WK_TOY_NOTHING;
}

bool wk_replace_channel(wk_shader_reader *reader, size_t index, wk_media own,
                        wk_toy_channel *channel) {
    const wk_given_input *given = wk_find_given(reader, WK_CHANNEL_NAMES[index]);
    if (!given)
        return false;
    wk_toy_texture named = wk_source_named(given->reference);
    if (named != WK_TOY_NOTHING) {
        *channel = wk_plain_channel(named);
        return true;
    }

    wk_media media = {.kind = wk_kind_of_media(given->reference), .is_srgb = own.is_srgb};
    if (media.kind == WICK_INPUT_2D && own.kind == WICK_INPUT_CUBE)
        media.kind = WICK_INPUT_CUBE;
    media.flips = channel->source == WK_TOY_INPUT && own.kind == media.kind
                      ? own.flips
                      : media.kind == WICK_INPUT_2D;
    if (channel->source == WK_TOY_NOTHING)
        *channel = wk_plain_channel(WK_TOY_INPUT);
    channel->source = WK_TOY_INPUT;
    channel->input = wk_load_given_media(reader, given, media);
    return true;
}

void wk_offer_frame(const wk_shader_reader *reader, wk_text_pass *pass) {
    if (reader->follows_picture && pass->channels[0].source == WK_TOY_NOTHING)
        pass->channels[0] = wk_plain_channel(WK_TOY_IMAGE);
}
