#include "post/finish.h"

#include <assert.h>

#include "post/blit.h"
#include "post/chores.h"

static_assert(WK_SHOW_COLOR == WICK_SHOW_COLOR && WK_SHOW_LIGHT == WICK_SHOW_LIGHT &&
                  WK_SHOW_ALBEDO == WICK_SHOW_ALBEDO && WK_SHOW_EMISSION == WICK_SHOW_EMISSION &&
                  WK_SHOW_NORMALS == WICK_SHOW_NORMALS &&
                  WK_SHOW_SHADOW_MAPS == WICK_SHOW_SHADOW_MAPS,
              "the shaders' views are the API's");
static_assert(WK_TONE_MAP_FAITHFUL == WICK_TONE_MAP_FAITHFUL &&
                  WK_TONE_MAP_REINHARD == WICK_TONE_MAP_REINHARD &&
                  WK_TONE_MAP_FILMIC == WICK_TONE_MAP_FILMIC,
              "the shaders' tone maps are the API's");

wk_finish wk_plan_finish(const wick_canvas_desc *canvas, wk_guests *guests, wk_lens lens) {
    wk_finish finish = {.guests = guests,
                        .bloom.size = {canvas->width, canvas->height},
                        .is_linear = canvas->format == WICK_FORMAT_LINEAR};
    if (finish.is_linear)
        return finish;
    if (lens.show == WICK_SHOW_COLOR) {
        finish.bloom.share = lens.bloom;
        finish.bloom.vignette = lens.vignette;
    }
    finish.is_radiance = finish.bloom.share > 0 || wk_has_guests(guests, WICK_STAGE_RADIANCE);
    return finish;
}

wk_resource wk_copy_as_picture(wk_graph *graph, wk_resource radiance,
                               const wick_canvas_desc *canvas) {
    wk_resource picture = wk_graph_texture(graph, WK_PICTURE, WGPUTextureFormat_RGBA16Float,
                                           canvas->width, canvas->height);
    wk_add_chore(graph, "copy", radiance, picture);
    return picture;
}

void wk_finish_picture(wk_graph *graph, const wk_finish *finish, wk_resource picture) {
    const WGPUTextureFormat halves = WGPUTextureFormat_RGBA16Float;
    wk_bloom bloom = finish->bloom;
    if (finish->is_linear) {
        picture =
            wk_admit(finish->guests, (wk_offer){WICK_STAGE_RADIANCE, picture, WK_PICTURE, halves});
    } else if (finish->is_radiance) {
        bloom.radiance = wk_admit(
            finish->guests, (wk_offer){WICK_STAGE_RADIANCE, bloom.radiance, "radiance", halves});
        wk_bloom_add_passes(graph, &bloom, picture);
    }
    WGPUTextureFormat format = finish->is_linear ? halves : WGPUTextureFormat_RGBA8Unorm;
    wk_graph_keep(graph, wk_admit(finish->guests,
                                  (wk_offer){WICK_STAGE_PICTURE, picture, WK_PICTURE, format}));
}
