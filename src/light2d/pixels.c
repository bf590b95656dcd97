/* The passes from the probes to the pixels. */
#include "light2d/solve.h"

static wk_resource add_probe_texture(const wk_solve *solve, const char *name) {
    return wk_graph_texture(solve->graph, name, WGPUTextureFormat_RGBA16Float,
                            solve->lattice.probes[0], solve->lattice.probes[1]);
}

static void add_directions(const wk_solve *solve, wk_lit *lit) {
    const wk_solver *uniforms = &solve->uniforms;
    for (int axis = 0; axis < 2; axis++) {
        float size = uniforms->size[axis];
        lit->toward[axis] = add_probe_texture(solve, "toward the light");
        lit->direction_scale[axis] = uniforms->pixel_size / size;
        lit->direction_shift[axis] =
            (uniforms->canvas_corner[axis] - 0.5f + uniforms->spacing / 2) / size;
    }
}

/* Returns a texture of every probe's light. */
static wk_resource light_insides(wk_solve *solve, wk_lit *lit) {
    wk_resource along_rows = wk_solve_probe_buffer(solve, "rows", sizeof(uint16_t[4]));
    wk_resource moments = {0};
    if (solve->needs->normals) {
        moments = wk_solve_probe_buffer(solve, "moments along rows", sizeof(uint16_t[8]));
        add_directions(solve, lit);
    }
    wk_pass rows = {
        .name = "inside",
        .kernel = {.path = "light2d/inside.wgsl",
                   .entry = "search_rows",
                   .features = {WK_IF_NEEDED(solve, normals)}},
        .bindings = {[WK_BIND_PROBES] = WK_READ(solve->probes),
                     [WK_BIND_MOMENTS] = WK_READ_ANY(solve->moments),
                     [WK_BIND_OUTPUT] = WK_WRITE(along_rows),
                     [WK_BIND_SECOND_OUTPUT] = WK_WRITE_ANY(moments)},
        .groups = WK_OVER_PROBES(solve, 32, 4),
    };
    wk_solve_add(solve, &rows);

    wk_resource lattice = add_probe_texture(solve, "lattice");
    wk_pass columns = {
        .name = "inside",
        .kernel = {.path = "light2d/inside.wgsl",
                   .entry = "search_columns",
                   .features = {WK_IF_NEEDED(solve, normals)}},
        .bindings = {[WK_BIND_PROBES] = WK_READ(solve->probes),
                     [WK_BIND_MOMENTS] = WK_READ_ANY(moments),
                     [WK_BIND_INPUT] = WK_READ(along_rows),
                     [WK_BIND_OUTPUT] = WK_WRITE(lattice),
                     [WK_BIND_SECOND_OUTPUT] = WK_WRITE_ANY(lit->toward[0]),
                     [WK_BIND_THIRD_OUTPUT] = WK_WRITE_ANY(lit->toward[1])},
        .groups = WK_OVER_PROBES(solve, 32, 4),
    };
    wk_solve_add(solve, &columns);
    return lattice;
}

static void resolve(wk_solve *solve, wk_resource lattice, wk_resource light,
                    const uint32_t size[2]) {
    wk_pass pass = {
        .name = "resolve",
        .kernel = {.path = "light2d/resolve.wgsl",
                   .entry = "resolve",
                   .features = {WK_FEATURE("spans", solve->tables.spans.id),
                                WK_IF_NEEDED(solve, shapes)}},
        .bindings = {WK_FIELD_BINDINGS(solve), [WK_BIND_PROBES] = WK_READ(solve->probes),
                     WK_LAMP_BINDINGS(solve, solve->tables), [WK_BIND_INPUT] = WK_READ(lattice),
                     [WK_BIND_OUTPUT] = WK_WRITE(light)},
        .groups = {wk_divide_up(size[0], 8), wk_divide_up(size[1], 16)},
    };
    wk_solve_add(solve, &pass);
}

void wk_solve_pixels(wk_solve *solve, const wk_grid *view, wk_lit *lit) {
    wk_resource lattice = light_insides(solve, lit);
    if (solve->uniforms.pixel_size == 1) {
        resolve(solve, lattice, lit->light, view->size);
        return;
    }
    const float *covered = solve->uniforms.canvas_size;
    uint32_t size[2] = {(uint32_t)covered[0] + 4, (uint32_t)covered[1] + 4};
    wk_resource coarse = wk_graph_texture(solve->graph, "coarse light",
                                          WGPUTextureFormat_RGBA16Float, size[0], size[1]);
    resolve(solve, lattice, coarse, size);
    wk_pass pass = {
        .name = "enlarge",
        .kernel = {.path = "light2d/enlarge.wgsl", .entry = "enlarge"},
        .bindings = {[WK_BIND_SAMPLER] = WK_LINEAR_SAMPLER,
                     [WK_BIND_INPUT] = WK_READ(coarse),
                     [WK_BIND_OUTPUT] = WK_WRITE(lit->light)},
        .groups = {wk_divide_up(view->size[0], 32), wk_divide_up(view->size[1], 8)},
    };
    wk_solve_add(solve, &pass);
}
