#include "io/level/style.h"

#include "io/art.h"
#include "io/keep.h"

#include <math.h>

#define SPOT_ANGLE 90.0f

static bool drifts(const wk_style *style) {
    return style->drift.x != 0 || style->drift.y != 0;
}

wick_layer wk_choose_role(const wk_style *style) {
    const wk_lighting *lighting = &style->lighting;
    if (wk_says(lighting, WK_ROLE))
        return lighting->role;
    if (drifts(style))
        return WICK_LAYER_DISTANT;
    /* What carries a light is to be lit by it, and only a solid's glow lights its surroundings. */
    if (!wk_is_black(lighting->light))
        return WICK_LAYER_BACKDROP;
    return wk_is_black(lighting->glow) ? style->likely_role : WICK_LAYER_SOLID;
}

bool wk_is_solid_by_guess(const wk_style *style) {
    return !wk_says(&style->lighting, WK_ROLE) && wk_is_black(style->lighting.glow) &&
           wk_choose_role(style) == WICK_LAYER_SOLID;
}

void wk_set_motion(const wk_stage *stage, const wk_style *style, wick_scene_shape *shape) {
    if (drifts(style))
        shape->parallax = (wick_parallax){
            style->drift, wk_to_world(stage, (wk_pose){.angle = 0}, style->parallax_origin)};
    /* What glows is given anew in each frame, so that a viewer can move it. */
    shape->is_fixed = wk_is_black(style->lighting.glow);
}

bool wk_holds_own_light(const wk_style *style) {
    wick_layer role = wk_choose_role(style);
    return !wk_is_black(style->lighting.light) &&
           (role == WICK_LAYER_SOLID || role == WICK_LAYER_ACTOR || role == WICK_LAYER_GLASS);
}

static uint32_t body_of(const wk_stage *stage, const wk_style *style) {
    return wk_holds_own_light(style) ? stage->last_body : 0;
}

/* Zero, which is libwick's default, unless the lighting gives this length. */
static float given_length(const wk_stage *stage, const wk_lighting *lighting,
                          wk_property property) {
    return wk_says(lighting, property) ? wk_world_length(stage, wk_said(lighting, property, 0)) : 0;
}

void wk_stage_light(wk_stage *stage, wk_node origin, const wk_style *style, wk_pose pose,
                    wick_vec2 center) {
    const wk_lighting *lighting = &style->lighting;
    if (stage->is_measuring || wk_is_black(lighting->light))
        return;
    if (drifts(style))
        wk_warn(stage->loader, stage->map.document->path,
                "lights on a layer with parallax do not move with it");
    /* Counting down from the top keeps clear of the numbers that a scene file gives. */
    stage->last_body--;
    float tile = fminf(stage->cell.x, stage->cell.y);
    float reach = wk_said(lighting, WK_REACH, 2 * tile);
    float radius = wk_said(lighting, WK_RADIUS, fminf(tile, reach) / 4);
    if (reach == 0)
        return;

    /* A disc gives light of L asin(radius / distance) / pi, which is to be 1 at the reach. */
    double strength = WK_PI / asin(fmin((double)radius / reach, 1));
    if (strength > WICK_MAX_EMISSION)
        wk_reject(origin, "a light of radius %g cannot reach %g pixels; raise its wick.radius",
                  (double)radius, (double)reach);
    wick_light light = {.center = wk_to_world(stage, pose, center),
                        .radius = radius * stage->placement.scale,
                        .emission = wk_multiply(lighting->light, wk_gray((float)strength)),
                        .range = given_length(stage, lighting, WK_RANGE),
                        .height = wk_said(lighting, WK_LIGHT_HEIGHT, 0) > 0
                                      ? given_length(stage, lighting, WK_LIGHT_HEIGHT)
                                      : 0,
                        .body = body_of(stage, style)};
    if (wk_says(lighting, WK_SPREAD) || wk_says(lighting, WK_ANGLE)) {
        light.type = WICK_LIGHT_SPOT;
        light.angle = fmodf(wk_said(lighting, WK_ANGLE, SPOT_ANGLE) + pose.angle, 360);
        light.spread = wk_nonzero(wk_said(lighting, WK_SPREAD, 60));
        light.softness = wk_said(lighting, WK_SOFTNESS, 0);
    }
    wk_keep_light(origin, &light);
}

wick_material wk_make_material(const wk_stage *stage, const wk_style *style, wick_rgb color,
                               bool has_emission_image) {
    const wk_lighting *lighting = &style->lighting;
    wick_layer role = wk_choose_role(style);
    wick_rgb glow = has_emission_image && !wk_says(lighting, WK_GLOW) ? wk_gray(WK_TICKED_GLOW)
                                                                      : lighting->glow;
    color = wk_multiply(color, style->tint);
    /* Nothing shades the distance, so it is dimmed as the background is. */
    float reflected = role == WICK_LAYER_DISTANT ? 1 / WK_DAYLIGHT : 1;
    return (wick_material){.albedo = wk_multiply(color, wk_gray(reflected)),
                           .emission = wk_multiply(color, glow),
                           .layer = role,
                           .thickness = given_length(stage, lighting, WK_THICKNESS),
                           .height = given_length(stage, lighting, WK_HEIGHT),
                           .body = body_of(stage, style)};
}
