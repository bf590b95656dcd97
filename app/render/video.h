/* Writing a video through the user's ffmpeg. */
#ifndef APP_RENDER_VIDEO_H
#define APP_RENDER_VIDEO_H

#include <SDL3/SDL_process.h>
#include <SDL3/SDL_thread.h>
#include <wick/output.h>

#include "render/ffmpeg_command.h"

/* It must not move while it is open. */
typedef struct video_writer {
    const char *name;
    wick_draft *draft;
    SDL_Process *ffmpeg;
    SDL_Thread *listener; /* Fills `log`, so that ffmpeg never waits for its words to be read. */
    char *log;
    int input; /* The descriptor of ffmpeg's standard input. */
} video_writer;

bool video_open(video_writer *video, const char *name, const video_desc *desc);

/* Takes frames in order, from any thread. If it fails, video_finish says why. */
bool video_write(const video_writer *video, const void *pixels, size_t size);

/* Waits for ffmpeg, and puts the file in its place if all went well. */
bool video_finish(video_writer *video, bool has_every_frame);

/* Stops ffmpeg and drops an unfinished file. Accepts a zeroed writer, and one that failed. */
void video_close(video_writer *video);

#endif
