#include "render/output.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "destination.h"
#include "platform.h"
#include "render/interrupt.h"

enum {
    MAX_NAME_LENGTH = PATH_SIZE - 16 /* Leaves room for a frame's number. */
};

/* The length of a %d or %0Nd at the start of the text, or 0. Any other % is part of the name. */
static int field_length(const char *text) {
    if (strncmp(text, "%d", 2) == 0)
        return 2;
    return strncmp(text, "%0", 2) == 0 && isdigit((unsigned char)text[2]) && text[3] == 'd' ? 4 : 0;
}

static bool find_field(render_output *output) {
    for (int at = 0; output->name[at]; at++) {
        int length = field_length(output->name + at);
        if (length == 0)
            continue;
        if (output->kind == OUTPUT_SEQUENCE)
            return FAIL("%s: a sequence's name takes only one %%d", output->name);
        output->kind = OUTPUT_SEQUENCE;
        output->field_start = at;
        output->field_length = length;
        output->digits = length == 4 ? output->name[at + 2] - '0' : 0;
    }
    return true;
}

static bool find_kind(render_output *output) {
    output->container = find_video_kind(output->name);
    if (output->container || strcmp(output->name, "-") == 0) {
        output->kind = output->container ? OUTPUT_VIDEO : OUTPUT_STDOUT;
        return true;
    }
    if (wick_picture_format(output->name, &output->format, NULL))
        return FAIL("%s: the name must end in .png, .exr or .pfm, or for a video in .mp4, .gif, "
                    ".webm, .mov or .mkv, or for a drawing in .svg or .wickboard",
                    output->name);
    return find_field(output);
}

static bool suits_options(render_output *output, const app_options *options) {
    if (options->has_range && options->duration > 0)
        return FAIL("--range and --duration both say which frames to render; give one of them");
    if (output->kind == OUTPUT_STILL &&
        (options->duration > 0 || options->last_frame > options->first_frame))
        return FAIL("%s: %s needs a video, or a name with a frame number in it, such as "
                    "'f%%04d.png'",
                    output->name, options->has_range ? "--range" : "--duration");
    if (!options->encoder_options)
        return true;
    if (output->kind != OUTPUT_VIDEO)
        return FAIL("%s: --encoder-options is only for video", output->name);
    return split_encoder_options(options->encoder_options, &output->encoder);
}

static bool check_stdout(void) {
    if (platform_is_terminal(stdout))
        return FAIL("standard output: will not write raw pixels to a terminal; redirect it");
    return platform_is_writable(stdout) ||
           FAIL("standard output: cannot write: %s", strerror(errno));
}

exit_status output_parse(const app_options *options, render_output *out) {
    *out = (render_output){.name = options->output};
    if (!find_kind(out) || !suits_options(out, options))
        return STATUS_BAD_USAGE;
    return out->kind != OUTPUT_STDOUT || check_stdout() ? STATUS_DONE : STATUS_FAILED;
}

static void frame_path(const render_output *output, uint32_t frame, char path[PATH_SIZE]) {
    if (output->kind != OUTPUT_SEQUENCE)
        snprintf(path, PATH_SIZE, "%s", output->name);
    else
        snprintf(path, PATH_SIZE, "%.*s%0*u%s", output->field_start, output->name, output->digits,
                 frame, output->name + output->field_start + output->field_length);
}

static bool check_files(const render_output *output, const app_stage *stage) {
    if (strlen(output->name) > MAX_NAME_LENGTH)
        return FAIL("%.60s...: cannot write: %s", output->name, strerror(ENAMETOOLONG));
    uint32_t last = output->kind == OUTPUT_SEQUENCE ? output->frames.last : output->frames.first;
    for (uint32_t frame = output->frames.first; frame <= last; frame++) {
        char path[PATH_SIZE];
        frame_path(output, frame, path);
        if (!check_destination(path, stage))
            return false;
    }
    return true;
}

bool output_open(render_output *output, const app_stage *stage, frame_span frames) {
    output->frames = frames;
    output->width = stage->width / stage->options.supersample;
    output->height = stage->height / stage->options.supersample;
    if (output->kind != OUTPUT_STDOUT && !check_files(output, stage))
        return false;
    interrupt_listen();
    video_desc desc = {.kind = output->container,
                       .options = &output->encoder,
                       .width = output->width,
                       .height = output->height,
                       .frame_count = frames.last - frames.first + 1,
                       .fps = frames.fps};
    return output->kind != OUTPUT_VIDEO || video_open(&output->video, output->name, &desc);
}

bool output_is_stream(const render_output *output) {
    return output->kind == OUTPUT_VIDEO || output->kind == OUTPUT_STDOUT;
}

static bool write_stream(const render_output *output, const void *pixels, wick_error *err) {
    size_t size = (size_t)output->width * output->height * 4;
    bool is_video = output->kind == OUTPUT_VIDEO;
    if (is_video ? video_write(&output->video, pixels, size)
                 : fwrite(pixels, size, 1, stdout) == 1 && fflush(stdout) == 0)
        return true;
    *err = (wick_error){.status = WICK_BAD_FILE};
    snprintf(err->message, sizeof err->message, "%s: cannot write: %s",
             is_video ? output->name : "standard output", strerror(errno));
    return false;
}

bool output_write(const render_output *output, uint32_t frame, const void *pixels,
                  wick_error *err) {
    if (output_is_stream(output))
        return write_stream(output, pixels, err);
    char path[PATH_SIZE];
    frame_path(output, frame, path);
    interrupt_defer();
    wick_status status = wick_picture_save(path, output->width, output->height, pixels, err);
    interrupt_allow();
    return status == WICK_OK;
}

bool output_finish(render_output *output, const wick_error *failure) {
    bool is_whole = failure->status == WICK_OK;
    /* ffmpeg knows better why it stopped reading. */
    if (output->kind == OUTPUT_VIDEO && (is_whole || failure->status == WICK_BAD_FILE))
        return video_finish(&output->video, is_whole);
    return is_whole || FAIL("%s", failure->message);
}

void output_close(render_output *output) {
    video_close(&output->video);
}
