#include "post/bloom.h"

#include "base/numbers.h"

enum {
    COARSENING = 3,          /* From each level to the next. */
    FINEST_CELLS_DOWN = 360, /* So that the glow's size follows the picture's. */
    MARGIN = 2               /* Cells around the picture, for the filters' tails. */
};

/* A grid of cells that is fixed to the world, so that what it holds does not change in a scroll. */
typedef struct level {
    wk_resource texture;
    uint32_t cell; /* In pixels. */
    int32_t first[2];
    uint32_t size[2];
} level;

static level make_level(wk_graph *graph, const wk_bloom *bloom, uint32_t cell) {
    level made = {.cell = cell};
    for (int axis = 0; axis < 2; axis++) {
        made.first[axis] = (int32_t)floor((double)bloom->look.origin[axis] / cell) - MARGIN;
        made.size[axis] = wk_divide_up(bloom->size[axis], cell) + 1 + 2 * MARGIN;
    }
    made.texture =
        wk_graph_texture(graph, "bloom", WGPUTextureFormat_RGBA16Float, made.size[0], made.size[1]);
    return made;
}

static wk_nesting nesting_of(const level *fine, const level *coarse) {
    wk_nesting nesting = {.ratio = (int32_t)(coarse->cell / fine->cell)};
    for (int axis = 0; axis < 2; axis++)
        nesting.shift[axis] = coarse->first[axis] * nesting.ratio - fine->first[axis];
    return nesting;
}

static void add_pass(wk_graph *graph, wk_pass pass, const char *entry, const wk_glare *glare,
                     const level *output) {
    pass.name = "bloom";
    pass.kernel.path = "post/bloom.wgsl";
    pass.kernel.entry = entry;
    pass.uniforms = glare;
    pass.uniform_bytes = sizeof *glare;
    for (int axis = 0; axis < 2; axis++)
        pass.groups[axis] = wk_divide_up(output->size[axis], WK_BLOOM_GROUP);
    wk_graph_add(graph, &pass);
}

void wk_bloom_add_passes(wk_graph *graph, const wk_bloom *bloom, wk_resource picture) {
    const level pixels = {bloom->radiance,
                          1,
                          {bloom->look.origin[0], bloom->look.origin[1]},
                          {bloom->size[0], bloom->size[1]}};
    wk_glare glare = {.look = bloom->look, .share = bloom->share, .vignette = bloom->vignette};
    level levels[WK_BLOOM_LEVELS];
    uint32_t cell = WK_MAX(2, (bloom->size[1] + FINEST_CELLS_DOWN / 2) / FINEST_CELLS_DOWN);
    for (uint32_t i = 0; i < WK_BLOOM_LEVELS; i++, cell *= COARSENING) {
        const level *finer = i == 0 ? &pixels : &levels[i - 1];
        levels[i] = make_level(graph, bloom, cell);
        glare.nestings[0] = nesting_of(finer, &levels[i]);
        wk_pass shrink = {
            .bindings = {[1] = WK_READ(finer->texture), [5] = WK_WRITE(levels[i].texture)}};
        add_pass(graph, shrink, "shrink", &glare, &levels[i]);
    }

    level glow = make_level(graph, bloom, levels[0].cell);
    wk_pass blend = {.bindings = {[5] = WK_WRITE(glow.texture)}};
    for (uint32_t i = 0; i < WK_BLOOM_LEVELS; i++) {
        glare.nestings[i] = nesting_of(&glow, &levels[i]);
        blend.bindings[1 + i] = WK_READ(levels[i].texture);
    }
    add_pass(graph, blend, "blend", &glare, &glow);

    glare.nestings[0] = nesting_of(&pixels, &glow);
    bool has_overlay = bloom->overlay.id != 0;
    wk_pass show = {.kernel.constants = {{"HAS_OVERLAY", has_overlay}},
                    .bindings = {[1] = WK_READ(bloom->radiance),
                                 WK_READ(has_overlay ? bloom->overlay : bloom->radiance),
                                 WK_READ(glow.texture),
                                 [6] = WK_WRITE(picture)}};
    add_pass(graph, show, "show", &glare, &pixels);
}
