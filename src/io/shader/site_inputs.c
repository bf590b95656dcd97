#include "io/shader/site_inputs.h"

#include "io/shader/channels.h"
#include "io/text.h"

#include <string.h>

#define FIRST_BUFFER_NUMBER 257
#define CUBE_NUMBER 41
#define CUBE_ID "4dX3Rr"

typedef enum input_type {
    TYPE_TEXTURE,
    TYPE_CUBEMAP,
    TYPE_VOLUME,
    TYPE_BUFFER,
    TYPE_KEYBOARD,
    TYPE_VIDEO,
    TYPE_WEBCAM,
    TYPE_MUSIC,
    TYPE_STREAM,
    TYPE_MICROPHONE
} input_type;

#define TYPE_NAMES                                                                                 \
    WK_NAMES("texture", "cubemap", "volume", "buffer", "keyboard", "video", "webcam", "music",     \
             "musicstream", "mic")

const json_t *wk_site_output(wk_node pass) {
    return json_object_get(json_array_get(json_object_get(pass.value, "outputs"), 0), "id");
}

static bool is_id(const json_t *id, int number, const char *word) {
    wk_text digits = {0};
    wk_append(&digits, "%d", number);
    if (json_is_string(id))
        return wk_find_name(WK_NAMES(word, digits.chars), json_string_value(id)) >= 0;
    return json_number_value(id) == number;
}

wk_toy_texture wk_site_buffer(const json_t *id) {
    static const char *const words[WK_TOY_BUFFERS] = {"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8"};
    for (int i = 0; i < WK_TOY_BUFFERS; i++)
        if (is_id(id, FIRST_BUFFER_NUMBER + i, words[i]))
            return (wk_toy_texture)(WK_TOY_BUFFER_A + i);
    return WK_TOY_NOTHING;
}

/* The API and the site's export name some members differently. */
static wk_node either_member(wk_node object, const char *key, const char *other) {
    wk_node member = wk_nullable(wk_member(object, key));
    return member.value ? member : wk_nullable(wk_member(object, other));
}

static const char *read_path(wk_node input) {
    return wk_string(either_member(input, "src", "filepath"), "");
}

static wk_toy_texture find_buffer(const wk_site_passes *passes, wk_node input) {
    const json_t *id = wk_member(input, "id").value;
    for (int i = WK_TOY_BUFFER_A; i <= WK_TOY_BUFFER_D; i++)
        if (json_equal(id, wk_site_output(passes->drawing[i])))
            return (wk_toy_texture)i;
    if (wk_site_buffer(id) != WK_TOY_NOTHING)
        return wk_site_buffer(id);
    const char *icon = read_path(input);
    int index =
        wk_find_name(WK_NAMES("buffer00.png", "buffer01.png", "buffer02.png", "buffer03.png"),
                     icon + wk_folder_length(icon));
    if (index < 0)
        wk_reject(wk_member(input, "id"), "no buffer has this id");
    return (wk_toy_texture)(WK_TOY_BUFFER_A + index);
}

static bool is_cube_pass(wk_node input) {
    return is_id(wk_member(input, "id").value, CUBE_NUMBER, CUBE_ID) ||
           wk_ends_with(read_path(input), "/cubemap00.png");
}

/* The site writes booleans as strings. */
static bool read_flag(wk_node node, bool fallback) {
    if (json_is_string(node.value))
        return strcmp(json_string_value(node.value), "true") == 0;
    return wk_bool(wk_nullable(node), fallback);
}

/* As on the site, an unknown filter is the nearest, and an unknown wrap repeats. */
static void read_sampler(wk_node sampler, wk_toy_channel *channel, wk_media *media) {
    const char *filter = wk_string(wk_nullable(wk_member(sampler, "filter")), NULL);
    if (filter) {
        int index = wk_find_name(WK_NAMES("nearest", "linear", "mipmap"), filter);
        channel->filter = index < 0 ? WK_TOY_NEAREST : (wk_toy_filter)index;
    }
    const char *wrap = wk_string(wk_nullable(wk_member(sampler, "wrap")), NULL);
    if (wrap)
        channel->repeats = strcmp(wrap, "clamp") != 0;
    media->flips = read_flag(wk_member(sampler, "vflip"), media->kind == WICK_INPUT_2D);
    media->is_srgb = read_flag(wk_member(sampler, "srgb"), false);
}

