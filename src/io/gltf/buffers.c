/* Buffers, and views of them. */
#include "io/gltf/reader.h"

static void make_buffer(wk_gltf *gltf, wk_node item, void *out) {
    wk_node uri = wk_member(item, "uri");
    bool is_own = !uri.value && item.index == 0 && gltf->binary.data;
    wk_bytes bytes = is_own ? gltf->binary : wk_gltf_read_uri(gltf, uri);
    size_t length =
        (size_t)wk_integer(wk_required(wk_member(item, "byteLength")), WK_GLTF_SIZES, 0);
    if (bytes.size < length) {
        const char *name = wk_gltf_path(uri);
        wk_reject(item, "%.200s is cut off after %zu of its %zu bytes", name ? name : "the data",
                  bytes.size, length);
    }
    *(wk_bytes *)out = bytes;
}

/* `range` has a buffer, an offset and a length. */
static wk_bytes read_range(wk_gltf *gltf, wk_node range) {
    int64_t offset = wk_integer(wk_member(range, "byteOffset"), WK_GLTF_SIZES, 0);
    int64_t length = wk_integer(wk_required(wk_member(range, "byteLength")), WK_GLTF_SIZES, 0);
    const wk_bytes *buffer =
        wk_gltf_get(gltf, WK_GLTF_BUFFERS, wk_member(range, "buffer"), sizeof *buffer, make_buffer);
    if (buffer && offset + length <= (int64_t)buffer->size)
        return (wk_bytes){buffer->data + offset, (size_t)length};
    if (buffer)
        wk_reject(range, "it ends at byte %lld of a buffer of %zu", (long long)offset + length,
                  buffer->size);
    return (wk_bytes){0};
}

/* A compressed view's own buffer is a fallback, which need not exist. */
static void make_view(wk_gltf *gltf, wk_node item, void *out) {
    wk_node compression = wk_gltf_extension(item, "KHR_meshopt_compression");
    if (!compression.value)
        compression = wk_gltf_extension(item, "EXT_meshopt_compression");
    *(wk_bytes *)out = compression.value
                           ? wk_gltf_unpack(gltf, compression, read_range(gltf, compression))
                           : read_range(gltf, item);
}

wk_bytes wk_gltf_view(wk_gltf *gltf, wk_node index) {
    const wk_bytes *view = wk_gltf_get(gltf, WK_GLTF_VIEWS, index, sizeof *view, make_view);
    return view ? *view : (wk_bytes){0};
}
