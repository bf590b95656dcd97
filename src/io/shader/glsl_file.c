/* A GLSL file, and the files that its channels name as buffers. */
#include "io/shader/channels.h"
#include "io/shader/compiler.h"
#include "io/shader/formats.h"
#include "io/shader/include.h"
#include "io/shader/keyboard.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

#define VIDEO_EXTENSIONS WK_NAMES(".mp4", ".webm", ".ogv", ".mov", ".mkv")
#define SOUND_EXTENSIONS WK_NAMES(".mp3", ".ogg", ".wav", ".flac", ".m4a")

/* The files that have become passes. The first is the one that was opened. */
typedef struct pass_files {
    wk_shader_reader *reader;
    struct {
        wk_file_id id;
        wk_toy_texture target;
    } files[WK_TOY_PASSES];
    size_t count, buffer_count;
    bool has_cube;
} pass_files;

static void read_pass(pass_files *all, size_t index, const char *path, const wk_line *cause);

static wk_toy_texture claim_target(pass_files *all, wk_line line, bool is_cube) {
    if (is_cube ? all->has_cube : all->buffer_count == WK_TOY_BUFFERS) {
        wk_reject_line(all->reader->loader, line,
                       "a shader may have %d buffers and one cube pass, and this is one more",
                       WK_TOY_BUFFERS);
        return WK_TOY_NOTHING;
    }
    all->has_cube |= is_cube;
    return is_cube ? WK_TOY_CUBE : (wk_toy_texture)(WK_TOY_BUFFER_A + all->buffer_count++);
}

/* The image cannot be read back, so a first file that is read draws a buffer instead. */
static wk_toy_texture read_back(pass_files *all, size_t index, wk_line line) {
    if (all->files[index].target == WK_TOY_IMAGE)
        all->files[index].target = claim_target(all, line, false);
    return all->files[index].target;
}

static wk_toy_texture follow_pass(pass_files *all, const wk_channel_wish *wish, const char *path) {
    wk_file_id id = wk_identify(path);
    for (size_t i = 0; i < all->count; i++)
        if (wk_same_file(all->files[i].id, id))
            return read_back(all, i, wish->line);
    wk_toy_texture target = claim_target(all, wish->line, wish->is_cube);
    if (target != WK_TOY_NOTHING) {
        all->files[all->count].id = id;
        all->files[all->count].target = target;
        read_pass(all, all->count++, path, &wish->line);
    }
    return target;
}

static bool is_url(const char *reference) {
    return strstr(reference, "://") && !wk_starts_with(reference, "file://");
}

/* Nothing is fetched: a URL stands for the file of its name beside the shader. */
static const char *find_path(wk_shader_reader *reader, const wk_channel_wish *wish) {
    if (!is_url(wish->reference))
        return wk_follow_reference(reader, wish->line, wish->reference);
    char *url = wk_format("%.*s", (int)strcspn(wish->reference, "?#"), wish->reference);
    if (!wk_own(reader, url))
        return NULL;
    const char *name = url + wk_folder_length(url);
    return wk_follow_reference(reader, wish->line, *name ? name : "texture.png");
}

static size_t load_wish(wk_shader_reader *reader, const wk_channel_wish *wish, wk_media media) {
    if (wk_has_extension(media.path, SOUND_EXTENSIONS))
        wk_skip_media(reader, &media, "music", true);
    else if (wk_has_extension(media.path, VIDEO_EXTENSIONS))
        wk_skip_media(reader, &media, "video", false);
    else if (!wk_find_media(reader, &media))
        wk_miss_media(reader, &media);
    size_t index = wk_load_media(reader, &media);
    wk_blame_line(reader->loader, wish->line);
    return index;
}

static wk_toy_channel connect(pass_files *all, size_t file, const wk_channel_wish *wish) {
    if (strcmp(wish->reference, "self") == 0)
        return wk_plain_channel(read_back(all, file, wish->line));
    if (wk_source_named(wish->reference) != WK_TOY_NOTHING)
        return wk_plain_channel(wk_source_named(wish->reference));
    const char *path = find_path(all->reader, wish);
    if (!path)
        return wk_plain_channel(WK_TOY_NOTHING);
    if (wk_has_extension(path, WK_NAMES(WK_GLSL_EXTENSIONS)))
        return wk_plain_channel(follow_pass(all, wish, path));

    wk_media media = {.path = path,
                      .kind = wish->is_cube ? WICK_INPUT_CUBE : wk_kind_of_media(path)};
    media.flips = media.kind == WICK_INPUT_2D;
    wk_toy_channel channel = wk_plain_channel(WK_TOY_INPUT);
    channel.input = load_wish(all->reader, wish, media);
    return channel;
}

static void connect_all(pass_files *all, size_t file, wk_pass_plan *plan) {
    wk_shader_reader *reader = all->reader;
    for (size_t i = 0; i < WK_TOY_CHANNELS && wk_ok(reader->loader); i++) {
        const wk_channel_wish *wish = &plan->channels[i];
        wk_toy_channel *channel = &plan->pass.channels[i];
        wk_media own = {.kind = wish->is_cube ? WICK_INPUT_CUBE : WICK_INPUT_2D};
        bool is_replaced = file == 0 && wk_replace_channel(reader, i, own, channel);
        if (!is_replaced && wish->reference)
            *channel = connect(all, file, wish);
    }
    if (file == 0)
        wk_offer_frame(reader, &plan->pass);
    for (size_t i = 0; i < WK_TOY_CHANNELS; i++)
        wk_grant_wish(&plan->channels[i], &plan->pass.channels[i]);
    if (plan->keyboard.path)
        wk_add_keyboard(reader, &plan->pass, plan->keyboard);
}

/* It runs after the passes that it reads, except for those that are waiting for it. */
static void read_pass(pass_files *all, size_t index, const char *path, const wk_line *cause) {
    wk_scene_code *code = all->reader->code;
    wk_pass_plan plan = {.pass.name = path};
    wk_plan_pass(all->reader, path, cause, &plan);
    connect_all(all, index, &plan);
    plan.pass.target = all->files[index].target;
    code->passes[code->pass_count++] = plan.pass;
}

static void show_buffer(wk_shader_reader *reader, wk_toy_texture buffer) {
    wk_scene_code *code = reader->code;
    wk_text_pass *pass = &code->passes[code->pass_count++];
    *pass = (wk_text_pass){
        .name = code->path, .target = WK_TOY_IMAGE, .channels = {{.source = buffer}}};
    wk_add_piece(reader, pass, code->path, 1,
                 "void mainImage(out vec4 color, vec2 at) {\n"
                 "    color = texelFetch(iChannel0, ivec2(at), 0);\n"
                 "}\n");
}

void wk_read_glsl_file(wk_shader_reader *reader) {
    if (!wk_start_glsl(reader))
        return;
    const char *path = reader->code->path;
    pass_files all = {.reader = reader, .files = {{wk_identify(path), WK_TOY_IMAGE}}, .count = 1};
    read_pass(&all, 0, path, NULL);
    if (wk_ok(reader->loader) && all.files[0].target != WK_TOY_IMAGE)
        show_buffer(reader, all.files[0].target);
}
