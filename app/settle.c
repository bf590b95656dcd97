#include "settle.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "stage2d.h"
#include "stage3d.h"

enum {
    FRAME_LIMIT = 256,
    UNSEEN_FRAME_LIMIT = 16,
    /* The canvas is judged region by region, so that a lit room cannot hide a dim one. */
    REGIONS_ACROSS = 8,
    REGION_COUNT = REGIONS_ACROSS * REGIONS_ACROSS,
    POINTS_ACROSS_REGION = 6,
    POINTS_IN_REGION = POINTS_ACROSS_REGION * POINTS_ACROSS_REGION,
    POINT_COUNT = REGION_COUNT * POINTS_IN_REGION
};

/* Short of the promised 0.5%, because what remains is only estimated. */
static const double TOLERANCE = 0.004;

typedef struct settling_rule {
    size_t least_frames;
    bool is_mean;       /* Frames add up to a mean. Otherwise each adds a bounce. */
    double faint_share; /* Of the mean brightness: see faintest_light. */
    bool by_region;     /* Otherwise the picture is judged as a whole. */
} settling_rule;

/* A ratio takes three frames, and the first few rays may all miss a small light. */
static const settling_rule BOUNCES = {3, false, 0.01, true};
static const settling_rule RAYS = {16, true, 0.01, true};
/* What changes in a 3D picture is its edges, which crowd into a few regions and may lie
 * beside black. */
static const settling_rule JITTER = {8, true, 0.25, false};
/* The mean starts only once bounced light has had its time to follow a change. */
static const settling_rule GATHERING = {20, true, 0.25, false};

struct settling {
    size_t frame_count, unseen_count;
    bool done;
    wick_rgb samples[FRAME_LIMIT][REGION_COUNT][POINTS_IN_REGION];
};

settling *settling_create(void) {
    return calloc(1, sizeof(settling));
}

void settling_restart(settling *light) {
    light->frame_count = light->unseen_count = 0;
    light->done = false;
}

void settling_stop(settling *light) {
    light->done = true;
}

void settling_skip(settling *light) {
    light->done |= ++light->unseen_count >= UNSEEN_FRAME_LIMIT;
}

bool settling_done(const settling *light) {
    return light->done;
}

/* Change is measured against a sample's own brightness plus this much, so that change in light too
 * faint to see does not count. */
static double faintest_light(const settling *light, double share) {
    double sum = 0;
    for (size_t region = 0; region < REGION_COUNT; region++) {
        const wick_rgb *samples = light->samples[light->frame_count - 1][region];
        for (size_t i = 0; i < POINTS_IN_REGION; i++)
            sum += fminf(fmaxf(fmaxf(samples[i].r, 0), fmaxf(samples[i].g, samples[i].b)), 1);
    }
    return share * sum / POINT_COUNT + FLT_MIN;
}

/* How much a region changed between two frames, counted from 1, as a share of its latest light. */
static double change(const settling *light, size_t region, size_t from, size_t to, double faint) {
    const wick_rgb *a = light->samples[from - 1][region];
    const wick_rgb *b = light->samples[to - 1][region];
    const wick_rgb *now = light->samples[light->frame_count - 1][region];
    double sum = 0;
    for (size_t i = 0; i < POINTS_IN_REGION; i++) {
        double red = fabsf(b[i].r - a[i].r) / (fabsf(now[i].r) + faint);
        double green = fabsf(b[i].g - a[i].g) / (fabsf(now[i].g) + faint);
        double blue = fabsf(b[i].b - a[i].b) / (fabsf(now[i].b) + faint);
        sum += fmax(red, fmax(green, blue));
    }
    return sum / POINTS_IN_REGION;
}

/* Each frame adds a bounce, so the changes form a geometric series, and this is its tail. Spans of
 * several frames keep slow change above the rounding of half floats. Rounding does not decay, hence
 * the cap on the ratio; and it makes slow change pause and resume, so the last span must itself
 * have been quiet. */
