#include "io/shader/media.h"

#include "io/image.h"
#include "io/shader/stand_in.h"
#include "io/shader/volume.h"
#include "io/text.h"

#include <stdlib.h>

#define FACES 6
#define WILDCARD "{}"

static const char *const face_names[][FACES] = {
    {"px", "nx", "py", "ny", "pz", "nz"},
    {"posx", "negx", "posy", "negy", "posz", "negz"},
    {"e", "w", "u", "d", "n", "s"},
    {"east", "west", "up", "down", "north", "south"},
};

/* The files of one texture. */
typedef struct file_set {
    const char *paths[FACES];
    size_t count;
} file_set;

wick_input_kind wk_kind_of_media(const char *path) {
    if (strstr(path + wk_folder_length(path), WILDCARD))
        return WICK_INPUT_CUBE;
    return wk_ends_with(path, ".bin") ? WICK_INPUT_VOLUME : WICK_INPUT_2D;
}

static bool has_wildcard(const wk_media *media) {
    return media->kind == WICK_INPUT_CUBE && strstr(media->path, WILDCARD);
}

/* Without a wildcard, a.png is followed by a_1.png to a_5.png, as on the site. */
static char *name_face(const char *path, size_t naming, size_t face) {
    const char *wildcard = strstr(path, WILDCARD);
    if (wildcard)
        return wk_format("%.*s%s%s", (int)(wildcard - path), path, face_names[naming][face],
                         wildcard + strlen(WILDCARD));
    if (face == 0)
        return wk_format("%s", path);
    const char *dot = strrchr(path + wk_folder_length(path), '.');
    size_t stem = dot ? (size_t)(dot - path) : strlen(path);
    return wk_format("%.*s_%zu%s", (int)stem, path, face, path + stem);
}

static file_set name_files(wk_shader_reader *reader, const wk_media *media, size_t naming) {
    if (media->kind != WICK_INPUT_CUBE)
        return (file_set){{media->path}, 1};
    file_set files = {0};
    for (size_t face = 0; face < FACES; face++) {
        files.paths[files.count] = wk_own(reader, name_face(media->path, naming, face));
        files.count += files.paths[files.count] != NULL;
    }
    return files;
}

/* Chooses the naming under which most files are there, and tells whether all are. */
static bool find_files(wk_shader_reader *reader, const wk_media *media, file_set *best) {
    size_t most = 0;
    for (size_t i = 0; i < (has_wildcard(media) ? WK_COUNT(face_names) : 1); i++) {
        file_set files = name_files(reader, media, i);
        size_t found = 0;
        for (size_t j = 0; j < files.count; j++) {
            wk_watch(reader, files.paths[j]);
            found += wk_file_exists(files.paths[j]);
        }
        if (i == 0 || found > most) {
            *best = files;
            most = found;
        }
        if (found == files.count)
            return true;
    }
    return false;
}

bool wk_find_media(wk_shader_reader *reader, const wk_media *media) {
    file_set files = {0};
    return find_files(reader, media, &files);
}

void wk_miss_media(wk_shader_reader *reader, wk_media *media) {
    file_set files = {0};
    find_files(reader, media, &files);
    size_t missing = 0;
    while (missing + 1 < files.count && wk_file_exists(files.paths[missing]))
        missing++;
    char *warning = NULL;
    if (wk_ok(reader->loader) && media->kind == WICK_INPUT_CUBE)
        warning = wk_format("a cubemap is missing, and has a stand-in; put its six faces at %s to "
                            "%s, of which %s is absent",
                            files.paths[0], files.paths[FACES - 1] + wk_folder_length(media->path),
                            files.paths[missing] + wk_folder_length(media->path));
    else
        warning = wk_format("a %s is missing, and has a stand-in; put it at %s",
                            media->kind == WICK_INPUT_VOLUME ? "volume" : "texture", media->path);
    if (wk_check_memory(reader->loader, warning != NULL))
        wk_warn(reader->loader, reader->code->path, warning);
    free(warning);
    media->supply = WK_SUPPLY_STAND_IN;
}

void wk_skip_media(wk_shader_reader *reader, wk_media *media, const char *kind, bool is_sound) {
    wk_text warning = {0};
    wk_append(&warning, "%s is not played, and has a still stand-in", kind);
    wk_warn(reader->loader, reader->code->path, warning.chars);
    *media = (wk_media){.path = "", .supply = is_sound ? WK_SUPPLY_SOUND : WK_SUPPLY_STAND_IN};
}

static size_t count_layers(const wick_input *input) {
    return input->kind == WICK_INPUT_CUBE ? FACES : WK_MAX(input->depth, 1);
}

static size_t count_pixels(const wick_input *input) {
    return (size_t)input->width * input->height * count_layers(input);
}

static uint8_t *allocate(wk_loader *loader, const char *name, const wick_input *input) {
    if (count_pixels(input) > WICK_MAX_SCENE_PIXELS - loader->pixel_count) {
        wk_fail(&loader->error, WICK_BAD_FILE,
                "%s: the texture has %zu pixels; the limit is %d for all of a scene's images", name,
                count_pixels(input), WICK_MAX_SCENE_PIXELS);
        return NULL;
    }
    uint8_t *pixels = wk_allocate(NULL, count_pixels(input) * 4);
    wk_check_memory(loader, pixels != NULL);
    return pixels;
}

