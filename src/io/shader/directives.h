/* The #i directives of the Shader Toy extension for Visual Studio Code. */
#ifndef WK_IO_SHADER_DIRECTIVES_H
#define WK_IO_SHADER_DIRECTIVES_H

#include "io/shader/source.h"

/* What directives say about a channel. */
typedef struct wk_channel_wish {
    const char *reference;    /* NULL if the channel is unused. */
    wk_line line;             /* Of the reference. */
    int shrinking, enlarging; /* Filters, from 1. */
    bool is_clamped, is_repeated, is_cube;
} wk_channel_wish;

/* One pass, as its files describe it. */
typedef struct wk_pass_plan {
    wk_text_pass pass;
    wk_channel_wish channels[WK_TOY_CHANNELS];
    wk_line keyboard; /* It has no path unless there is an #iKeyboard. */
} wk_pass_plan;

/* If a name or some punctuation is next, steps past it and any blanks. */
bool wk_take_word(const char **at, const char *word);

size_t wk_name_length(const char *at);

/* The text between quotes, which must end the directive. It belongs to the code. NULL on failure.
 */
const char *wk_read_quoted(wk_shader_reader *reader, wk_line line, const char *at);

/* `at` is a directive from its name on, with blank comments. */
bool wk_is_directive(const char *at);
void wk_follow_directive(wk_shader_reader *reader, wk_pass_plan *plan, wk_line line,
                         const char *at);

/* Replaces those of a channel's settings that the wish has. */
void wk_grant_wish(const wk_channel_wish *wish, wk_toy_channel *channel);

#endif
