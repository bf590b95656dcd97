#include "raster2d/images.h"

#include "raster2d/halvings.h"

wick_status wk_images_reserve(wk_gpu *gpu, wk_images *images, uint32_t count, uint32_t *first,
                              wick_error *err) {
    if (!WK_RESERVE(&gpu->allocator, &images->ranges, 1))
        return wk_out_of_memory(err);
    wk_block block;
    WK_TRY(wk_heap_take(gpu, &images->texels, "images", count, &block, err));
    images->ranges.items[images->ranges.count++] = (wk_texel_range){.block = block};
    *first = block.first;
    return WICK_OK;
}

wick_status wk_images_write(wk_gpu *gpu, const wk_images *images, uint32_t first,
                            const void *texels, size_t count, wick_error *err) {
    return wk_heap_write(gpu, &images->texels, first, texels, count, err);
}

static wick_status upload(wk_gpu *gpu, const wk_images *images, wk_image_level image,
                          uint32_t start, wick_error *err) {
    uint32_t own = image.width * image.height;
    size_t halvings = wk_count_halved_texels(image);
    uint32_t mark_words = (uint32_t)wk_count_mark_words(image);
    uint32_t *marks = wk_allocate(&gpu->allocator, (mark_words + halvings) * sizeof *marks);
    if (!marks)
        return wk_out_of_memory(err);
    wk_make_marks(gpu, image, marks + mark_words);
    wk_make_halvings(gpu, image, (uint8_t *)(marks + mark_words));
    wick_status status = wk_images_write(gpu, images, start - mark_words, marks, mark_words, err);
    if (status == WICK_OK)
        status = wk_images_write(gpu, images, start, image.pixels, own, err);
    if (status == WICK_OK)
        status = wk_images_write(gpu, images, start + own, marks + mark_words, halvings, err);
    wk_free(&gpu->allocator, marks);
    return status;
}

/* Places an image as if its range started at `first`, and returns that range's length. */
static uint32_t lay_out(wk_image *image, uint32_t first, bool has_radiance) {
    wk_image_level whole = {NULL, image->width, image->height};
    uint32_t mark_words = (uint32_t)wk_count_mark_words(whole);
    uint32_t chain = whole.width * whole.height + (uint32_t)wk_count_halved_texels(whole);
    image->first_texel = first + mark_words;
    image->first_radiance = has_radiance ? image->first_texel + chain : 0;
    return mark_words + chain * (has_radiance ? 2 : 1);
}

wick_status wk_images_place(wk_gpu *gpu, wk_images *images, wk_image *image, bool has_radiance,
                            wick_error *err) {
    uint32_t first = 0;
    WK_TRY(wk_images_reserve(gpu, images, lay_out(image, 0, has_radiance), &first, err));
    lay_out(image, first, has_radiance);
    return WICK_OK;
}

wick_status wk_images_place_scratch(wk_gpu *gpu, wk_images *images, wk_image *image,
                                    wick_error *err) {
    uint32_t count = lay_out(image, 0, true);
    if (count > images->scratch.count) {
        wk_heap_give_back(&images->texels, images->scratch);
        WK_TRY(
            wk_heap_take(gpu, &images->texels, "images", count + count / 4, &images->scratch, err));
    }
    lay_out(image, images->scratch.first, true);
    return WICK_OK;
}

wick_status wk_images_add(wk_gpu *gpu, wk_images *images, const wick_image_desc *desc,
                          wk_image *out, wick_error *err) {
    *out = (wk_image){.width = desc->width, .height = desc->height, .filter = desc->filter};
    WK_TRY(wk_images_place(gpu, images, out, false, err));
    wk_image_level image = {desc->pixels, desc->width, desc->height};
    wick_status status = upload(gpu, images, image, out->first_texel, err);
    if (status != WICK_OK)
        wk_images_retire(images, out->first_texel);
    return status;
}

void wk_images_retire(wk_images *images, uint32_t texel) {
    for (size_t i = 0; i < images->ranges.count; i++) {
        wk_texel_range *range = &images->ranges.items[i];
        if (texel - range->block.first < range->block.count)
            range->is_retired = true;
    }
}

void wk_images_reclaim(wk_images *images) {
    size_t count = 0;
    for (size_t i = 0; i < images->ranges.count; i++) {
        if (images->ranges.items[i].is_retired)
            wk_heap_give_back(&images->texels, images->ranges.items[i].block);
        else
            images->ranges.items[count++] = images->ranges.items[i];
    }
    images->reclaimed += images->ranges.count - count;
    images->ranges.count = count;
}

void wk_images_release(wk_gpu *gpu, wk_images *images) {
    wk_heap_release(gpu, &images->texels);
    wk_free(&gpu->allocator, images->ranges.items);
}
