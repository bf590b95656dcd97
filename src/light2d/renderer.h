/* Renders 2D frames for one canvas. */
#ifndef WK_LIGHT2D_RENDERER_H
#define WK_LIGHT2D_RENDERER_H

#include "light2d/reference/reference.h"
#include "light2d/solver.h"
#include "post/blit.h"
#include "post/guests.h"

/* Kept in the graph, beside WK_PICTURE. */
#define WK_LIGHT "light"

typedef struct wk_renderer2d {
    wk_gpu *gpu;
    wick_canvas_desc desc;
    wk_graph *graph;
    wk_graph *query_graph, *map_graph; /* Apart, so that they leave the frame's storage alone. */
    wk_grid last_view;
    float last_exposure;
    wk_solver_state solver;
    wk_reference reference;
} wk_renderer2d;

/* It needs releasing even if this fails. */
wick_status wk_renderer2d_init(wk_renderer2d *renderer, wk_gpu *gpu, const wick_canvas_desc *desc,
                               wick_error *err);
void wk_renderer2d_release(wk_renderer2d *renderer);

wick_status wk_renderer2d_render(wk_renderer2d *renderer, wk_scene2d *scene,
                                 const wk_images *images, wk_guests *guests, wick_error *err);

/* WK_PICTURE or WK_LIGHT of the last frame, or NULL. */
const wk_storage *wk_renderer2d_result(const wk_renderer2d *renderer, const char *name);

/* Samples the last frame's light into a buffer of wick_rgb, which lasts until the next query. */
wick_status wk_renderer2d_query(wk_renderer2d *renderer, const wick_vec2 *points, uint32_t count,
                                const wk_storage **answers, wick_error *err);

/* The last frame's light as wick_read_light_map gives it, in a texture that lasts until the next.
 */
wick_status wk_renderer2d_encode_map(wk_renderer2d *renderer, const wk_storage **map,
                                     wick_error *err);

#endif
