#include "io/scene3d/studio.h"

#include "base/color.h"
#include "base/memory.h"
#include "base/vectors.h"

enum {
    WIDTH = 128,
    HEIGHT = 64
};

/* Degrees are from the camera's side, toward its right, and above the horizon. */
typedef struct soft_box {
    float azimuth, elevation, width, height;
    float radiance;
} soft_box;

/* None lies behind the model, where it would show. */
static const soft_box BOXES[] = {
    {-42, 32, 44, 36, 2.6f},  /* Around the key. */
    {62, 14, 26, 48, 1.5f},   /* Fill. */
    {8, -8, 60, 30, 0.35f},   /* What flat metal that faces the camera reflects. */
    {-112, 24, 16, 44, 2.0f}, /* Rim. */
    {180, 72, 50, 34, 1.6f},  /* Overhead. */
};

static const float BLUR = 5; /* Degrees, either side of a box's edge. */
static const float FLOOR = 0.23f, HORIZON = 0.3f, CEILING = 0.42f;
static const float KEY_IRRADIANCE = 2.2f, KEY_DIAMETER = 6, KEY_AZIMUTH = -38;

static wick_vec3 toward(float azimuth, float elevation) {
    float level = cosf(wk_radians(elevation));
    return (wick_vec3){sinf(wk_radians(azimuth)) * level, sinf(wk_radians(elevation)),
                       cosf(wk_radians(azimuth)) * level};
}

/* 1 within a box's width or height, and 0 beyond it. */
static float within(float aside, float ahead, float degrees) {
    float angle = atan2f(fabsf(aside), ahead) / wk_radians(1);
    return 1 - wk_fade(degrees / 2 - BLUR, degrees / 2 + BLUR, angle);
}

static float radiance_from(wick_vec3 direction) {
    float radiance = FLOOR + (HORIZON - FLOOR) * wk_fade(-0.9f, 0.2f, direction.y) +
                     (CEILING - HORIZON) * wk_fade(0, 1, direction.y);
    for (size_t i = 0; i < WK_COUNT(BOXES); i++) {
        soft_box box = BOXES[i];
        float ahead = wk_dot(direction, toward(box.azimuth, box.elevation));
        float across = wk_dot(direction, toward(box.azimuth + 90, 0));
        float above = wk_dot(direction, toward(box.azimuth, box.elevation + 90));
        radiance +=
            box.radiance * within(across, ahead, box.width) * within(above, ahead, box.height);
    }
    return radiance;
}

/* What is seen from below is lit from below. */
static float uprightness(wick_orbit view) {
    return view.pitch < -30 ? -1 : 1;
}

bool wk_paint_studio(wick_orbit view, wick_environment_desc *out) {
    wick_rgb *pixels = wk_allocate(NULL, sizeof *pixels * WIDTH * HEIGHT);
    if (!pixels)
        return false;
    for (int y = 0; y < HEIGHT; y++) {
        float elevation = uprightness(view) * (90 - 180 * ((float)y + 0.5f) / HEIGHT);
        for (int x = 0; x < WIDTH; x++) {
            /* The middle is toward +x, and +z lies to its right. */
            float azimuth = 270 - 360 * ((float)x + 0.5f) / WIDTH;
            pixels[y * WIDTH + x] = wk_gray(radiance_from(toward(azimuth - view.yaw, elevation)));
        }
    }
    *out = (wick_environment_desc){WIDTH, HEIGHT, pixels};
    return true;
}

wick_light_3d wk_studio_key(wick_orbit view) {
    float elevation = (float)wk_clamp(uprightness(view) * view.pitch + 24, 30, 62);
    wick_vec3 source = toward(view.yaw + KEY_AZIMUTH, uprightness(view) * elevation);
    return (wick_light_3d){.type = WICK_LIGHT_SUN,
                           .direction = wk_scale(source, -1),
                           .intensity = KEY_IRRADIANCE,
                           .angle = KEY_DIAMETER,
                           .passes_backs = true};
}

wick_light_3d wk_studio_lamp(wick_orbit view) {
    /* Nearer and lower than the key, so that it stays within the room. */
    float distance = 0.6f * view.distance;
    wick_vec3 source = toward(view.yaw + KEY_AZIMUTH, view.pitch + 12);
    return (wick_light_3d){.position = wk_add(view.target, wk_scale(source, distance)),
                           .intensity =
                               fminf(KEY_IRRADIANCE * distance * distance, WICK_MAX_INTENSITY),
                           .radius = distance * wk_radians(KEY_DIAMETER) / 2};
}
