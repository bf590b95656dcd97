#include "option_table.h"

#include <SDL3/SDL_stdinc.h>
#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wick/output.h>

#include "settings.h"

const char *const QUALITY_NAMES[] = {"default", "low", "high", "reference", NULL};
const char *const SHOW_NAMES[] = {"color",   "light", "distance",    "albedo", "emission",
                                  "normals", "depth", "shadow-maps", "probes", NULL};
const char *const TONE_MAP_NAMES[] = {"faithful", "reinhard", "filmic", NULL};
const char *const SHADING_NAMES[] = {"pbr", "diffuse", "blinn-phong", NULL};
const char *const SHADOW_NAMES[] = {"pcss", "variance", "pcf", "hard", "off", NULL};
const char *const GI_NAMES[] = {"world", "screen", "prt", "off", NULL};
const char *const TRACER_NAMES[] = {"bvh", "sdf", NULL};

/* Reads digits, and steps past them. */
static bool read_whole(const char **text, uint32_t *out) {
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    unsigned long long value = strtoull(*text, &end, 10);
    *out = value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
    *text = end;
    return true;
}

static bool read_count(const char *text, uint32_t most, uint32_t *out) {
    return read_whole(&text, out) && !*text && *out >= 1 && *out <= most;
}

static bool read_pair(const char *text, char separator, uint32_t *first, uint32_t *second) {
    if (!read_whole(&text, first) || tolower((unsigned char)*text) != separator)
        return false;
    text++;
    return read_whole(&text, second) && !*text;
}

static bool read_double(const char *text, double least, double most, double *out) {
    char *end = NULL;
    *out = strtod(text, &end);
    return end != text && !*end && *out >= least && *out <= most;
}

static bool read_real(const char *text, float least, float most, float *out) {
    double number = 0;
    bool valid = read_double(text, least, most, &number);
    *out = valid ? (float)number : 0;
    return valid;
}

/* Reads a number for each of the characters that must follow them, the last '\0' included. */
static bool read_reals(const char *text, const char *ends, float least, float most, float *out) {
    for (size_t i = 0; i <= strlen(ends); i++) {
        char *end = NULL;
        out[i] = strtof(text, &end);
        if (end == text || *end != ends[i] || !(out[i] >= least && out[i] <= most))
            return false;
        text = end + 1;
    }
    return true;
}

/* Such a word is a list of numbers, though perhaps a bad one, and not a name. */
static bool is_numeric(const char *text) {
    return text[strspn(text, "0123456789+-.,:eE ")] == '\0' && strpbrk(text, "0123456789");
}

int find_name(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (SDL_strcasecmp(text, names[i]) == 0)
            return i;
    return -1;
}

static bool set_output(app_options *options, const char *text) {
    options->output = text;
    return *text != '\0';
}

static bool set_size(app_options *options, const char *text) {
    return read_pair(text, 'x', &options->width, &options->height) && options->width > 0 &&
           options->height > 0;
}

static bool set_quality(app_options *options, const char *text) {
    int index = find_name(text, QUALITY_NAMES);
    options->quality = (wick_quality)index;
    return index >= 0;
}

static bool set_frames(app_options *options, const char *text) {
    return read_count(text, MAX_FRAMES, &options->frames);
}

static bool set_layer(app_options *options, const char *text) {
    int index = find_name(text, SHOW_NAMES);
    options->show = (wick_show)index;
    return index >= 0;
}

static bool set_exposure(app_options *options, const char *text) {
    options->has_exposure = true;
    return read_real(text, -MAX_EXPOSURE, MAX_EXPOSURE, &options->exposure);
}

static bool set_tone_map(app_options *options, const char *text) {
    int index = find_name(text, TONE_MAP_NAMES);
    options->has_tone_map = true;
    options->tone_map = (wick_tone_map)index;
    return index >= 0;
}

static bool set_light_depth(app_options *options, const char *text) {
    options->has_light_depth = true;
    bool valid = read_real(text, 0, WICK_MAX_COORDINATE, &options->light_depth);
    /* To the library, zero means the default. */
    options->light_depth = fmaxf(options->light_depth, 1e-6f);
    return valid;
}

static bool set_bloom(app_options *options, const char *text) {
    options->has_bloom = true;
    return read_real(text, 0, 1, &options->bloom);
}

static bool set_art_pixel(app_options *options, const char *text) {
    options->has_art_pixel = true;
    return read_real(text, 0, WICK_MAX_COORDINATE, &options->art_pixel);
}

static bool set_lit(app_options *options, const char *text) {
    options->is_lit = true;
    return !text;
}

static bool set_shading(app_options *options, const char *text) {
    int index = find_name(text, SHADING_NAMES);
    options->has_shading = true;
    options->shading = (wick_shading)index;
    return index >= 0;
}

