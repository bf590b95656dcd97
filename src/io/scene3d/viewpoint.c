#include "io/scene3d/viewpoint.h"

#include "base/vectors.h"
#include "io/scene3d/survey.h"

static const float YFOV = 30, INDOOR_YFOV = 60;
static const float BOARD = 0.4f, FLOOR = 0.3f; /* The greatest thickness of each. */

/* Yaw and pitch, as an orbit has them. */
typedef struct bearing {
    float yaw, pitch;
} bearing;

static const float SIDE_YAWS[] = {
    [WK_RIGHT] = 90, [WK_LEFT] = -90, [WK_FRONT] = 0, [WK_BACK] = 180};

/* A length, over the size of the face across it. */
static float thickness(float length, float width, float height) {
    return width * height > 0 ? length / sqrtf(width * height) : FLT_MAX;
}

/* The opposite side, if it shows much more: single-sided faces look that way. */
static wk_side fuller(const wk_survey *survey, wk_side usual) {
    wk_side opposite = (wk_side)(usual + 1);
    return survey->sights[opposite].coverage > 1.5f * survey->sights[usual].coverage ? opposite
                                                                                     : usual;
}

/* The open side of a box. */
static bool is_hollow(wk_sight sight) {
    return sight.coverage > 0.8f && sight.depth > 0.6f;
}

static bearing choose_bearing(const wk_survey *survey, wick_vec3 size) {
    float in_x = thickness(size.x, size.y, size.z);
    float in_y = thickness(size.y, size.x, size.z);
    float in_z = thickness(size.z, size.x, size.y);
    float least = fminf(in_x, fminf(in_y, in_z));
    if (in_z == least && in_z < BOARD)
        return (bearing){SIDE_YAWS[fuller(survey, WK_FRONT)], 0};
    /* The flatter it is, the more squarely it is seen. */
    float relief = wk_fade(0.02f, 0.2f, least);
    if (in_y == least && in_y < FLOOR) {
        float pitch = 90 - 45 * relief;
        return (bearing){20 * relief, fuller(survey, WK_TOP) == WK_TOP ? pitch : -pitch};
    }
    if (in_x == least && in_x < BOARD)
        return (bearing){SIDE_YAWS[fuller(survey, WK_RIGHT)] * (1 - relief / 3), 15 * relief};

    const wk_side around[] = {WK_FRONT, WK_RIGHT, WK_LEFT, WK_BACK};
    for (size_t i = 0; i < 4; i++)
        if (is_hollow(survey->sights[around[i]]))
            return (bearing){SIDE_YAWS[around[i]], 0};

    /* What lies low behind a wall is seen from higher up. */
    wk_side front = fuller(survey, WK_FRONT);
    wk_sight top = survey->sights[WK_TOP];
    bool is_walled = survey->sights[front].coverage > 0.85f && top.coverage > 0.85f;
    return (bearing){SIDE_YAWS[front] + 28,
                     is_walled ? 20 + 28 * wk_fade(0.15f, 0.45f, top.depth) : 20};
}

/* Plain walls and a roof hide nearly all that there is to see. */
static bool is_closed_room(const wk_survey *survey) {
    for (int side = 0; side < WK_SIDE_COUNT; side++)
        if (side != WK_BOTTOM &&
            (survey->sights[side].coverage < 0.7f || survey->sights[side].depth > 0.2f))
            return false;
    return survey->hidden > 0.8f;
}

/* From a little above the furniture's middle, and as far back as the walls allow. */
static wick_camera_3d look_around(wick_bounds room, wick_bounds contents) {
    wick_vec3 target = wk_center(contents);
    float distance = 2.2f * wk_magnitude(wk_half_size(contents));
    wick_vec3 eye = wk_add(target, wk_scale((wick_vec3){0.45f, 0.3f, 0.84f}, distance));
    wick_vec3 middle = wk_center(room);
    wick_vec3 half = wk_half_size(room);
    eye =
        (wick_vec3){fminf(eye.x, middle.x + 0.7f * half.x), fminf(eye.y, middle.y + 0.4f * half.y),
                    fminf(eye.z, middle.z + 0.8f * half.z)};
    return (wick_camera_3d){.eye = eye, .target = target, .yfov = INDOOR_YFOV};
}

bool wk_choose_viewpoint(wk_loader *loader, wick_scene_3d *scene) {
    wick_bounds bounds = scene->model->bounds;
    wk_survey survey = wk_survey_model(loader, scene->model);
    /* A model that moves needs all of its bounds. */
    scene->outline = survey.outline;
    scene->outline_count = scene->model->clip_count == 0 ? survey.outline_count : 0;
    if (is_closed_room(&survey)) {
        scene->frame.camera = look_around(bounds, survey.contents);
        if (scene->camera == WICK_FITTED_CAMERA)
            scene->camera = WICK_GIVEN_CAMERA;
        return true;
    }
    bearing from = choose_bearing(&survey, wk_half_size(bounds));
    wick_orbit orbit = wick_orbit_from((wick_camera_3d){.yfov = YFOV}, bounds);
    wick_orbit_turn(&orbit, from.yaw, from.pitch);
    wick_orbit_frame(&orbit, bounds, 1);
    scene->frame.camera = wick_orbit_camera(&orbit);
    return false;
}
