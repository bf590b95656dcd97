/* What has been added to a 2D frame. */
#ifndef WK_LIGHT2D_SCENE_H
#define WK_LIGHT2D_SCENE_H

#include <wick/canvas.h>

#include "base/color.h"
#include "light2d/layout.h"
#include "raster2d/customs.h"
#include "raster2d/picks.h"
#include "raster2d/tilemap.h"

#define WK_DEFAULT_LIGHT_DEPTH 32.0f

/* What the solver must know of some shapes, to do no more work than they need. */
typedef struct wk_traits {
    uint32_t flags; /* Of all of them together. */
    /* The rest is of those that affect light. */
    wk_bounds bounds;
    size_t count, glowing; /* A tile map counts once for each tile that it uses. */
    float highest_albedo;  /* Of a solid. */
} wk_traits;

#define WK_NO_TRAITS ((wk_traits){.bounds = WK_NO_AREA})

static inline void wk_traits_add(wk_traits *traits, const wk_shape *shape, wk_bounds bounds) {
    traits->flags |= shape->flags;
    if (!(shape->flags & WK_SHAPE_AFFECTS_LIGHT))
        return;
    traits->bounds = wk_bounds_union(traits->bounds, bounds);
    traits->count += (shape->flags & WK_SHAPE_KIND) == WK_SHAPE_FILL ? shape->image : 1;
    traits->glowing += wk_brightest(wk_rgb_of(shape->emission)) > 0;
    if (shape->flags & WK_SHAPE_SOLID)
        traits->highest_albedo =
            WK_MAX(traits->highest_albedo, wk_brightest(wk_rgb_of(shape->albedo)));
}

void wk_traits_merge(wk_traits *traits, const wk_traits *more);

/* A solid box, circle, segment or sprite that glows. The solver may choose to treat it as a lamp.
 */
typedef struct wk_glower {
    wk_source source;
    size_t shape;
} wk_glower;

/* What lies behind all the shapes in place of a plain background. It gives an rgba8unorm texture of
 * the view's size that holds sRGB, under `name` unless that is NULL. */
typedef struct wk_paper wk_paper;
struct wk_paper {
    wk_resource (*paint)(wk_paper *paper, wk_graph *graph, const char *name);
};

typedef struct wk_scene2d {
    wick_frame frame; /* With its defaults filled in. */
    wk_grid view;     /* The canvas's pixels. */
    /* Shapes are left out beyond these: the first if they affect light, and otherwise the second.
     */
    wk_bounds reach, visible;
    bool is_cut;
    wick_rgb background, ambient;
    wk_paper *paper;
    bool is_expanded; /* Whether the frame calls for wk_scene2d_expand. */
    wk_shape_list shapes;
    WK_ARRAY(wk_tilemap_part) tilemaps; /* For each of that kind among the shapes. */
    wk_picks picks;                     /* More shapes, which only the GPU sees. */
    wk_customs customs;
    wk_traits traits;            /* Of all the shapes. */
    WK_ARRAY(wk_source) sources; /* In world units. */
    WK_ARRAY(wk_glower) glowers;
} wk_scene2d;

/* What lighting a scene gives the picture. */
typedef struct wk_lit {
    wk_resource light; /* Of the view's size. */
    /* For each channel, the x and the y of the mean direction toward the light, which is short
     * where light comes from many sides or from above. They are made only for normal maps. */
    wk_resource toward[2];
    /* From the canvas's pixels to texture coordinates in those two. */
    float direction_scale[2], direction_shift[2];
} wk_lit;

wk_grid wk_camera_view(const wick_camera *camera, uint32_t width, uint32_t height);

/* Empties the scene, and sets it up for a frame that has been checked. */
void wk_scene2d_begin(wk_scene2d *scene, const wick_frame *frame, const wick_canvas_desc *canvas);

/* Empties the scene, and has it take every shape, wherever that is. */
void wk_scene2d_begin_unbounded(wk_scene2d *scene);
void wk_scene2d_release(const wick_allocator *allocator, wk_scene2d *scene);

/* How much a scene holds, so that an addition can be taken back. */
typedef struct wk_scene2d_extent {
    size_t shapes, picks, sources, glowers;
    wk_traits traits;
    wick_rgb ambient;
} wk_scene2d_extent;

wk_scene2d_extent wk_scene2d_measure(const wk_scene2d *scene);
void wk_scene2d_truncate(wk_scene2d *scene, const wk_scene2d_extent *to);

/* Shapes with these flags are left out beyond it. */
static inline wk_bounds wk_scene2d_limit(const wk_scene2d *scene, uint32_t flags) {
    return flags & WK_SHAPE_AFFECTS_LIGHT ? scene->reach : scene->visible;
}

/* Whether shapes with these flags and bounds have any effect on the frame. */
static inline bool wk_scene2d_needs(const wk_scene2d *scene, uint32_t flags, wk_bounds bounds) {
    return wk_bounds_touch(bounds, wk_scene2d_limit(scene, flags));
}

static inline bool wk_may_be_lamp(const wk_shape *shape) {
    return wk_brightest(wk_rgb_of(shape->emission)) > 0 &&
           (shape->flags & WK_SHAPE_KIND) <= WK_SHAPE_SPRITE &&
           (shape->flags & (WK_SHAPE_SOLID | WK_SHAPE_ACTOR)) == WK_SHAPE_SOLID;
}

/* Lists the last shape among the glowers. Tells whether memory sufficed. */
bool wk_scene2d_offer_lamp(const wick_allocator *allocator, wk_scene2d *scene);

/* Of the source. Those of a sun or of ambient light are endless. */
wk_bounds wk_light_bounds(const wick_light *light);

/* Takes a light that has been checked. Tells whether memory sufficed. */
bool wk_scene2d_add_light(const wick_allocator *allocator, wk_scene2d *scene,
                          const wick_light *light);

/* The light on the distant layer. */
wick_rgb wk_scene2d_distant_light(const wk_scene2d *scene);

#endif
