#include "light2d/solver.h"

#include "base/color.h"
#include "light2d/cascades/cascades.h"

enum {
    /* A probe looks for solids a pixel past its neighbours, and that must be within a cell. */
    MOST_SPACING = WK_CELL - 2,
    /* Bounds the search for the nearest surface. */
    MAX_DEPTH_PIXELS = 512,
    MARGIN_STEP = 16,
    LEAST_FULL_MARGIN = 32,
    MAX_MARGIN = 256,
    FEWEST_WORLD_TILES = 8,
    MOST_WORLD_TILES = 128,
    MOST_SETTLING_BOUNCES = 32,
};

/* Of the view's longer side. */
static const double WIDEST_MARGIN_SHARE = 1.0 / 12;

/* What may be missing from the bounce after a cut. */
static const double SETTLED_REMAINDER = 0.002;

/* A larger view gets larger steps, to keep to about `across` of them along its longer side. */
typedef struct step {
    uint32_t least, most, across;
} step;

static const struct {
    step shrink;  /* The view's pixels in each of the field's. */
    step spacing; /* The field's pixels between probes. */
    wk_lamp_detail lamps;
} PRESETS[] = {
    [WICK_QUALITY_DEFAULT] = {{1, 1, 1}, {4, MOST_SPACING, 320}, {.bin_width = 5, .lanes = 128}},
    [WICK_QUALITY_LOW] = {{2, 3, 640}, {4, 4, 1}, {.bin_width = 5, .lanes = 96}},
    [WICK_QUALITY_HIGH] = {{1, 1, 1}, {3, MOST_SPACING, 640}, {.bin_width = 2.5, .lanes = 256}},
};

static uint32_t choose_step(const wk_grid *view, step limits) {
    uint32_t even = wk_divide_up(WK_MAX(view->size[0], view->size[1]), limits.across);
    return WK_MIN(WK_MAX(even, limits.least), limits.most);
}

void wk_solver_release(const wick_allocator *allocator, wk_solver_state *state) {
    wk_free(allocator, state->lamps.sources.items);
    wk_free(allocator, state->lamps.tables.items);
    wk_free(allocator, state->source_bands.items);
}

static double depth_in_pixels(const wk_scene2d *scene, double scale) {
    return wk_clamp(scene->frame.light_depth * scale, 0.01, MAX_DEPTH_PIXELS);
}

/* A scene that barely leaves the view fits in the margin, which is cheaper than looking beyond, and
 * exact. Otherwise the margin need only let light show inside solids at the view's edge. */
static void widen_margin(wk_needs *needs, const wk_scene2d *scene, double scale) {
    double overhang = wk_bounds_overhang(scene->traits.bounds, scene->visible) * scale;
    double least = wk_clamp(depth_in_pixels(scene, scale), LEAST_FULL_MARGIN, MAX_MARGIN);
    double side = WK_MAX(scene->view.size[0], scene->view.size[1]) * scale / scene->view.scale;
    if (!needs->beyond && overhang > WK_MAX(least, WIDEST_MARGIN_SHARE * side)) {
        needs->beyond = true;
        needs->margin = 0;
    }
    double wanted = needs->beyond ? least : WK_MAX(overhang, 0);
    needs->margin =
        WK_MAX(needs->margin, (uint32_t)wk_round_up((uint64_t)ceil(wanted), MARGIN_STEP));
}

static void note_needs(wk_needs *needs, const wk_scene2d *scene, const wk_lamps *lamps,
                       size_t whole_lamps) {
    const wk_traits *traits = &scene->traits;
    needs->bounce |= traits->highest_albedo > 0;
    needs->cascades |=
        !wk_is_black(scene->frame.sky) || needs->bounce || traits->glowing > whole_lamps;
    needs->shapes |= lamps->has_shapes;
    needs->actors |= (traits->flags & WK_SHAPE_ACTOR) != 0;
    needs->glass |= (traits->flags & WK_SHAPE_GLASS) != 0;
    needs->roofs |= (traits->flags & WK_SHAPE_ROOF) != 0;
    needs->normals |= (traits->flags & WK_SHAPE_NORMALS) != 0;
    needs->spans |=
        needs->glass || (lamps->has_heights && (traits->flags & (WK_SHAPE_LOW | WK_SHAPE_ROOF)));

    uint64_t tiles = wk_next_power_of_two((uint64_t)sqrt(2.0 * (double)traits->count));
    needs->world_tiles = (uint32_t)wk_clamp(
        (double)tiles, WK_MAX(needs->world_tiles, FEWEST_WORLD_TILES), MOST_WORLD_TILES);
}

static bool looks_beyond(const wk_needs *needs) {
    return needs->beyond && needs->cascades;
}

