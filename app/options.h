/* The command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include <wick/wick.h>

#define MAX_FRAMES 100000
#define MAX_EXPOSURE 32.0f

typedef enum command_id {
    COMMAND_RENDER = 1,
    COMMAND_VIEW = 2,
    COMMAND_BENCH = 4,
    COMMAND_INFO = 8
} command_id;

typedef struct app_options {
    const char *input, *output, *adapter;
    uint32_t width, height; /* Zero: the scene's. */
    uint32_t frames;        /* Zero: the command decides. */
    wick_quality quality;
    wick_show show;
    bool json;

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

    /* An option that was given, and suits only one kind of scene. */
    const char *only_2d, *only_3d;

    double time, fps;
    uint32_t first_frame, last_frame;
} app_options;

/* Indexed by the library's enums, and ended by NULL. */
extern const char *const QUALITY_NAMES[];
extern const char *const SHOW_NAMES[];
extern const char *const TONE_MAP_NAMES[];
extern const char *const SHADING_NAMES[];
extern const char *const SHADOW_NAMES[];
extern const char *const GI_NAMES[];
extern const char *const TRACER_NAMES[];

/* `words` starts at the command's name, and ends with NULL. */
bool options_parse(command_id command, char **words, app_options *out);

/* Whether the options suit the input, once its kind is known. */
bool options_suit(const app_options *options, bool is_3d);

void options_print_help(void);

#endif