static bool set_shadows(app_options *options, const char *text) {
    int index = find_name(text, SHADOW_NAMES);
    options->has_shadows = true;
    options->shadows = (wick_shadows)index;
    return index >= 0;
}

static bool set_gi(app_options *options, const char *text) {
    int index = find_name(text, GI_NAMES);
    options->has_gi = true;
    options->gi = (wick_gi)index;
    return index >= 0;
}

static bool set_tracer(app_options *options, const char *text) {
    int index = find_name(text, TRACER_NAMES);
    options->has_tracer = true;
    options->tracer = (wick_tracer)index;
    return index >= 0;
}

static bool set_sky(app_options *options, const char *text) {
    options->has_sky_color = is_numeric(text);
    options->sky_image = options->has_sky_color ? NULL : text;
    if (options->sky_image)
        return *text != '\0';
    float rgb[3] = {0};
    bool valid = read_reals(text, ",,", 0, WICK_MAX_INTENSITY, rgb);
    options->sky_color = (wick_rgb){rgb[0], rgb[1], rgb[2]};
    return valid;
}

static bool set_camera(app_options *options, const char *text) {
    options->has_viewpoint = is_numeric(text) && strchr(text, ',');
    options->camera = options->has_viewpoint ? NULL : text;
    if (options->camera)
        return *text != '\0';
    float at[6] = {0};
    bool valid = read_reals(text, ",,:,,", -WICK_MAX_EXTENT, WICK_MAX_EXTENT, at);
    options->viewpoint[0] = (wick_vec3){at[0], at[1], at[2]};
    options->viewpoint[1] = (wick_vec3){at[3], at[4], at[5]};
    return valid && (at[0] != at[3] || at[1] != at[4] || at[2] != at[5]);
}

static bool set_scene(app_options *options, const char *text) {
    options->scene = text;
    return *text != '\0';
}

static bool set_animation(app_options *options, const char *text) {
    options->animation = text;
    return *text != '\0';
}

static bool set_vignette(app_options *options, const char *text) {
    options->has_vignette = true;
    return read_real(text, 0, 1, &options->vignette);
}

static bool set_aliased(app_options *options, const char *text) {
    options->is_aliased = true;
    return !text;
}

static bool set_time(app_options *options, const char *text) {
    return read_double(text, 0, FLT_MAX, &options->time);
}

static bool set_fps(app_options *options, const char *text) {
    options->has_fps = true;
    return read_double(text, FLT_MIN, FLT_MAX, &options->fps);
}

static bool set_range(app_options *options, const char *text) {
    options->has_range = true;
    return read_pair(text, ':', &options->first_frame, &options->last_frame) &&
           options->first_frame <= options->last_frame && options->last_frame <= MAX_FRAMES;
}

static bool set_duration(app_options *options, const char *text) {
    return read_double(text, FLT_MIN, FLT_MAX, &options->duration);
}

static bool set_supersample(app_options *options, const char *text) {
    return read_count(text, WICK_MAX_SHRINK, &options->supersample);
}

static bool set_threads(app_options *options, const char *text) {
    return read_count(text, MAX_THREADS, &options->threads);
}

static bool set_encoder_options(app_options *options, const char *text) {
    options->encoder_options = text;
    return true;
}

static bool set_record(app_options *options, const char *text) {
    options->record = text;
    return *text != '\0';
}

static bool set_replay(app_options *options, const char *text) {
    options->replay = text;
    return *text != '\0';
}

static bool set_uniform(app_options *options, const char *text) {
    double numbers[MAX_SETTING_NUMBERS];
    if (!setting_value(text) || setting_numbers(setting_value(text), numbers) == 0 ||
        options->uniform_count == MAX_SETTINGS)
        return false;
    options->uniforms[options->uniform_count++] = text;
    return true;
}

static bool set_texture(app_options *options, const char *text) {
    if (!setting_value(text) || options->texture_count == MAX_SETTINGS)
        return false;
    options->textures[options->texture_count++] = text;
    return true;
}

static bool set_adapter(app_options *options, const char *text) {
    options->adapter = text;
    return *text != '\0';
}

static bool set_paused(app_options *options, const char *text) {
    options->is_paused = true;
    return !text;
}

static bool set_json(app_options *options, const char *text) {
    options->json = true;
    return !text;
}

