#include "job.h"

#include <SDL3/SDL_stdinc.h>

static float number(const json_t *object, const char *key) {
    return (float)json_number_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static bool flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static wick_vec3 as_vector(const json_t *array) {
    float parts[3];
    for (size_t i = 0; i < 3; i++)
        parts[i] = (float)json_number_value(json_array_get(array, i));
    return (wick_vec3){parts[0], parts[1], parts[2]};
}

static wick_rgb as_color(const json_t *array) {
    wick_vec3 parts = as_vector(array);
    return (wick_rgb){parts.x, parts.y, parts.z};
}

static swarm_desc read_swarm(const json_t *swarm, const json_t *lamps) {
    const json_t *sizes = json_object_get(swarm, "sizes");
    const json_t *colors = json_object_get(swarm, "colors");
    swarm_desc out = {
        .count = (int)number(swarm, "count"),
        .size_count = SDL_clamp(json_array_size(sizes), 1, MAX_SWARM_KINDS),
        .color_count = SDL_clamp(json_array_size(colors), 1, MAX_SWARM_KINDS),
        .floor_color = as_color(json_object_get(swarm, "floorColor")),
        .roughness = number(swarm, "roughness"),
        .lamp_count = (int)number(lamps, "count"),
        .lamp = {.type = WICK_LIGHT_POINT,
                 .intensity = number(lamps, "intensity"),
                 .range = number(lamps, "range"),
                 .is_shadowless = !flag(lamps, "shadows")},
    };
    for (size_t i = 0; i < MAX_SWARM_KINDS; i++) {
        out.sizes[i] = as_vector(json_array_get(sizes, i));
        out.colors[i] = as_color(json_array_get(colors, i));
    }
    return out;
}

static wick_canvas_desc read_canvas(const json_t *job) {
    const char *quality = text(job, "quality");
    bool is_low = quality && SDL_strcmp(quality, "low") == 0;
    return (wick_canvas_desc){
        .width = (uint32_t)number(job, "width"),
        .height = (uint32_t)number(job, "height"),
        .quality = is_low ? WICK_QUALITY_LOW : WICK_QUALITY_DEFAULT,
        .format = flag(job, "linear") ? WICK_FORMAT_LINEAR : WICK_FORMAT_SRGB,
    };
}

static wick_frame_3d read_frame(const json_t *job) {
    const json_t *camera = json_object_get(job, "camera");
    return (wick_frame_3d){
        .camera = {.eye = as_vector(json_object_get(camera, "eye")),
                   .target = as_vector(json_object_get(camera, "target")),
                   .yfov = number(camera, "yfov")},
        .sky = as_color(json_object_get(job, "sky")),
        .shading = flag(job, "diffuse") ? WICK_SHADING_DIFFUSE : WICK_SHADING_PBR,
        .shadows = WICK_SHADOWS_PCF,
        .gi = flag(job, "gi") ? WICK_GI_WORLD : WICK_GI_OFF,
        .is_aliased = !flag(job, "antialias"),
        .exposure = number(job, "exposure"),
        .tone_map = WICK_TONE_MAP_REINHARD,
    };
}

static wick_light_3d read_sun(const json_t *sun) {
    wick_vec3 toward = as_vector(json_object_get(sun, "toward"));
    return (wick_light_3d){.type = WICK_LIGHT_SUN,
                           .direction = {-toward.x, -toward.y, -toward.z},
                           .intensity = sun ? 1 : 0,
                           .color = as_color(json_object_get(sun, "irradiance"))};
}

bench_job job_read(const json_t *job) {
    bench_job out = {
        .adapter = text(job, "adapter"),
        .model = text(job, "model"),
        .picture = text(job, "picture"),
        .wants_profile = flag(job, "profile"),
        .swarm = read_swarm(json_object_get(job, "swarm"), json_object_get(job, "lamps")),
        .canvas = read_canvas(job),
        .frame = read_frame(job),
        .sun = read_sun(json_object_get(job, "sun")),
        .sway = number(job, "sway"),
        .sun_sway = number(job, "sunSway"),
        .warm_up_ms = number(job, "warmUpMs"),
        .timed_ms = number(job, "timedMs"),
        .pause_ms = number(job, "pauseMs"),
        .least_frames = (size_t)number(job, "leastFrames"),
        .settling_frames = (size_t)number(job, "settlingFrames"),
    };
    out.has_scene = out.model || out.swarm.count > 0;
    return out;
}
