/* Accessors as plain arrays. One that the file already holds in that form is not copied. */
#include "io/gltf/reader.h"

typedef struct usage {
    const char *type;
    size_t width;
    float low, high;
    bool is_fraction; /* Integers are normalised, whether or not the file says so. */
    bool is_mended;   /* Exporters leave bad numbers here, and they do no harm. */
} usage;

#define ANY -WICK_MAX_EXTENT, WICK_MAX_EXTENT

static const usage usages[WK_GLTF_USE_COUNT] = {
    [WK_GLTF_INDICES] = {"SCALAR", 1, ANY, false, false},
    [WK_GLTF_VECTORS] = {"VEC3", 3, ANY, false, false},
    [WK_GLTF_NORMALS] = {"VEC3", 3, ANY, true, true},
    [WK_GLTF_TANGENTS] = {"VEC4", 4, ANY, true, true},
    [WK_GLTF_UVS] = {"VEC2", 2, ANY, false, true},
    [WK_GLTF_COLORS] = {"VEC4", 4, 0, 1, true, true},
    [WK_GLTF_JOINTS] = {"VEC4", 4, 0, UINT16_MAX, false, true},
    [WK_GLTF_INFLUENCES] = {"VEC4", 4, 0, WICK_MAX_EXTENT, true, true},
    [WK_GLTF_ROTATIONS] = {"VEC4", 4, ANY, true, false},
    [WK_GLTF_MATRICES] = {"MAT4", 16, ANY, false, false},
    [WK_GLTF_TIMES] = {"SCALAR", 1, ANY, false, false},
    [WK_GLTF_WEIGHTS] = {"SCALAR", 1, ANY, true, false},
};

typedef struct accessor {
    wk_node item;
    wk_gltf_array array;
    wk_gltf_use use; /* That the array was made for. */
} accessor;

size_t wk_gltf_width(wk_gltf_use use) {
    return usages[use].width;
}

static int read_type(wk_node owner, bool is_index) {
    wk_node node = wk_required(wk_member(owner, "componentType"));
    int type = (int)wk_integer(node, WK_IDS, WK_GLTF_UINT8);
    if (is_index && type != WK_GLTF_UINT8 && type != WK_GLTF_UINT16 && type != WK_GLTF_UINT32)
        wk_reject_type(node, "an unsigned type for indices: 5121, 5123 or 5125");
    else if (type < WK_GLTF_INT8 || type > WK_GLTF_FLOAT || type == WK_GLTF_INT32)
        wk_reject_type(node, "5120, 5121, 5122, 5123, 5125 or 5126");
    return wk_reading(node) ? type : WK_GLTF_UINT8;
}

/* All but where the elements lie. */
static wk_gltf_elements read_form(wk_node item, wk_node index, wk_gltf_use use) {
    wk_gltf_elements form = {.width = usages[use].width};
    const char *shape = wk_string(wk_required(wk_member(item, "type")), "");
    if (use == WK_GLTF_COLORS && strcmp(shape, "VEC3") == 0)
        form.width = 3;
    else if (strcmp(shape, usages[use].type) != 0)
        wk_reject(index, "expected an accessor of type %s, but accessors[%zu] is %.20s",
                  usages[use].type, item.index, shape);
    form.type = read_type(item, use == WK_GLTF_INDICES);
    form.count = (size_t)wk_integer(wk_required(wk_member(item, "count")), WK_GLTF_SIZES, 0);
    form.is_normalized = wk_bool(wk_member(item, "normalized"), false) || usages[use].is_fraction;
    return form;
}

/* `owner` has a view and an offset. */
static bool locate(wk_gltf *gltf, wk_node owner, wk_gltf_elements *elements) {
    wk_node index = wk_member(owner, "bufferView");
    wk_bytes view = wk_gltf_view(gltf, index);
    wk_node stride = wk_member(wk_gltf_follow(gltf, WK_GLTF_VIEWS, index), "byteStride");
    size_t size = elements->width * wk_gltf_type_size(elements->type);
    size_t given = (size_t)wk_integer(stride, (wk_range){0, UINT16_MAX}, 0);
    if (given > 0 && given < size)
        wk_reject(owner, "its elements take %zu bytes, but its view's byteStride is %zu", size,
                  given);
    elements->stride = given > 0 ? given : size;

    uint64_t offset = (uint64_t)wk_integer(wk_member(owner, "byteOffset"), WK_GLTF_SIZES, 0);
    uint64_t end = offset;
    if (elements->count > 0)
        end += (uint64_t)(elements->count - 1) * elements->stride + size;
    if (end > view.size)
        wk_reject(owner, "its %zu elements end at byte %llu of a view of %zu", elements->count,
                  (unsigned long long)end, view.size);
    if (wk_reading(owner))
        elements->bytes = view.data + offset;
    return wk_reading(owner);
}

static void convert(wk_gltf_elements from, wk_gltf_use use, void *out) {
    if (use == WK_GLTF_INDICES)
        wk_gltf_to_indices(from, out);
    else
        wk_gltf_to_floats(from, out, usages[use].width);
}