static double bounce_remaining(const settling *light, size_t region, double faint) {
    size_t now = light->frame_count;
    size_t span = now < 4 ? 1 : now / 4;
    double earlier = change(light, region, now - 2 * span, now - span, faint);
    double later = change(light, region, now - span, now, faint);
    double ratio = later < 0.9 * earlier ? later / earlier : 0.9;
    return later * fmax(ratio / (1 - ratio), 1);
}

/* A mean of n samples differs from the mean of its first half by as much as from the truth. */
static double noise_remaining(const settling *light, size_t region, double faint) {
    return change(light, region, light->frame_count / 2, light->frame_count, faint);
}

static bool has_settled(const settling *light, settling_rule rule) {
    if (light->frame_count < rule.least_frames)
        return false;
    double faint = faintest_light(light, rule.faint_share);
    double most = 0;
    double sum = 0;
    for (size_t region = 0; region < REGION_COUNT; region++) {
        double remaining =
            (rule.is_mean ? noise_remaining : bounce_remaining)(light, region, faint);
        most = fmax(most, remaining);
        sum += remaining;
    }
    return (rule.by_region ? most : sum / REGION_COUNT) < TOLERANCE;
}

/* The centre of the pixel under a point of the grid, along one axis. */
static float grid_line(size_t region, size_t point, uint32_t pixels) {
    float share = ((float)region + ((float)point + 0.5f) / POINTS_ACROSS_REGION) / REGIONS_ACROSS;
    return floorf(share * (float)pixels) + 0.5f;
}

static bool sample_grid(const app_stage *stage, wick_rgb *out) {
    wick_vec2 pixels[POINT_COUNT];
    for (size_t i = 0; i < POINT_COUNT; i++) {
        size_t region = i / POINTS_IN_REGION;
        size_t point = i % POINTS_IN_REGION;
        pixels[i] = (wick_vec2){
            grid_line(region % REGIONS_ACROSS, point % POINTS_ACROSS_REGION, stage->width),
            grid_line(region / REGIONS_ACROSS, point / POINTS_ACROSS_REGION, stage->height)};
    }
    return stage_sample(stage, pixels, POINT_COUNT, out);
}

static bool shows_light(const app_stage *stage) {
    return stage->options.show == WICK_SHOW_COLOR || stage->options.show == WICK_SHOW_LIGHT;
}

static bool gathers(const app_stage *stage) {
    return stage->options.show == WICK_SHOW_PROBES ||
           (shows_light(stage) && stage3d_frame(stage).gi != WICK_GI_OFF);
}

static settling_rule rule_for(const app_stage *stage) {
    if (stage->scene->is_blank)
        return GATHERING;
    if (stage->options.quality == WICK_QUALITY_REFERENCE && shows_light(stage))
        return RAYS;
    if (!stage->scene->in_3d)
        return BOUNCES;
    return gathers(stage) ? GATHERING : JITTER;
}

static bool takes_one_frame(const app_stage *stage) {
    if (!stage->scene->in_3d)
        return !shows_light(stage);
    bool is_traced = stage->options.quality == WICK_QUALITY_REFERENCE && shows_light(stage);
    return stage3d_frame(stage).is_aliased && !is_traced && !gathers(stage);
}

bool settling_sample(settling *light, const app_stage *stage) {
    light->done |= stage2d_is_unlit(stage);
    if (light->done)
        return true;
    settling_rule rule = rule_for(stage);
    /* The earliest frames are never compared, so a moving 3D view reads no pixels back. */
    bool is_needed = !stage->scene->in_3d || light->frame_count + 1 >= rule.least_frames / 2;
    if (is_needed && !sample_grid(stage, light->samples[light->frame_count][0]))
        return false;

    light->frame_count++;
    light->done =
        takes_one_frame(stage) || light->frame_count == FRAME_LIMIT || has_settled(light, rule);
    return true;
}