const option_spec SPECS[] = {
    {"--output", "OUT", COMMAND_RENDER | COMMAND_EXPORT | NAMES_FILE, set_output,
     "what to write (also -o)", "a file, - for raw RGBA, or export's folder", NULL},
    {"--size", "WxH", SCENE_COMMANDS | COMMAND_PAINT, set_size, "in pixels",
     "width x height, as in 640x360", NULL},
    {"--quality", "Q", SCENE_COMMANDS | COMMAND_PAINT, set_quality, "of the light",
     "low, default, high or reference", QUALITY_NAMES},
    {"--frames", "N", DRAWING_COMMANDS, set_frames, "how many to run",
     "a whole number from 1 to 100000", NULL},
    {"--layer", "L", DRAWING_COMMANDS, set_layer, "what to show",
     "color, light, albedo, emission, distance, normals, depth, shadow-maps or probes", SHOW_NAMES},
    {"--exposure", "E", SCENE_COMMANDS, set_exposure, "in stops", "a number from -32 to 32", NULL},
    {"--tone-map", "T", SCENE_COMMANDS, set_tone_map, "for bright colours",
     "faithful, reinhard or filmic", TONE_MAP_NAMES},
    {"--light-depth", "D", SCENE_2D, set_light_depth, "how far light shows in solids",
     "a length from 0 to 1e7", NULL},
    {"--bloom", "B", SCENE_COMMANDS, set_bloom, "the share of light that glows",
     "a number from 0 to 1", NULL},
    {"--art-pixel", "P", SCENE_2D, set_art_pixel, "snaps light to squares",
     "a length from 0 to 1e7", NULL},
    {"--lit", NULL, SCENE_2D, set_lit, "show a drawing's walls and lights at work",
     "given no value", NULL},
    {"--shading", "S", SCENE_3D, set_shading, "of surfaces", "pbr, diffuse or blinn-phong",
     SHADING_NAMES},
    {"--shadows", "S", SCENE_3D, set_shadows, "their filter", "pcss, variance, pcf, hard or off",
     SHADOW_NAMES},
    {"--gi", "G", SCENE_3D, set_gi, "how light bounces", "world, screen, prt or off", GI_NAMES},
    {"--tracer", "T", SCENE_3D, set_tracer, "what rays go through", "bvh or sdf", TRACER_NAMES},
    {"--sky", "SKY", SCENE_3D | NAMES_FILE, set_sky, "light and background",
     "an image, studio, or a radiance R,G,B", NULL},
    {"--camera", "C", SCENE_3D, set_camera, "the view",
     "a name, an index, auto, or two places X,Y,Z:X,Y,Z to look from and at", NULL},
    {"--scene", "S", SCENE_COMMANDS, set_scene, "of a model, or a shader of a list",
     "a name or an index", NULL},
    {"--animation", "A", SCENE_3D, set_animation, "which of the model's",
     "a name, an index, none or all", NULL},
    {"--vignette", "V", SCENE_3D, set_vignette, "darkens the corners", "a number from 0 to 1",
     NULL},
    {"--no-antialiasing", NULL, SCENE_3D, set_aliased, "leave edges jagged", "given no value",
     NULL},
    {"--set", "NAME=V", SCENE_COMMANDS, set_uniform, "a shader's uniform",
     "a name and numbers, as in tint=1,0.5,0; up to 64 of each", NULL},
    {"--input", "NAME=F", SCENE_COMMANDS, set_texture, "a shader's texture",
     "a name and a file, as in iChannel0=wood.png; up to 64", NULL},
    {"--time", "T", DRAWING_COMMANDS, set_time, "the clock at frame 0", "0 or more seconds", NULL},
    {"--fps", "F", DRAWING_COMMANDS, set_fps, "frames a second", "a number above 0", NULL},
    {"--range", "A:B", COMMAND_RENDER, set_range, "the frames of a sequence",
     "A:B with 0 <= A <= B <= 100000", NULL},
    {"--duration", "S", COMMAND_RENDER, set_duration, "of a video or a sequence",
     "seconds, above 0", NULL},
    {"--supersample", "N", COMMAND_RENDER, set_supersample, "render larger, and average down",
     "a whole number from 1 to 8", NULL},
    {"--threads", "N", COMMAND_RENDER, set_threads, "that encode frames",
     "a whole number from 1 to 64", NULL},
    {"--encoder-options", "O", COMMAND_RENDER, set_encoder_options, "for ffmpeg",
     "its options, as in '-crf 12'", NULL},
    {"--record", "FILE", COMMAND_VIEW | NAMES_FILE, set_record, "saves the pointer and the keys",
     "a file", NULL},
    {"--replay", "FILE", COMMAND_RENDER | NAMES_FILE, set_replay, "plays them",
     "a file from --record", NULL},
    {"--adapter", "NAME", DRAWING_COMMANDS | COMMAND_PAINT | COMMAND_INFO, set_adapter,
     "the GPU to use", "part of a name from 'wick info'", NULL},
    {"--json", NULL, COMMAND_BENCH, set_json, "print bench's figures as JSON", "given no value",
     NULL},
    {"--paused", NULL, COMMAND_VIEW, set_paused, "start paused", "given no value", NULL},
    {0},
};