static void apply_sparse(wk_gltf *gltf, wk_node sparse, wk_gltf_elements form, wk_gltf_use use,
                         float *out) {
    wk_node indices = wk_required(wk_member(sparse, "indices"));
    wk_gltf_elements places = {.width = 1, .type = read_type(indices, true)};
    wk_gltf_elements values = form;
    places.count = values.count = (size_t)wk_integer(wk_required(wk_member(sparse, "count")),
                                                     (wk_range){0, (double)form.count}, 0);
    if (!locate(gltf, indices, &places) ||
        !locate(gltf, wk_required(wk_member(sparse, "values")), &values))
        return;

    size_t count = places.count;
    places.count = values.count = 1;
    for (size_t i = 0; i < count; i++) {
        uint32_t place = 0;
        wk_gltf_to_indices(places, &place);
        if (place >= form.count) {
            wk_reject(indices, "index %zu is %u, but the accessor has %zu elements", i, place,
                      form.count);
            return;
        }
        convert(values, use, out + place * usages[use].width);
        places.bytes += places.stride;
        values.bytes += values.stride;
    }
}

/* The position of the first number that is out of range, or else the count. */
static size_t find_bad(const float *numbers, size_t count, wk_gltf_use use) {
    if (use == WK_GLTF_INDICES)
        return count;
    float low = usages[use].low;
    float high = usages[use].high;
    size_t i = 0;
    while (i < count && numbers[i] >= low && numbers[i] <= high)
        i++;
    return i;
}

static void mend(wk_node item, wk_gltf_use use, float *numbers, size_t count) {
    const usage *rules = &usages[use];
    size_t bad = find_bad(numbers, count, use);
    if (bad < count && !rules->is_mended)
        wk_reject(item, "element %zu holds %g; the limits are %g and %g", bad / rules->width,
                  numbers[bad], rules->low, rules->high);
    for (size_t i = bad; i < count; i++)
        numbers[i] =
            isfinite(numbers[i]) ? (float)wk_clamp(numbers[i], rules->low, rules->high) : 0;
}

static bool is_plain(wk_gltf_elements elements, wk_gltf_use use) {
    size_t width = usages[use].width;
    return elements.bytes && (uintptr_t)elements.bytes % sizeof(float) == 0 &&
           elements.type == (use == WK_GLTF_INDICES ? WK_GLTF_UINT32 : WK_GLTF_FLOAT) &&
           elements.width == width && elements.stride == width * sizeof(float) &&
           find_bad((const void *)elements.bytes, elements.count * width, use) ==
               elements.count * width;
}

/* Elements with no bytes are zeros. */
static wk_gltf_array make_array(wk_gltf *gltf, wk_node item, wk_gltf_elements elements,
                                wk_gltf_use use) {
    size_t width = usages[use].width;
    uint64_t numbers = (uint64_t)elements.count * width;
    wk_node sparse = wk_member(item, "sparse");
    if (wk_reading(item) && !sparse.value && is_plain(elements, use) &&
        wk_gltf_spend(gltf, item, numbers * sizeof(float)))
        return (wk_gltf_array){elements.bytes, elements.count};

    float *out = wk_gltf_allocate(gltf, item, numbers, sizeof(float));
    if (!out)
        return (wk_gltf_array){0};
    for (size_t i = 0; elements.width < width && i < elements.count; i++)
        out[i * width + 3] = 1; /* A colour's alpha. */
    if (elements.bytes)
        convert(elements, use, out);
    if (sparse.value)
        apply_sparse(gltf, sparse, elements, use, out);
    mend(item, use, out, (size_t)numbers);
    return wk_reading(item) ? (wk_gltf_array){out, elements.count} : (wk_gltf_array){0};
}

static void check_order(wk_node item, wk_gltf_array array) {
    const float *times = array.items;
    for (size_t i = 1; i < array.count && wk_reading(item); i++)
        if (times[i] < times[i - 1])
            wk_reject(item, "times must not go back, but element %zu is %g, after %g", i, times[i],
                      times[i - 1]);
}

static void make_accessor(wk_gltf *gltf, wk_node item, void *out) {
    (void)gltf;
    *(accessor *)out = (accessor){.item = item, .use = WK_GLTF_USE_COUNT};
}

wk_gltf_array wk_gltf_read(wk_gltf *gltf, wk_node index, wk_gltf_use use) {
    accessor *known = wk_gltf_get(gltf, WK_GLTF_ACCESSORS, index, sizeof *known, make_accessor);
    if (known && known->use != use) {
        wk_gltf_elements elements = read_form(known->item, index, use);
        if (wk_member(known->item, "bufferView").value)
            locate(gltf, known->item, &elements);
        known->array = make_array(gltf, known->item, elements, use);
        known->use = use;
        if (use == WK_GLTF_TIMES)
            check_order(known->item, known->array);
    }
    return known && wk_reading(index) ? known->array : (wk_gltf_array){0};
}

wk_gltf_array wk_gltf_read_from(wk_gltf *gltf, wk_node index, wk_gltf_use use,
                                wk_gltf_elements elements) {
    wk_node item = wk_gltf_follow(gltf, WK_GLTF_ACCESSORS, index);
    wk_gltf_elements form = read_form(item, index, use);
    if (elements.width < form.width)
        wk_reject(index, "expected %zu components, but the Draco data has %zu", form.width,
                  elements.width);
    elements.width = form.width;
    elements.is_normalized = form.is_normalized;
    return make_array(gltf, item, elements, use);
}
