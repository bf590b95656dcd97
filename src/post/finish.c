#include "post/finish.h"

#include "post/blit.h"
#include "post/chores.h"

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
