/* Images. Each is measured when it is first used, and then all are decoded side by side. */
#include "base/parallel.h"
#include "io/gltf/reader.h"
#include "io/image.h"

#include <stdlib.h>

#define PNG_SIGNATURE 8
#define PNG_CHUNK_FRAME 12 /* A length, a name and a checksum. */

typedef struct wk_gltf_image {
    wk_node item;
    struct wk_gltf_image *original; /* Itself, or an earlier one of the same file or view. */
    wk_text name;
    wk_bytes file;
    wk_pixels pixels;
    wick_error error;
    wk_gltf_texture as_color, as_data;
} wk_gltf_image;

/* glTF says to ignore what an image says of its colour space, but libpng would convert it. */
static wk_bytes drop_color_space(wk_gltf *gltf, wk_node item, wk_bytes file) {
    if (file.size < PNG_SIGNATURE || memcmp(file.data, "\x89PNG", 4) != 0)
        return file;
    bool is_copy = false;
    for (uint64_t at = PNG_SIGNATURE; at + PNG_CHUNK_FRAME <= file.size;) {
        const uint8_t *chunk = file.data + at;
        char name[5] = {0};
        memcpy(name, chunk + 4, 4);
        if (wk_find_name(WK_NAMES("gAMA", "iCCP", "cICP"), name) >= 0) {
            uint8_t *copy = is_copy ? file.data : wk_gltf_allocate(gltf, item, file.size, 1);
            if (!copy)
                break;
            if (!is_copy)
                file.data = memcpy(copy, file.data, file.size);
            is_copy = true;
            copy[at + 5] = 'x'; /* libpng skips an unknown chunk, even with a wrong checksum. */
        }
        at += PNG_CHUNK_FRAME +
              ((uint64_t)chunk[0] << 24 | chunk[1] << 16 | chunk[2] << 8 | chunk[3]);
    }
    return file;
}

static wk_gltf_image *find_original(wk_gltf *gltf, wk_node item, wk_node view, const char *path) {
    size_t index = item.index;
    char *key = wk_format("%lld %s", (long long)wk_integer(view, WK_IDS, -1), path ? path : "");
    if (wk_check_memory(&gltf->loader, key != NULL) && (view.value || path))
        wk_look_up(&gltf->loader, gltf->loader.image_indices, key, &index);
    free(key);
    return gltf->made[WK_GLTF_IMAGES][index];
}

static void make_image(wk_gltf *gltf, wk_node item, void *out) {
    wk_gltf_image *image = out;
    wk_node view = wk_member(item, "bufferView");
    wk_node uri = wk_member(item, "uri");
    const char *path = view.value ? NULL : wk_gltf_path(uri);
    image->original = find_original(gltf, item, view, path);
    if (image->original != image)
        return;
    wk_bytes file = view.value ? wk_gltf_view(gltf, view) : wk_gltf_read_uri(gltf, uri);
    wk_append(&image->name, "%.200s", path ? path : "embedded");
    if (!wk_gltf_spend(gltf, item, view.value ? file.size : 0))
        return;
    image->item = item;
    image->file = drop_color_space(gltf, item, file);
    if (wk_measure_image(image->name.chars, image->file, &image->pixels, &image->error))
        wk_blame(item, &image->error);
    gltf->pixel_count += (uint64_t)image->pixels.width * image->pixels.height;
    if (gltf->pixel_count > WICK_MAX_MODEL_PIXELS)
        wk_reject(item, "the image is %ux%u pixels; the limit is %d for all of a model's images",
                  image->pixels.width, image->pixels.height, WICK_MAX_MODEL_PIXELS);
    WK_GLTF_PUSH(gltf, &gltf->images, image);
}

const wk_gltf_texture *wk_gltf_use_image(wk_gltf *gltf, wk_node index, bool is_data) {
    wk_gltf_image *image = wk_gltf_get(gltf, WK_GLTF_IMAGES, index, sizeof *image, make_image);
    if (!image)
        return NULL;
    image = image->original;
    wk_gltf_texture *texture = is_data ? &image->as_data : &image->as_color;
    if (texture->desc.width > 0)
        return texture;
    texture->desc = (wick_texture_desc){
        .width = image->pixels.width, .height = image->pixels.height, .is_data = is_data};
    if (gltf->data->textures.count == WICK_MAX_TEXTURES)
        wk_reject(image->item, "the scene uses more than %d textures", WICK_MAX_TEXTURES);
    WK_GLTF_PUSH(gltf, &gltf->data->textures, texture);
    return texture;
}

static int larger_first(const void *left, const void *right) {
    const wk_gltf_image *a = *(wk_gltf_image *const *)left;
    const wk_gltf_image *b = *(wk_gltf_image *const *)right;
    if (a->file.size != b->file.size)
        return a->file.size > b->file.size ? -1 : 1;
    return a->item.index < b->item.index ? -1 : a->item.index > b->item.index;
}

static void decode(void *images, size_t index) {
    wk_gltf_image *image = ((wk_gltf_image **)images)[index];
    wk_decode_image_bytes(image->name.chars, image->file, SIZE_MAX, &image->pixels, &image->error);
}

void wk_gltf_decode_images(wk_gltf *gltf) {
    if (!wk_ok(&gltf->loader) || gltf->images.count == 0)
        return;
    qsort(gltf->images.items, gltf->images.count, sizeof(wk_gltf_image *), larger_first);
    wk_in_parallel(wk_count_cores(), gltf->images.count, decode, gltf->images.items);
    for (size_t i = 0; i < gltf->images.count; i++) {
        wk_gltf_image *image = gltf->images.items[i];
        if (image->error.status != WICK_OK)
            wk_blame(image->item, &image->error);
        image->as_color.desc.pixels = wk_gltf_keep(gltf, image->pixels.rgba);
        image->as_data.desc.pixels = image->as_color.desc.pixels;
    }
}
