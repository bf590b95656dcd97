/* Lamps: the lights whose shadows are traced from the source, and so stay sharp. */
#ifndef WK_LIGHT2D_LAMPS_LAMPS_H
#define WK_LIGHT2D_LAMPS_LAMPS_H

#include "light2d/solve.h"

#define WK_MOST_PROMOTED 64
/* Room for a lamp's samples around the last point that matters. */
#define WK_SLACK_PIXELS 8

/* How finely tables are laid out, in pixels. */
typedef struct wk_grain {
    double lane_spacing, bin_width, slab_length;
} wk_grain;

/* In the field's pixels. Zeroed, it is empty. */
typedef struct wk_lamps {
    WK_ARRAY(wk_source) sources; /* All that are within reach. */
    /* First those that can light the field; then rough ones, for the surfaces beyond it. */
    WK_ARRAY(wk_lamp) tables;
    size_t near_count;
    size_t last_batch;                 /* Its first lamp. The rough ones belong to it. */
    size_t promoted;                   /* How many are glowing shapes. They come last. */
    size_t shapes[WK_MOST_PROMOTED];   /* Those, among the scene's. */
    wk_grain strong_grain, weak_grain; /* These last from frame to frame. */
    bool has_shapes;                   /* Other than discs. */
    bool has_heights;
} wk_lamps;

/* How finely the lamps' tables sample the scene. */
typedef struct wk_lamp_detail {
    double bin_width; /* In the field's pixels, across the diagonal of the view. */
    uint32_t lanes;   /* For all lamps together, and for glowing shapes at their least. */
} wk_lamp_detail;

/* What the lamps' tables are laid out for, in the field's pixels. */
typedef struct wk_lamp_setting {
    const wk_grid *field;
    wk_lamp_detail detail;
    double view_center[2], view_half_size[2], view_diagonal;
    double field_radius, horizon;
    bool has_low_things;
} wk_lamp_setting;

wk_lamp_setting wk_lamp_setting_for(const wk_scene2d *scene, const wk_grid *field,
                                    wk_lamp_detail detail);

/* Lists the scene's lights, and the glowing shapes that are to be lamps. Tells whether memory
 * sufficed. */
bool wk_lamps_choose(const wick_allocator *allocator, const wk_scene2d *scene,
                     const wk_lamp_setting *at, wk_lamps *lamps);
void wk_promote_glowers(const wk_scene2d *scene, const wk_lamp_setting *at, wk_lamps *lamps);

/* Ties those shapes to their near tables. Returns how many leave nothing to the cascades. */
size_t wk_mark_promoted(wk_scene2d *scene, const wk_lamps *lamps);

/* Brings a source from the world into the field, and fades it if it is nearly out of reach. */
wk_source wk_place_disc(wk_source disc, const wk_lamp_setting *at);
double wk_beyond_view(const wk_source *disc, const wk_lamp_setting *at);

/* Whether a glowing disc can be a lamp, and what a table takes of the setting's lanes at least. */
bool wk_fits_a_table(double radius);
double wk_least_cost(const wk_source *source, const wk_lamp_setting *at);

/* These two lay out the near tables and then the far ones, and tell whether memory sufficed. */
bool wk_lamps_aim(const wick_allocator *allocator, const wk_lamp_setting *at, wk_lamps *lamps);
bool wk_lamps_aim_far(const wick_allocator *allocator, const wk_lamp_setting *at, wk_lamps *lamps);

/* How far its light goes. */
static inline float wk_range_of(const wk_source *source) {
    return !source->is_sun && source->range > 0 ? source->range : INFINITY;
}

static inline float wk_glow_of(const wk_source *source) {
    return source->emission[0] + source->emission[1] + source->emission[2];
}

/* Roughly, how much of the picture it lights. */
static inline float wk_power_of(const wk_source *source) {
    float range = WK_MIN(wk_range_of(source), 1000);
    return source->is_sun ? INFINITY : wk_glow_of(source) * source->radius * range;
}

static inline uint32_t wk_lamp_lines(const wk_lamp *lamp) {
    return lamp->slabs * lamp->lanes * lamp->bins;
}

/* Deals the lamps into batches, and returns how many lines the largest may have. */
uint64_t wk_lamps_batch(wk_lamps *lamps, bool has_spans);

/* Fits those that stand for shapes, too. */
void wk_solve_upload_lamps(wk_solve *solve, const wk_lamps *lamps, const wk_binned *binned);

/* Fills in the tables of the last batch. */
void wk_solve_lines(wk_solve *solve, const wk_lamps *lamps);

/* Adds the near lamps' light to the probes. */
void wk_solve_lamps(wk_solve *solve, const wk_lamps *lamps);

#endif
