/* The command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include <wick/io.h>

#define MAX_FRAMES 100000
#define MAX_EXPOSURE 32.0f
#define MAX_THREADS 64
#define MAX_SETTINGS 64
/* Of a video or a recording. */
#define MIN_MOTION_FPS 0.01
#define MAX_MOTION_FPS 1000.0

typedef enum command_id {
    COMMAND_RENDER = 1,
    COMMAND_VIEW = 2,
    COMMAND_BENCH = 4,
    COMMAND_INFO = 8,
    COMMAND_PAINT = 16,
    COMMAND_EXPORT = 32
} command_id;

typedef struct app_options {
    char **words; /* As options_parse took them. */
    const char *input, *output, *adapter;
    uint32_t width, height; /* Zero: the scene's. */
    uint32_t frames;        /* Zero: the command decides. */
    wick_quality quality;
    wick_show show;
    bool json, is_paused;
    bool is_lit; /* Even if the scene is a drawing. */

    /* Where these are given, they replace the scene's. */
    bool has_exposure, has_tone_map, has_light_depth, has_bloom, has_art_pixel;
    float exposure, light_depth, bloom, art_pixel;
    wick_tone_map tone_map;

    /* Likewise, for a 3D scene. */
    bool has_shading, has_shadows, has_vignette, has_sky_color, has_viewpoint, is_aliased;
    bool has_gi, has_tracer;
    wick_shading shading;
    wick_shadows shadows;
    wick_gi gi;
    wick_tracer tracer;
    float vignette;
    wick_rgb sky_color;
    wick_vec3 viewpoint[2]; /* An eye and a target. */
    const char *sky_image, *camera, *scene, *animation;

    /* The words of --set and of --input. */
    const char *uniforms[MAX_SETTINGS], *textures[MAX_SETTINGS];
    size_t uniform_count, texture_count;

    /* An option that was given, and suits only one kind of scene. */
    const char *only_2d, *only_3d;

    double time, fps;
    double duration; /* Zero: not given. */
    bool has_fps, has_range;
    uint32_t first_frame, last_frame;

    uint32_t supersample; /* The stage is this many times the output's size. */
    uint32_t threads;     /* Zero: the command decides. */
    const char *encoder_options, *record, *replay;
} app_options;

/* Indexed by the library's enums, and ended by NULL. */
extern const char *const QUALITY_NAMES[];
extern const char *const SHOW_NAMES[];
extern const char *const TONE_MAP_NAMES[];
extern const char *const SHADING_NAMES[];
extern const char *const SHADOW_NAMES[];
extern const char *const GI_NAMES[];
extern const char *const TRACER_NAMES[];

/* In any case. Returns -1 for a name that is not in the list. */
int find_name(const char *text, const char *const *names);

/* `words` starts at the command's name, and ends with NULL. */
bool options_parse(command_id command, char **words, app_options *out);

/* Whether the options suit the input, once its kind is known. */
bool options_suit(const app_options *options, const wick_scene *scene);

/* Whether a video or a recording can have this rate. */
bool options_suit_motion(double fps);

#endif
