#include "player/store.h"

#include <string.h>

#include "base/numbers.h"

static void release_side(wk_gpu *gpu, wk_side *side) {
    for (size_t i = 0; i < side->parts.count; i++)
        wk_storage_release(gpu, &side->parts.items[i]);
    wk_free(&gpu->allocator, side->parts.items);
    wk_storage_release(gpu, &side->whole);
    *side = (wk_side){0};
}

static wick_status fill_side(wk_gpu *gpu, const char *name, const wk_form *form, wk_side *side,
                             wick_error *err) {
    if (form->format == WGPUTextureFormat_Undefined)
        return wk_buffer_create(gpu, name, form->bytes, WK_SHADER_BUFFER, &side->whole, err);

    uint32_t levels = form->has_levels ? wk_level_count(form->width, form->height) : 1;
    side->whole = (wk_storage){.format = form->format,
                               .width = form->width,
                               .height = form->height,
                               .is_cube = form->is_cube};
    WGPUTextureUsage usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_StorageBinding |
                             WGPUTextureUsage_CopyDst;
    WK_TRY(wk_texture_create_as(gpu, name, levels, usage, &side->whole, err));
    uint32_t count = wk_face_count(&side->whole) * levels;
    if (!WK_RESERVE(&gpu->allocator, &side->parts, count))
        return wk_out_of_memory(err);
    for (uint32_t i = 0; i < count; i++)
        WK_TRY(wk_texture_part(gpu, &side->whole, i / levels, i % levels,
                               &side->parts.items[side->parts.count++], err));
    return WICK_OK;
}

static wick_status make_side(wk_gpu *gpu, const char *name, const wk_form *form, wk_side *side,
                             wick_error *err) {
    wick_status status = fill_side(gpu, name, form, side, err);
    if (status != WICK_OK)
        release_side(gpu, side);
    return status;
}

wick_status wk_store_add_side(wk_gpu *gpu, wk_held *held, wick_error *err) {
    if (held->sides[1].whole.texture)
        return WICK_OK;
    return make_side(gpu, held->name, &held->form, &held->sides[1], err);
}

void wk_turn_over(wk_held *held) {
    wk_side older = held->sides[0];
    held->sides[0] = held->sides[1];
    held->sides[1] = older;
    held->is_turned = !held->is_turned;
}

wk_held *wk_store_find(const wk_store *store, const char *name, uint32_t owner, bool is_buffer) {
    for (size_t i = 0; i < store->held.count; i++) {
        wk_held *held = &store->held.items[i];
        if (held->owner == owner && (held->sides[0].whole.buffer != NULL) == is_buffer &&
            strcmp(held->name, name) == 0)
            return held;
    }
    return NULL;
}

static bool same_form(const wk_form *a, const wk_form *b) {
    return a->format == b->format && a->width == b->width && a->height == b->height &&
           a->is_cube == b->is_cube && a->has_levels == b->has_levels && a->bytes == b->bytes;
}

static wick_status copy_overlap(wk_gpu *gpu, const wk_storage *from, const wk_storage *to,
                                wick_error *err) {
    WGPUTexelCopyTextureInfo source = {.texture = from->texture, .aspect = WGPUTextureAspect_All};
    WGPUTexelCopyTextureInfo target = {.texture = to->texture, .aspect = WGPUTextureAspect_All};
    WGPUExtent3D size = {WK_MIN(from->width, to->width), WK_MIN(from->height, to->height),
                         wk_face_count(to)};
    WGPUCommandEncoder encoder = wk_gpu_record(gpu);
    wgpuCommandEncoderCopyTextureToTexture(encoder, &source, &target, &size);
    return wk_gpu_submit(gpu, encoder, err);
}

static wick_status reform(wk_gpu *gpu, wk_held *held, const wk_form *form, wick_error *err) {
    wk_side old = held->sides[0];
    wk_side made = {0};
    WK_TRY(make_side(gpu, held->name, form, &made, err));
    release_side(gpu, &held->sides[1]);
    held->sides[0] = made;
    held->form = *form;
    held->is_new = true;
    wick_status status = WICK_OK;
    if (old.whole.texture && old.whole.format == form->format)
        status = copy_overlap(gpu, &old.whole, &made.whole, err);
    release_side(gpu, &old);
    return status;
}

static wk_form sized(const wk_socket *socket, const uint32_t size[2]) {
    wk_form form = socket->form;
    uint64_t pixels = (uint64_t)size[0] * size[1];
    if (socket->kind == WK_SOCKET_BUFFER) {
        bool overflows = form.pixel_bytes > (UINT64_MAX - form.bytes) / pixels;
        form.bytes = overflows ? UINT64_MAX : form.bytes + form.pixel_bytes * pixels;
    } else if (form.width == 0) {
        form.width = size[0];
        form.height = size[1];
    }
    return form;
}

wick_status wk_store_prepare(wk_gpu *gpu, wk_store *store, const wk_socket *socket, uint32_t owner,
                             const uint32_t size[2], wick_error *err) {
    wk_form form = sized(socket, size);
    wk_held *held = wk_store_find(store, socket->name, owner, socket->kind == WK_SOCKET_BUFFER);
    if (held && held->last_frame == store->frame && !same_form(&held->form, &form))
        return wk_break_rule(err, WICK_RULE_SHADER,
                             "%s:%u: an earlier pass gives '%s' another size or format",
                             socket->file, (unsigned)socket->line, socket->name);
    if (held) {
        held->last_frame = store->frame;
        return same_form(&held->form, &form) ? WICK_OK : reform(gpu, held, &form, err);
    }

    if (store->held.count == WK_MAX_HELD)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "a canvas's passes may keep %d textures and buffers at most",
                             WK_MAX_HELD);
    if (!WK_RESERVE(&gpu->allocator, &store->held, 1))
        return wk_out_of_memory(err);
    wk_held added = {.name = socket->name, .owner = owner, .last_frame = store->frame};
    WK_TRY(reform(gpu, &added, &form, err));
    store->held.items[store->held.count++] = added;
    return WICK_OK;
}

wick_status wk_store_open(wk_gpu *gpu, wk_store *store, wick_error *err) {
    const WGPUTextureFormat format = WGPUTextureFormat_RGBA8Unorm;
    store->frame++;
    if (!store->zero.texture)
        WK_TRY(wk_mipmaps_create(gpu, "zero", format, 1, 1, 1, &store->zero, err));
    if (store->black.texture)
        return WICK_OK;
    WK_TRY(wk_mipmaps_create(gpu, "black", format, 1, 1, 1, &store->black, err));
    return wk_texture_write(gpu, &store->black, 0, (uint8_t[]){0, 0, 0, UINT8_MAX}, err);
}

void wk_store_drop(wk_gpu *gpu, wk_store *store, size_t index) {
    for (int side = 0; side < 2; side++)
        release_side(gpu, &store->held.items[index].sides[side]);
    store->held.items[index] = store->held.items[--store->held.count];
}

void wk_store_release(wk_gpu *gpu, wk_store *store) {
    while (store->held.count > 0)
        wk_store_drop(gpu, store, 0);
    wk_free(&gpu->allocator, store->held.items);
    wk_storage_release(gpu, &store->black);
    wk_storage_release(gpu, &store->zero);
}
