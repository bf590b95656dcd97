/* What ffmpeg is asked to do for each kind of video. */
#ifndef APP_RENDER_FFMPEG_COMMAND_H
#define APP_RENDER_FFMPEG_COMMAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A GIF counts in hundredths of a second, and players slow a frame that lasts under two. */
#define MAX_GIF_FPS 50

enum {
    MAX_ENCODER_BYTES = 4096,
    MAX_ENCODER_WORDS = 128
};

typedef struct video_kind {
    const char *extension, *muxer;
    const char *const *options; /* Ended by NULL. */
    bool is_gif;
} video_kind;

/* By the name's extension. NULL if it is not a video's. */
const video_kind *find_video_kind(const char *name);

/* The user's words for ffmpeg. They are kept as offsets, so that the struct may be copied. */
typedef struct encoder_options {
    char text[MAX_ENCODER_BYTES];
    size_t starts[MAX_ENCODER_WORDS];
    size_t count;
} encoder_options;

/* Splits at spaces that are not within quotes, and expands nothing. Reports bad usage. */
bool split_encoder_options(const char *text, encoder_options *out);

typedef struct video_desc {
    const video_kind *kind;
    const encoder_options *options;
    uint32_t width, height, frame_count;
    double fps;
} video_desc;

typedef struct ffmpeg_command {
    const char *words[MAX_ENCODER_WORDS + 64]; /* Ended by NULL. They may point at what follows. */
    size_t count;
    char size[24], rate[32], filters[MAX_ENCODER_BYTES + 512], output[4200];
} ffmpeg_command;

/* It reads raw RGBA frames from its standard input, and writes over `path`. */
void compose_ffmpeg_command(const video_desc *video, const char *path, ffmpeg_command *out);

#endif
