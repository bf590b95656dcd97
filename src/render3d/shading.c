/* The passes from the G-buffer to exposed radiance. */
#include <assert.h>

#include "base/color.h"
#include "base/vectors.h"
#include "render3d/passes.h"

static_assert(WK_SHADOWS_VARIANCE == WICK_SHADOWS_VARIANCE && WK_SHADOWS_PCF == WICK_SHADOWS_PCF &&
                  WK_SHADOWS_HARD == WICK_SHADOWS_HARD && WK_SHADOWS_OFF == WICK_SHADOWS_OFF,
              "the shaders' filters are the API's");

/* Indexed by wick_quality. PCF's disc is small, and needs fewer. */
static const uint32_t PCSS_TAPS[] = {8, 4, 16};
static const uint32_t PCF_TAPS[] = {3, 2, 6};

/* A frame that stands alone has no others to share the work with. */
static uint32_t count_taps(const wk_passes *passes) {
    const wick_frame_3d *frame = &passes->scene->frame;
    uint32_t taps =
        (frame->shadows == WICK_SHADOWS_PCF ? PCF_TAPS : PCSS_TAPS)[passes->canvas->quality];
    return frame->is_aliased ? 2 * taps - 1 : taps;
}

static wk_kernel lighting_kernel(const wk_passes *passes, const char *path, const char *entry) {
    const wk_scene3d *scene = passes->scene;
    wick_shadows shadows = scene->frame.shadows;
    return (wk_kernel){
        .path = path,
        .entry = entry,
        .features = {WK_FEATURE("environment", scene->environment),
                     WK_FEATURE("variance", passes->moments.id)},
        .constants = {{"SHADING", scene->frame.shading},
                      {"HAS_COATS", scene->has_coats},
                      {"HAS_LAMPS", wk_scene3d_has_lamps(scene)},
                      {"SHADOWS", shadows},
                      {WK_FEATURE("SHADOW_TAPS", !passes->moments.id), count_taps(passes)}},
    };
}

static void bind_lighting(const wk_passes *passes, wk_pass *pass) {
    pass->bindings[WK_AT_SUNS] = WK_READ(passes->suns);
    pass->bindings[WK_AT_LAMPS] = WK_READ(passes->lamps);
    pass->bindings[WK_AT_CLUSTERS] = WK_READ(passes->clusters);
    pass->bindings[WK_AT_EXPOSURE] = WK_READ(passes->exposure);
    if (passes->moments.id) {
        pass->bindings[WK_AT_MOMENTS] = WK_READ(passes->moments);
    } else {
        pass->bindings[WK_AT_ATLAS] = WK_READ(passes->atlas);
        pass->bindings[WK_AT_SHADOW_SAMPLER] = WK_SAMPLER(WK_SAMPLER_SHADOW);
    }
    wk_sky_bind(passes->graph, passes->scene->environment, pass);
}

static void bind_indirect(const wk_indirect *indirect, wk_kernel *kernel, wk_pass *pass) {
    if (!indirect->guides.id)
        return;
    kernel->features[3] = "indirect";
    pass->bindings[WK_AT_GUIDES] = WK_READ(indirect->guides);
    pass->bindings[WK_AT_LIGHT] = WK_READ(indirect->light);
    pass->bindings[WK_AT_REFLECTIONS] =
        WK_READ(indirect->reflections.id ? indirect->reflections : indirect->light);
}

/* One that reads the G-buffer, and writes a pixel for each of its own. */
static wk_pass screen_pass(const wk_passes *passes, const char *name, wk_resource output) {
    wk_pass pass = {
        .name = name,
        WK_UNIFORMS(passes->uniforms),
        .bindings = {[WK_AT_OUTPUT] = WK_WRITE(output)},
        .groups = WK_OVER_PIXELS(passes->canvas->width, passes->canvas->height),
    };
    wk_bind_gbuffer(&passes->gbuffer, &pass);
    return pass;
}

static wk_pass shading_pass(const wk_passes *passes, const char *name, wk_resource output) {
    wk_pass pass = screen_pass(passes, name, output);
    pass.kernel = lighting_kernel(passes, "render3d/shade.wgsl", "shade");
    pass.kernel.features[2] = WK_FEATURE("layers", passes->gbuffer.layers.id);
    bind_lighting(passes, &pass);
    bind_indirect(&passes->indirect, &pass.kernel, &pass);
    return pass;
}

static void upload_lights(wk_passes *passes) {
    const wk_lights *lights = &passes->renderer->lights;
    if (passes->suns.id)
        return;
    passes->suns = WK_UPLOAD(passes->graph, "suns", lights->suns);
    passes->lamps = WK_UPLOAD(passes->graph, "lamps", lights->lamps);
    passes->clusters = WK_UPLOAD(passes->graph, "clusters", lights->masks);
}

wk_resource wk_add_glow(wk_passes *passes, wk_cells cells) {
    upload_lights(passes);
    wk_resource glow = wk_graph_texture(passes->graph, "glow", WGPUTextureFormat_RGBA16Float,
                                        cells.count[0], cells.count[1]);
    wk_frame_uniforms direct = {.settings = passes->uniforms.settings};
    memset(direct.settings.ambient, 0, sizeof direct.settings.ambient);
    direct.settings.cells = cells;
    direct.settings.is_glowing = true;
    wk_pass pass = shading_pass(passes, "glow", glow);
    pass.uniforms = &direct;
    pass.groups[0] = wk_divide_up(cells.count[0], WK_PIXEL_GROUP_WIDTH);
    pass.groups[1] = wk_divide_up(cells.count[1], WK_PIXEL_GROUP_HEIGHT);
    pass.is_light = true;
    wk_graph_add(passes->graph, &pass);
    return glow;
}

