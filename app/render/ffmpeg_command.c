#include "render/ffmpeg_command.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "destination.h"
#include "report.h"

/* To share one palette, frames must all wait in ffmpeg's memory. */
static const uint64_t MOST_WAITING_BYTES = 1ULL << 30;

static const char *const QUICKTIME[] = {"-c:v",      "libx264",    "-crf", "18",
                                        "-movflags", "+faststart", NULL};
static const char *const MATROSKA[] = {"-c:v", "libx264", "-crf", "18", NULL};
static const char *const WEBM[] = {"-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", NULL};
static const char *const GIF[] = {"-loop", "0", NULL};

static const video_kind KINDS[] = {{".mp4", "mp4", QUICKTIME, false},
                                   {".mov", "mov", QUICKTIME, false},
                                   {".mkv", "matroska", MATROSKA, false},
                                   {".webm", "webm", WEBM, false},
                                   {".gif", "gif", GIF, true}};

const video_kind *find_video_kind(const char *name) {
    for (size_t i = 0; i < SDL_arraysize(KINDS); i++)
        if (has_extension(name, KINDS[i].extension))
            return &KINDS[i];
    return NULL;
}

/* Copies a word less its quotes, and steps past it. False if a quote is left open. */
static bool copy_word(const char **text, char *word) {
    char quote = '\0';
    for (; **text && (quote || !isspace((unsigned char)**text)); ++*text) {
        char c = **text;
        if (c == quote)
            quote = '\0';
        else if (!quote && (c == '"' || c == '\''))
            quote = c;
        else
            *word++ = c;
    }
    *word = '\0';
    return !quote;
}

bool split_encoder_options(const char *text, encoder_options *out) {
    static const char SPACES[] = " \t\n\v\f\r";
    if (strlen(text) >= MAX_ENCODER_BYTES)
        return FAIL("--encoder-options: must be under %d bytes", MAX_ENCODER_BYTES);
    size_t used = 0;
    out->count = 0;
    for (const char *at = text + strspn(text, SPACES); *at; at += strspn(at, SPACES)) {
        if (out->count == MAX_ENCODER_WORDS)
            return FAIL("--encoder-options: must be %d words at most", MAX_ENCODER_WORDS);
        char *word = out->text + used;
        if (!copy_word(&at, word))
            return FAIL("--encoder-options '%s': a quote is not closed", text);
        /* ffmpeg takes a word that no option claims as another file to write over. */
        if (word[0] != '-' && (out->count == 0 || out->text[out->starts[out->count - 1]] != '-'))
            return FAIL("--encoder-options '%s': '%s' follows no option", text, word);
        out->starts[out->count++] = used;
        used += strlen(word) + 1;
    }
    return true;
}

static void add_words(ffmpeg_command *command, const char *const *words) {
    while (*words)
        command->words[command->count++] = *words++;
}

#define ADD(command, ...) add_words(command, (const char *const[]){__VA_ARGS__, NULL})

static void add_filter(ffmpeg_command *command, const char *filter) {
    if (command->filters[0])
        SDL_strlcat(command->filters, ",", sizeof command->filters);
    SDL_strlcat(command->filters, filter, sizeof command->filters);
}

/* 4:2:0 needs even sides. The last row or column is repeated, so that no black line shows. */
static void add_padding(ffmpeg_command *command, const video_desc *video) {
    uint32_t right = video->width % 2;
    uint32_t bottom = video->height % 2;
    char filter[128];
    snprintf(filter, sizeof filter,
             "format=gbrp,pad=iw+%u:ih+%u,fillborders=right=%u:bottom=%u:mode=smear", right, bottom,
             right, bottom);
    if (right || bottom)
        add_filter(command, filter);
}

static void add_palette(ffmpeg_command *command, const video_desc *video) {
    char drop_frames[32];
    snprintf(drop_frames, sizeof drop_frames, "fps=%d:eof_action=pass", MAX_GIF_FPS);
    if (video->fps > MAX_GIF_FPS)
        add_filter(command, drop_frames);
    uint64_t bytes = (uint64_t)video->width * video->height * 4 * video->frame_count;
    add_filter(command, bytes <= MOST_WAITING_BYTES
                            ? "split[a][b];[a]palettegen[p];[b][p]paletteuse=diff_mode=rectangle"
                            : "split[a][b];[a]palettegen=stats_mode=single[p];"
                              "[b][p]paletteuse=new=1");
}

/* Tags alone convert nothing: left to itself, ffmpeg uses the matrix of BT.601. */
static void add_bt709(ffmpeg_command *command) {
    add_filter(command, "scale=out_color_matrix=bt709:out_range=tv:"
                        "flags=bicubic+accurate_rnd+full_chroma_inp+bitexact");
    add_filter(command, "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709");
    ADD(command, "-pix_fmt", "yuv420p", "-color_range", "tv", "-colorspace", "bt709",
        "-color_primaries", "bt709", "-color_trc", "bt709");
}

static bool names_filters(const char *word) {
    return strcmp(word, "-vf") == 0 || strcmp(word, "-filter:v") == 0 ||
           strcmp(word, "-filter") == 0;
}

/* The user's filters join the chain, where they would otherwise replace it. The other words are
 * gathered in `rest`. */
static void sort_options(ffmpeg_command *command, const encoder_options *options,
                         const char **rest) {
    for (size_t i = 0; i < options->count; i++) {
        const char *word = options->text + options->starts[i];
        if (names_filters(word) && i + 1 < options->count)
            add_filter(command, options->text + options->starts[++i]);
        else
            *rest++ = word;
    }
    *rest = NULL;
}

void compose_ffmpeg_command(const video_desc *video, const char *path, ffmpeg_command *out) {
    *out = (ffmpeg_command){0};
    snprintf(out->size, sizeof out->size, "%ux%u", video->width, video->height);
    snprintf(out->rate, sizeof out->rate, "%.15g", video->fps);
    /* With this prefix, no name is an option or a protocol. */
    snprintf(out->output, sizeof out->output, "file:%s", path);
    /* Without -xerror, it succeeds even if the file's end could not be written. */
    ADD(out, "ffmpeg", "-loglevel", "level+error", "-nostats", "-nostdin", "-xerror", "-y");
    ADD(out, "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", out->size, "-framerate",
        out->rate, "-i", "pipe:0");
    add_words(out, video->kind->options);
    /* The bytes would otherwise depend on the number of cores, and hold a random id. */
    ADD(out, "-threads", "8", "-fflags", "+bitexact", "-f", video->kind->muxer);

    const char *users[MAX_ENCODER_WORDS + 1];
    if (!video->kind->is_gif)
        add_padding(out, video);
    sort_options(out, video->options, users);
    if (video->kind->is_gif)
        add_palette(out, video);
    else
        add_bt709(out);
    /* Of two like options the later wins. One that lacks its value must not take the output. */
    add_words(out, users);
    ADD(out, "-an", "-vf", out->filters, out->output);
}