/* The file may have come from anyone, so its paths are only followed downward. */
static bool stays_inside(const char *path) {
    for (const char *c = path; *c; c++) {
        bool starts_part = c == path || c[-1] == '/';
        if ((uint8_t)*c < ' ' || strchr("\\:{\x7f", *c) || (starts_part && *c == '.'))
            return false;
    }
    return *path && !wk_ends_with(path, "/");
}

/* Looks under the site's own path, and then for the bare name. */
static void find_media(wk_shader_reader *reader, const char *site_path, wk_media *media) {
    const char *places[] = {site_path + strspn(site_path, "/"),
                            site_path + wk_folder_length(site_path)};
    const char *first = NULL;
    for (size_t i = 0; i < WK_COUNT(places); i++) {
        if (!stays_inside(places[i]))
            continue;
        const char *path = wk_own(reader, wk_resolve_path(reader->code->path, places[i]));
        if (!path)
            return;
        media->path = path;
        if (wk_find_media(reader, media))
            return;
        first = first ? first : path;
    }
    if (first) {
        media->path = first;
        wk_miss_media(reader, media);
    } else {
        wk_warn(reader->loader, reader->code->path,
                "an input has no usable file name, and has a stand-in");
        media->supply = WK_SUPPLY_STAND_IN;
    }
}

static wk_toy_texture find_source(const wk_site_passes *passes, wk_node input, input_type type) {
    if (type == TYPE_BUFFER)
        return find_buffer(passes, input);
    if (type == TYPE_CUBEMAP && is_cube_pass(input))
        return WK_TOY_CUBE;
    return type == TYPE_KEYBOARD ? WK_TOY_KEYBOARD : WK_TOY_INPUT;
}

static size_t load_input(wk_shader_reader *reader, wk_node input, input_type type, wk_media media) {
    if (type >= TYPE_MUSIC)
        wk_skip_media(reader, &media, type == TYPE_MICROPHONE ? "a microphone" : "music", true);
    else if (type >= TYPE_VIDEO)
        wk_skip_media(reader, &media, type == TYPE_WEBCAM ? "a webcam" : "video", false);
    else
        find_media(reader, read_path(input), &media);
    return wk_load_media(reader, &media);
}

static void read_channel(wk_shader_reader *reader, const wk_site_passes *passes, wk_node input,
                         wk_text_pass *pass, size_t index) {
    wk_toy_channel *channel = &pass->channels[index];
    wk_media media = {.path = ""};
    input_type type = TYPE_TEXTURE;
    if (input.value) {
        type = (input_type)wk_choice(wk_required(either_member(input, "ctype", "type")), TYPE_NAMES,
                                     TYPE_TEXTURE);
        media.kind = type == TYPE_CUBEMAP  ? WICK_INPUT_CUBE
                     : type == TYPE_VOLUME ? WICK_INPUT_VOLUME
                                           : WICK_INPUT_2D;
        *channel = wk_plain_channel(find_source(passes, input, type));
        read_sampler(wk_nullable(wk_member(input, "sampler")), channel, &media);
    }
    if (pass->target == WK_TOY_IMAGE && wk_replace_channel(reader, index, media, channel))
        return;
    if (channel->source == WK_TOY_INPUT && wk_reading(input))
        channel->input = load_input(reader, input, type, media);
}

void wk_read_site_inputs(wk_shader_reader *reader, const wk_site_passes *passes,
                         wk_text_pass *pass) {
    wk_node list = wk_nullable(wk_member(passes->drawing[pass->target], "inputs"));
    wk_node inputs[WK_TOY_CHANNELS];
    for (size_t i = 0; i < WK_TOY_CHANNELS; i++)
        inputs[i] = (wk_node){.document = list.document};
    for (size_t i = 0; i < wk_length(list); i++) {
        wk_node input = wk_item(list, i);
        wk_node channel = wk_required(wk_member(input, "channel"));
        inputs[wk_integer(channel, (wk_range){0, WK_TOY_CHANNELS - 1}, 0)] = input;
    }
    for (size_t i = 0; i < WK_TOY_CHANNELS && wk_reading(list); i++)
        read_channel(reader, passes, inputs[i], pass, i);
    if (pass->target == WK_TOY_IMAGE)
        wk_offer_frame(reader, pass);
}
