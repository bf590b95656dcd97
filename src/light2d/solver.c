#include "light2d/solver.h"

#include "base/numbers.h"

/* Bounds the search for the nearest surface. */
static const double MAX_DEPTH_PIXELS = 512;

static const struct {
    uint32_t spacing;
    wk_lamp_detail lamps;
} PRESETS[] = {
    [WICK_QUALITY_DEFAULT] = {4, {.bin_width = 5, .lanes = 128}},
    [WICK_QUALITY_LOW] = {4, {.bin_width = 6, .lanes = 32}},
    [WICK_QUALITY_HIGH] = {3, {.bin_width = 3, .lanes = 256}},
    [WICK_QUALITY_REFERENCE] = {.spacing = 4}, /* Only for the picture's tiles. */
};

wk_lattice wk_solver_lattice(const wk_grid *view, wick_quality quality) {
    return wk_lattice_around(view, PRESETS[quality].spacing);
}

bool wk_solver_choose_lamps(const wick_allocator *allocator, wk_solver_state *state,
                            wk_scene2d *scene, wick_quality quality) {
    wk_lattice lattice = wk_solver_lattice(&scene->view, quality);
    return wk_lamps_choose(allocator, scene, &lattice.field, PRESETS[quality].lamps, &state->lamps);
}

static wk_solver make_uniforms(const wk_scene2d *scene, const wk_lattice *lattice) {
    const wick_frame *frame = &scene->frame;
    wk_solver uniforms = {
        .sky = {frame->sky.r, frame->sky.g, frame->sky.b},
        .spacing = (float)lattice->spacing,
        .light_depth =
            (float)wk_clamp(frame->light_depth * scene->view.scale, 0.01, MAX_DEPTH_PIXELS),
    };
    for (int axis = 0; axis < 2; axis++) {
        uniforms.size[axis] = (float)lattice->field.size[axis];
        uniforms.texel[axis] = 1 / uniforms.size[axis];
        uniforms.cells[axis] = wk_divide_up(lattice->field.size[axis], WK_CELL);
        uniforms.probes[axis] = lattice->probes[axis];
        uniforms.canvas_corner[axis] =
            (float)(scene->view.corner[axis] - lattice->field.corner[axis]);
    }
    return uniforms;
}

static void recall_history(wk_solve *solve, const wk_lattice *then) {
    solve->history = wk_graph_previous(solve->graph, "irradiance");
    if (solve->history.id == 0) {
        solve->history = wk_graph_upload(solve->graph, "no history", NULL, 0);
        return;
    }
    const wk_lattice *now = &solve->lattice;
    double zoom = then->field.scale / now->field.scale;
    solve->uniforms.history_scale = (float)(zoom * now->spacing / then->spacing);
    for (int axis = 0; axis < 2; axis++) {
        double first_probe = (now->field.corner[axis] + 0.5) * zoom - then->field.corner[axis];
        solve->uniforms.history_shift[axis] = (float)((first_probe - 0.5) / then->spacing);
        solve->uniforms.history_probes[axis] = then->probes[axis];
    }
}

static void rasterise_field(wk_solve *solve, const wk_binned *binned) {
    const uint32_t *size = solve->lattice.field.size;
    solve->obstacles =
        wk_graph_texture(solve->graph, "obstacles", WGPUTextureFormat_RGBA8Unorm, size[0], size[1]);
    solve->glow =
        wk_graph_texture(solve->graph, "glow", WGPUTextureFormat_R32Uint, size[0], size[1]);
    wk_pass pass = {
        .name = "obstacles",
        .kernel = {.path = "light2d/obstacles.wgsl", .entry = "rasterise"},
        WK_UNIFORMS(binned->raster),
        .bindings = {[4] = WK_WRITE(solve->obstacles), [5] = WK_WRITE(solve->glow)},
    };
    wk_add_painting_pass(solve->graph, binned, &pass);
}

