#include "render/video.h"

#include <string.h>

#include "platform.h"
#include "render/interrupt.h"
#include "report.h"

enum {
    MOST_CAUSES = 3
};

static int listen_to_ffmpeg(void *user) {
    video_writer *video = user;
    SDL_IOStream *pipe = SDL_GetProcessOutput(video->ffmpeg);
    platform_make_blocking(pipe);
    video->log = SDL_LoadFile_IO(pipe, NULL, false);
    return 0;
}

static bool start_ffmpeg(video_writer *video, const video_desc *desc) {
    wick_error err;
    if (wick_draft_open(video->name, &video->draft, &err))
        return FAIL("%s", err.message);
    ffmpeg_command command;
    compose_ffmpeg_command(desc, wick_draft_path(video->draft), &command);
    video->ffmpeg = platform_start_piped(command.words, true);
    if (!video->ffmpeg)
        return FAIL("%s: video needs ffmpeg, which could not be started; install it and put it on "
                    "the PATH, or write 'f%%04d.png' instead",
                    video->name);
    video->input = platform_make_blocking(SDL_GetProcessInput(video->ffmpeg));
    video->listener = SDL_CreateThread(listen_to_ffmpeg, "ffmpeg's log", video);
    return video->listener || FAIL("%s: cannot start a thread: %s", video->name, SDL_GetError());
}

/* Call it whenever the process or the draft comes or goes. Removing a draft that is in no folder
 * fails, and is not needed. */
static void allow_interrupts(const video_writer *video) {
    SDL_PropertiesID facts = video->ffmpeg ? SDL_GetProcessProperties(video->ffmpeg) : 0;
    interrupt_cleans((long)SDL_GetNumberProperty(facts, SDL_PROP_PROCESS_PID_NUMBER, 0),
                     wick_draft_path(video->draft));
    interrupt_allow();
}

bool video_open(video_writer *video, const char *name, const video_desc *desc) {
    *video = (video_writer){.name = name};
    interrupt_defer();
    bool started = start_ffmpeg(video, desc);
    allow_interrupts(video);
    return started;
}

bool video_write(const video_writer *video, const void *pixels, size_t size) {
    return platform_write(video->input, pixels, size);
}

/* Returns ffmpeg's exit status, or a signal's number negated. */
static int wait_for_ffmpeg(video_writer *video) {
    SDL_CloseIO(SDL_GetProcessInput(video->ffmpeg));
    SDL_WaitThread(video->listener, NULL);
    int status = 1;
    interrupt_defer();
    SDL_WaitProcess(video->ffmpeg, true, &status);
    SDL_DestroyProcess(video->ffmpeg);
    video->ffmpeg = NULL;
    allow_interrupts(video);
    return status;
}

/* What follows the level in a line of the log, if the line tells of a failure. */
static const char *complaint_in(const char *line) {
    const char *level = strstr(line, "[error] ");
    if (!level)
        level = strstr(line, "[fatal] ");
    return level ? strchr(level, ' ') + 1 : NULL;
}

/* The first complaints name the cause, and later ones only its effects. */
static void report_failure(const video_writer *video, int status) {
    char causes[1024] = "";
    const char *last = "it gave no reason";
    char *rest = NULL;
    int count = 0;
    for (char *line = video->log ? SDL_strtok_r(video->log, "\r\n", &rest) : NULL;
         line && count < MOST_CAUSES; line = SDL_strtok_r(NULL, "\r\n", &rest)) {
        last = line;
        const char *complaint = complaint_in(line);
        if (!complaint)
            continue;
        SDL_strlcat(causes, count++ > 0 ? "; " : "", sizeof causes);
        SDL_strlcat(causes, complaint, sizeof causes);
    }
    if (status < 0)
        report("%s: ffmpeg was ended by a signal: %s", video->name, platform_signal_name(-status));
    else if (status == 0)
        report("%s: ffmpeg stopped before the last frame", video->name);
    else
        report("%s: ffmpeg failed: %s", video->name, count > 0 ? causes : last);
}

bool video_finish(video_writer *video, bool has_every_frame) {
    int status = wait_for_ffmpeg(video);
    if (status != 0 || !has_every_frame) {
        report_failure(video, status);
        return false;
    }
    FILE *file = wick_draft_stream(video->draft);
    if (fseek(file, 0, SEEK_END) != 0 || ftell(file) == 0)
        return FAIL("%s: ffmpeg wrote nothing", video->name);
    wick_error err;
    interrupt_defer();
    wick_status kept = wick_draft_keep(video->draft, &err);
    video->draft = NULL;
    allow_interrupts(video);
    return kept == WICK_OK || FAIL("%s", err.message);
}

void video_close(video_writer *video) {
    if (video->ffmpeg) {
        SDL_KillProcess(video->ffmpeg, true);
        wait_for_ffmpeg(video);
    }
    interrupt_defer();
    wick_draft_discard(video->draft);
    video->draft = NULL;
    allow_interrupts(video);
    SDL_free(video->log);
}