bool wk_solver_plan(const wick_allocator *allocator, wk_solver_state *state, wk_scene2d *scene,
                    wick_quality quality) {
    uint32_t shrink = choose_step(&scene->view, PRESETS[quality].shrink);
    widen_margin(&state->needs, scene, scene->view.scale / shrink);
    state->lattice =
        wk_lattice_around(&scene->view, shrink, choose_step(&scene->view, PRESETS[quality].spacing),
                          state->needs.margin);
    const wk_grid *field = &state->lattice.field;
    state->world = wk_grid_bounds(field);
    if (scene->traits.count > 0) {
        wk_bounds in_reach =
            wk_bounds_grown(wk_grid_bounds(&scene->view), wk_horizon(scene, field) / field->scale);
        wk_bounds occupied = wk_bounds_grown(scene->traits.bounds, 1 / field->scale);
        state->world = wk_bounds_union(state->world, wk_bounds_overlap(occupied, in_reach));
    }
    state->far_lattice = wk_lattice_over(&state->lattice, &scene->view, state->world);

    wk_lamp_setting setting = wk_lamp_setting_for(scene, field, PRESETS[quality].lamps);
    if (!wk_lamps_choose(allocator, scene, &setting, &state->lamps) ||
        !wk_lamps_aim(allocator, &setting, &state->lamps))
        return false;
    note_needs(&state->needs, scene, &state->lamps, wk_mark_promoted(scene, &state->lamps));
    if (state->needs.beyond && state->needs.bounce &&
        !wk_lamps_aim_far(allocator, &setting, &state->lamps))
        return false;
    uint64_t lines = wk_lamps_batch(&state->lamps, state->needs.spans);
    if (lines > state->needs.lines)
        state->needs.lines = wk_round_up(lines, WK_MAX(wk_next_power_of_two(lines) / 4, WK_BUNDLE));
    return true;
}

static wk_solver make_uniforms(const wk_scene2d *scene, const wk_grid *field) {
    const wick_frame *frame = &scene->frame;
    double pixel_size = field->scale / scene->view.scale;
    wk_solver uniforms = {
        .sky = WK_RGB(frame->sky),
        .overhead_sky = WK_RGB(frame->overhead_sky),
        .ambient = WK_RGB(scene->ambient),
        .light_depth = (float)depth_in_pixels(scene, field->scale),
        .horizon = (float)wk_horizon(scene, field),
        .pixel_size = (float)pixel_size,
    };
    for (int axis = 0; axis < 2; axis++) {
        uniforms.size[axis] = (float)field->size[axis];
        uniforms.texel[axis] = 1 / uniforms.size[axis];
        uniforms.cells[axis] = wk_divide_up(field->size[axis], WK_TILE) * (WK_TILE / WK_CELL);
        uniforms.canvas_corner[axis] =
            (float)(scene->view.corner[axis] * pixel_size - field->corner[axis]);
        uniforms.canvas_size[axis] = (float)(scene->view.size[axis] * pixel_size);
    }
    return uniforms;
}

void wk_solve_use_lattice(wk_solve *solve, const wk_lattice *lattice, const wk_lattice *then) {
    wk_solver *uniforms = &solve->uniforms;
    solve->lattice = *lattice;
    uniforms->spacing = (float)lattice->spacing;
    for (int axis = 0; axis < 2; axis++) {
        uniforms->probes[axis] = lattice->probes[axis];
        uniforms->first_probe[axis] =
            (int32_t)fmod(lattice->field.corner[axis] / lattice->spacing, 1 << 24);
        uniforms->history_probes[axis] = then ? then->probes[axis] : 0;
    }
    if (!then)
        return;
    double zoom = then->field.scale / lattice->field.scale;
    uniforms->history_scale = (float)(zoom * lattice->spacing / then->spacing);
    for (int axis = 0; axis < 2; axis++) {
        double first_probe = (lattice->field.corner[axis] + 0.5) * zoom - then->field.corner[axis];
        uniforms->history_shift[axis] = (float)((first_probe - 0.5) / then->spacing);
    }
}

static int count_bounces(const wk_scene2d *scene) {
    double albedo = scene->traits.highest_albedo;
    if (!scene->is_cut || albedo == 0)
        return 1;
    double bounces = ceil(log(SETTLED_REMAINDER) / log(fmin(albedo, 0.99)));
    return (int)wk_clamp(bounces, 2, MOST_SETTLING_BOUNCES);
}

void wk_solver_add_passes(const wick_allocator *allocator, wk_graph *graph, wk_solver_state *state,
                          const wk_scene2d *scene, const wk_binned *binned, wk_lit *lit) {
    const wk_lamps *lamps = &state->lamps;
    wk_solve solve = {
        .graph = graph,
        .needs = &state->needs,
        .uniforms = make_uniforms(scene, &state->lattice.field),
    };
    wk_resource past = scene->is_cut ? (wk_resource){0} : wk_graph_previous(graph, "irradiance");
    wk_solve_use_lattice(&solve, &state->lattice, past.id ? &state->history_lattice : NULL);
    wk_solve_place_world(&solve);
    wk_solve_upload_lamps(&solve, lamps, binned);
    wk_solve_field(&solve, binned, state->world);
    wk_solve_lines(&solve, lamps);
    solve.history = past.id ? past : solve.lamps; /* A kernel needs some buffer there. */

    wk_beyond beyond = {0};
    if (looks_beyond(&state->needs))
        beyond =
            wk_beyond_start(allocator, &solve, &state->far_lattice, lamps, &state->source_bands);
    if (looks_beyond(&state->needs) && !scene->is_cut) {
        beyond.light = wk_graph_previous(graph, WK_FAR_LIGHT);
        beyond.then = &state->far_history_lattice;
    }

    for (int bounces = count_bounces(scene); bounces > 0; bounces--) {
        if (looks_beyond(&state->needs))
            wk_solve_beyond(&solve, &beyond);
        wk_solve_cascades(&solve);
        wk_solve_lamps(&solve, lamps);
        solve.history = solve.irradiance;
        wk_solve_use_lattice(&solve, &state->lattice, &state->lattice);
    }
    wk_graph_keep(graph, solve.irradiance);
    wk_graph_keep(graph, beyond.light);
    wk_solve_pixels(&solve, &scene->view, lit);
}

void wk_solver_advance(wk_solver_state *state) {
    state->history_lattice = state->lattice;
    state->far_history_lattice = state->far_lattice;
}