/* The meter sees nothing that is blended, and may miss what is thin. */
static float guess_white(const wk_passes *passes) {
    const wk_drawer *drawer = &passes->renderer->drawer;
    if (drawer->opaque.count + drawer->blended.count == 0)
        return 0;
    const float *sky =
        passes->scene->environment ? passes->uniforms.sky.harmonics[0] : passes->uniforms.sky.color;
    float irradiance = passes->renderer->lights.irradiance + wk_brightest(passes->scene->ambient);
    return WK_MIN(irradiance / (float)WK_PI + wk_brightest(wk_rgb_of(sky)), 1e30f);
}

/* Shades a few pixels first, so that the frame is exposed by its own light. */
static wk_resource add_readings(const wk_passes *passes) {
    wk_graph *graph = passes->graph;
    wk_resource readings = wk_graph_texture(graph, "readings", WGPUTextureFormat_RGBA16Float,
                                            WK_METER_SIZE, WK_METER_SIZE);
    wk_frame_uniforms sparse = passes->uniforms;
    sparse.settings.is_metering = true;
    wk_pass read = shading_pass(passes, "meter", readings);
    read.uniforms = &sparse;
    read.groups[0] = WK_METER_SIZE / WK_PIXEL_GROUP_WIDTH;
    read.groups[1] = WK_METER_SIZE / WK_PIXEL_GROUP_HEIGHT;
    wk_graph_add(graph, &read);
    return readings;
}

void wk_add_metering(wk_passes *passes, wk_resource readings, bool is_gradual) {
    wk_graph *graph = passes->graph;
    wk_resource last = is_gradual ? wk_graph_previous(graph, WK_EXPOSURE) : (wk_resource){0};
    wk_resource exposure = wk_graph_buffer(graph, WK_EXPOSURE, sizeof(wk_exposure));
    wk_metering metering = {.compensation = passes->scene->frame.exposure,
                            .has_history = last.id != 0,
                            .guess = guess_white(passes)};
    wk_pass meter = {
        .name = "meter",
        .kernel = {.path = "render3d/meter.wgsl", .entry = "meter"},
        WK_UNIFORMS(metering),
        .bindings = {[1] = WK_READ(readings),
                     WK_READ(last.id ? last : passes->exposure),
                     WK_WRITE(exposure)},
        .groups = {1},
    };
    wk_graph_add(graph, &meter);
    wk_graph_keep(graph, exposure);
    passes->exposure = exposure;
}

static void add_blending(wk_passes *passes) {
    passes->radiance = wk_graph_revise(passes->graph, passes->radiance);
    wk_pass pass = {.name = "blended",
                    .bindings = {[WK_AT_DEPTH] = WK_DEPTH_TEST(passes->gbuffer.depth),
                                 [WK_AT_OUTPUT] = WK_TARGET(0, passes->radiance)}};
    wk_style usual = {.kernel = lighting_kernel(passes, "render3d/blended.wgsl", "blend"),
                      .state.blends = true};
    bind_indirect(&passes->blended_indirect, &usual.kernel, &pass);
    wk_bind_draws(passes, &passes->renderer->drawer.blended, usual, passes->blended_styles, &pass);
    bind_lighting(passes, &pass);
    wk_frame_uniforms uniforms = passes->uniforms;
    uniforms.settings.cells = passes->blended_indirect.cells;
    pass.uniforms = &uniforms;
    wk_graph_add(passes->graph, &pass);
}

static void add_inspection(const wk_passes *passes) {
    wk_pass pass = screen_pass(passes, "inspect", passes->radiance);
    pass.kernel = (wk_kernel){"render3d/inspect.wgsl", "inspect",
                              .features = {WK_FEATURE("layers", passes->gbuffer.layers.id)}};
    pass.bindings[WK_AT_ATLAS] = WK_READ(passes->atlas);
    wk_graph_add(passes->graph, &pass);
}

bool wk_is_metered(const wk_passes *passes) {
    return passes->canvas->format == WICK_FORMAT_SRGB && passes->scene->frame.auto_exposure;
}

void wk_begin_shading(wk_passes *passes) {
    bool is_exposed = passes->canvas->format == WICK_FORMAT_SRGB;
    passes->fixed_exposure =
        (wk_exposure){.gain = is_exposed ? exp2f(passes->scene->frame.exposure) : 1};
    passes->exposure = wk_graph_upload(passes->graph, "fixed exposure", &passes->fixed_exposure,
                                       sizeof(wk_exposure));
    passes->radiance = wk_screen_texture(passes, "radiance", WGPUTextureFormat_RGBA16Float);
}

void wk_add_exposure(wk_passes *passes) {
    upload_lights(passes);
    passes->uniforms.settings.cells = passes->indirect.cells;
    if (wk_is_metered(passes))
        wk_add_metering(passes, add_readings(passes), !passes->scene->is_cut);
}

void wk_add_shading(wk_passes *passes) {
    if (!wk_shows_light(&passes->scene->frame)) {
        add_inspection(passes);
        return;
    }
    wk_add_exposure(passes);
    wk_pass shade = shading_pass(passes, "shade", passes->radiance);
    /* It spreads the cells' light over the pixels, which cannot be timed apart. */
    shade.is_light = passes->indirect.guides.id != 0;
    wk_graph_add(passes->graph, &shade);
    if (passes->renderer->drawer.blended.count > 0)
        add_blending(passes);
}