static void measure_clearance(wk_solve *solve) {
    uint32_t width = solve->uniforms.cells[0];
    uint32_t height = solve->uniforms.cells[1];
    uint64_t bytes = sizeof(float) * width * height;
    wk_resource occupied = wk_graph_buffer(solve->graph, "occupied", bytes);
    solve->clearance = wk_graph_buffer(solve->graph, "clearance", bytes);

    wk_pass find = {
        .name = "clearance",
        .kernel = {.path = "light2d/clearance.wgsl", .entry = "find_occupied"},
        .bindings = {[WK_BIND_SAMPLER] = WK_LINEAR_SAMPLER,
                     [WK_BIND_OBSTACLES] = WK_READ(solve->obstacles),
                     [WK_BIND_OUTPUT] = WK_WRITE(occupied)},
        .groups = {wk_divide_up(width, 8), wk_divide_up(height, 8)},
    };
    wk_solve_add(solve, &find);
    wk_pass measure = {
        .name = "clearance",
        .kernel = {.path = "light2d/clearance.wgsl", .entry = "measure"},
        .bindings = {[WK_BIND_INPUT] = WK_READ(occupied),
                     [WK_BIND_OUTPUT] = WK_WRITE(solve->clearance)},
        .groups = {wk_divide_up(width, 16), wk_divide_up(height, 16)},
    };
    wk_solve_add(solve, &measure);
}

/* Returns a texture of every probe's light. */
static wk_resource light_insides(wk_solve *solve) {
    const uint32_t *probes = solve->lattice.probes;
    uint64_t bytes = wk_solve_probe_count(solve) * 4 * sizeof(uint16_t);
    wk_resource along_rows = wk_graph_buffer(solve->graph, "rows", bytes);
    wk_resource lattice = wk_graph_texture(solve->graph, "lattice", WGPUTextureFormat_RGBA16Float,
                                           probes[0], probes[1]);
    wk_pass rows = {
        .name = "inside",
        .kernel = {.path = "light2d/inside.wgsl", .entry = "search_rows"},
        .bindings = {[WK_BIND_PROBES] = WK_READ(solve->probes),
                     [WK_BIND_OUTPUT] = WK_WRITE(along_rows)},
        .groups = WK_OVER_PROBES(solve, 32, 4),
    };
    wk_solve_add(solve, &rows);
    wk_pass columns = {
        .name = "inside",
        .kernel = {.path = "light2d/inside.wgsl", .entry = "search_columns"},
        .bindings = {[WK_BIND_PROBES] = WK_READ(solve->probes),
                     [WK_BIND_INPUT] = WK_READ(along_rows),
                     [WK_BIND_OUTPUT] = WK_WRITE(lattice)},
        .groups = WK_OVER_PROBES(solve, 32, 4),
    };
    wk_solve_add(solve, &columns);
    return lattice;
}

static void resolve(wk_solve *solve, const wk_grid *view, wk_resource lattice, wk_resource light) {
    wk_pass pass = {
        .name = "resolve",
        .kernel = {.path = "light2d/resolve.wgsl", .entry = "resolve"},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_PROBES] = WK_READ(solve->probes),
                     [WK_BIND_LAMPS] = WK_READ(solve->lamps),
                     [WK_BIND_LINES] = WK_READ(solve->lines), [WK_BIND_INPUT] = WK_READ(lattice),
                     [WK_BIND_OUTPUT] = WK_WRITE(light)},
        .groups = {wk_divide_up(view->size[0], 8), wk_divide_up(view->size[1], 16)},
    };
    wk_solve_add(solve, &pass);
}

static bool is_black(const float color[3]) {
    return color[0] == 0 && color[1] == 0 && color[2] == 0;
}

static bool has_light_besides_lamps(const wk_scene2d *scene) {
    size_t lamps = 0;
    for (size_t i = 0; i < scene->discs.count; i++)
        lamps += (scene->shapes.items[scene->discs.items[i].shape].flags & WK_SHAPE_LAMP) != 0;
    if (scene->traits.highest_albedo > 0 || scene->traits.glowing > lamps)
        return true;
    wick_rgb sky = scene->frame.sky;
    return !is_black((float[]){sky.r, sky.g, sky.b});
}

void wk_solver_add_passes(wk_graph *graph, wk_solver_state *state, const wk_scene2d *scene,
                          const wk_lattice *lattice, const wk_binned *binned, wk_resource light) {
    wk_solve solve = {
        .graph = graph, .lattice = *lattice, .uniforms = make_uniforms(scene, lattice)};
    recall_history(&solve, &state->lattice);
    rasterise_field(&solve, binned);
    measure_clearance(&solve);
    state->needs_cascades = state->needs_cascades || has_light_besides_lamps(scene);
    if (state->needs_cascades)
        wk_solve_cascades(&solve);
    else
        wk_solve_dark_probes(&solve);
    wk_solve_lamps(&solve, &state->lamps);
    wk_graph_keep(graph, solve.irradiance);
    resolve(&solve, &scene->view, light_insides(&solve), light);
}