static uint8_t *read_image(wk_loader *loader, const char *path, wick_input *input) {
    wk_pixels image = {0};
    wk_decode_image(path, WICK_MAX_SCENE_PIXELS - loader->pixel_count, &image, &loader->error);
    input->width = image.width;
    input->height = image.height;
    return image.rgba;
}

static uint8_t *read_cube(wk_loader *loader, const file_set *files, wick_input *input) {
    uint8_t *pixels = NULL;
    for (size_t i = 0; i < files->count && wk_ok(loader); i++) {
        wick_input size = {0};
        uint8_t *face = read_image(loader, files->paths[i], &size);
        if (face && i == 0) {
            input->width = input->height = size.width;
            pixels = allocate(loader, files->paths[i], input);
        }
        if (wk_ok(loader) && (size.width != input->width || size.height != input->height))
            wk_fail(&loader->error, WICK_BAD_FILE,
                    "%s: the face is %ux%u pixels, but each face of this cubemap must be %ux%u",
                    files->paths[i], size.width, size.height, input->width, input->height);
        if (wk_ok(loader) && face && pixels)
            memcpy(pixels + i * count_pixels(&size) * 4, face, count_pixels(&size) * 4);
        free(face);
    }
    return pixels;
}

static uint8_t *read_files(wk_shader_reader *reader, const wk_media *media, wick_input *input) {
    file_set files = {0};
    find_files(reader, media, &files);
    if (media->kind == WICK_INPUT_CUBE)
        return read_cube(reader->loader, &files, input);
    if (media->kind == WICK_INPUT_VOLUME)
        return wk_read_volume(reader->loader, media->path, input);
    return read_image(reader->loader, media->path, input);
}

static uint8_t *make_stand_in(wk_shader_reader *reader, wk_stand_in stand_in, wick_input *input) {
    input->width = stand_in.width;
    input->height = stand_in.height;
    input->depth = input->kind == WICK_INPUT_VOLUME ? stand_in.layers : 0;
    uint8_t *pixels = allocate(reader->loader, reader->code->path, input);
    if (pixels)
        wk_paint_stand_in(stand_in, pixels);
    return pixels;
}

static void swap_bytes(uint8_t *a, uint8_t *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint8_t kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

/* A cubemap's top and bottom change places too. */
static void flip(const wick_input *input, uint8_t *pixels) {
    size_t row = (size_t)input->width * 4;
    size_t layer = row * input->height;
    for (size_t i = 0; i < count_layers(input); i++)
        for (size_t y = 0; y < input->height / 2; y++)
            swap_bytes(pixels + i * layer + y * row, pixels + (i + 1) * layer - (y + 1) * row, row);
    if (input->kind == WICK_INPUT_CUBE)
        swap_bytes(pixels + 2 * layer, pixels + 3 * layer, layer);
}

static void append_input(wk_shader_reader *reader, const wk_media *media) {
    wk_loader *loader = reader->loader;
    wick_input input = {.name = media->name, .kind = media->kind, .is_srgb = media->is_srgb};
    wk_stand_in stand_in = media->supply == WK_SUPPLY_SOUND
                               ? WK_SOUND_STAND_IN
                               : wk_choose_stand_in(media->path, media->kind);
    uint8_t *pixels =
        wk_own(reader, media->supply == WK_SUPPLY_FILE ? read_files(reader, media, &input)
                                                       : make_stand_in(reader, stand_in, &input));
    if (!pixels || !wk_ok(loader))
        return;
    if (media->flips && media->kind != WICK_INPUT_VOLUME)
        flip(&input, pixels);
    for (size_t i = 0; stand_in.is_red && i < count_pixels(&input); i++)
        memcpy(pixels + i * 4 + 1, (uint8_t[]){0, 0, UINT8_MAX}, 3);
    input.pixels = pixels;
    loader->pixel_count += count_pixels(&input);
    wk_check_memory(loader, WK_PUSH(NULL, &reader->code->inputs, input));
}

size_t wk_load_media(wk_shader_reader *reader, const wk_media *media) {
    wk_loader *loader = reader->loader;
    char *key = wk_format("%d %d %d %d %s %s", (int)media->kind, (int)media->supply, media->flips,
                          media->is_srgb, media->name ? media->name : "", media->path);
    size_t index = reader->code->inputs.count;
    if (wk_check_memory(loader, key != NULL) && wk_ok(loader) &&
        !wk_look_up(loader, reader->media_indices, key, &index))
        append_input(reader, media);
    free(key);
    return index;
}

size_t wk_load_given_media(wk_shader_reader *reader, const wk_given_input *given, wk_media media) {
    const wk_document *base = given->origin.document;
    char *path =
        wk_ok(reader->loader) ? wk_resolve_path(base ? base->path : "", given->reference) : NULL;
    if (!wk_check_memory(reader->loader, path != NULL))
        return 0;
    media.path = path;
    media.is_srgb |= given->is_srgb;
    size_t index = wk_load_media(reader, &media);
    free(path);
    if (!wk_ok(reader->loader)) {
        wick_error cause = reader->loader->error;
        wk_fail(&reader->loader->error, cause.status, "the input %s: %s", given->name,
                cause.message);
    }
    return index;
}
