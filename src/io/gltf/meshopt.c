/* Buffer views under EXT_meshopt_compression and KHR_meshopt_compression. */
#include "io/gltf/reader.h"

#include <meshoptimizer.h>

enum {
    ATTRIBUTES,
    TRIANGLES,
    INDICES
};
enum {
    NONE,
    OCTAHEDRAL,
    QUATERNION,
    EXPONENTIAL,
    COLOR
};

typedef int decoder(void *out, size_t count, size_t stride, const unsigned char *data, size_t size);
typedef void unfilter(void *data, size_t count, size_t stride);

/* meshoptimizer asserts these instead of checking them. */
static const char *find_fault(int mode, int filter, size_t count, size_t stride) {
    if (mode == ATTRIBUTES && stride % 4 != 0)
        return "attributes need a byteStride that is a multiple of 4";
    if (mode != ATTRIBUTES && stride != 2 && stride != 4)
        return "indices need a byteStride of 2 or 4";
    if (mode != ATTRIBUTES && filter != NONE)
        return "indices cannot have a filter";
    if (mode == TRIANGLES && count % 3 != 0)
        return "triangles need a count that is a multiple of 3";
    if ((filter == OCTAHEDRAL || filter == COLOR) && stride != 4 && stride != 8)
        return "this filter needs a byteStride of 4 or 8";
    if (filter == QUATERNION && stride != 8)
        return "this filter needs a byteStride of 8";
    return NULL;
}

wk_bytes wk_gltf_unpack(wk_gltf *gltf, wk_node compression, wk_bytes packed) {
    static decoder *const decoders[] = {meshopt_decodeVertexBuffer, meshopt_decodeIndexBuffer,
                                        meshopt_decodeIndexSequence};
    static unfilter *const filters[] = {NULL, meshopt_decodeFilterOct, meshopt_decodeFilterQuat,
                                        meshopt_decodeFilterExp, meshopt_decodeFilterColor};
    int mode = wk_choice(wk_required(wk_member(compression, "mode")),
                         WK_NAMES("ATTRIBUTES", "TRIANGLES", "INDICES"), ATTRIBUTES);
    int filter =
        wk_choice(wk_member(compression, "filter"),
                  WK_NAMES("NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"), NONE);
    size_t count =
        (size_t)wk_integer(wk_required(wk_member(compression, "count")), WK_GLTF_SIZES, 0);
    size_t stride = (size_t)wk_integer(wk_required(wk_member(compression, "byteStride")),
                                       (wk_range){2, 256}, 4);
    const char *fault = find_fault(mode, filter, count, stride);
    if (fault)
        wk_reject(compression, "%s", fault);

    uint8_t *data = wk_gltf_allocate(gltf, compression, count, stride);
    if (!data)
        return (wk_bytes){0};
    if (decoders[mode](data, count, stride, packed.data, packed.size) != 0)
        wk_reject(compression, "the compressed data is damaged or cut off");
    else if (filter != NONE)
        filters[filter](data, count, stride);
    return (wk_bytes){data, count * stride};
}
