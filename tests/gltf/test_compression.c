/* Draco and meshopt. */
#include "builder.h"
#include "encode.h"
#include "io/text.h"

#include <meshoptimizer.h>

#define DRACO_MESH(ids)                                                                            \
    SHOW("'attributes':{'POSITION':0,'COLOR_0':1},'extensions':{'KHR_draco_mesh_compression':{"    \
         "'bufferView':0,'attributes':{" ids "}}}")
#define DRACO_SQUARE DRACO_MESH("'POSITION':0,'COLOR_0':1")

static void start_draco(const uint8_t *bytes, size_t size) {
    start_file();
    add_view(bytes, size, "");
    add_accessor("'type':'VEC3','componentType':5126,'count':4");
    add_accessor("'type':'VEC3','componentType':5121,'count':4,'normalized':true");
}

static void decodes_draco(void **state) {
    (void)state;
    for (int is_sequential = 0; is_sequential < 2; is_sequential++) {
        uint8_t bytes[512];
        start_draco(bytes, encode_draco_square(is_sequential, bytes, sizeof bytes));
        const wick_model *model = LOAD(DRACO_SQUARE);
        assert_int_equal(model->triangle_count, 2);
        for (size_t i = 0; i < 6; i += 3) {
            wick_vec3 first = corner_of(model, 0, i);
            assert_vec3(wk_cross(wk_subtract(corner_of(model, 0, i + 1), first),
                                 wk_subtract(corner_of(model, 0, i + 2), first)),
                        0, 0, 4);
        }
        assert_memory_equal(mesh_of(model, 0)->colors + 12, ((float[]){1, 0.2f, 0, 1}), 16);
    }
}

static void refuses_bad_draco(void **state) {
    (void)state;
    uint8_t bytes[512];
    size_t size = encode_draco_square(true, bytes, sizeof bytes);
    start_draco(bytes, size);
    REFUSE("attributes.COLOR_0: the Draco data has no attribute 7",
           DRACO_MESH("'POSITION':0,'COLOR_0':7"));
    for (size_t length = 0; length < size; length += 7) {
        start_draco(bytes, length);
        REFUSE("KHR_draco_mesh_compression: cannot decode the Draco data", DRACO_SQUARE);
    }
    /* The count of vertices follows the header and the count of triangles. */
    memcpy(bytes + 12, (uint8_t[]){0xFF, 0xFF, 0xFF, 0xFF, 0x07}, 5);
    start_draco(bytes, size);
    REFUSE("KHR_draco_mesh_compression: the model would take over 256 MiB", DRACO_SQUARE);
}

static int add_attributes(const void *data, size_t count, size_t stride, const char *filter) {
    uint8_t bytes[1024];
    /* Only the later extension has the colour filter, and the later format. */
    bool is_later = strcmp(filter, "COLOR") == 0;
    size_t size =
        meshopt_encodeVertexBufferLevel(bytes, sizeof bytes, data, count, stride, 2, is_later);
    wk_text settings = {0};
    wk_append(&settings, "'mode':'ATTRIBUTES','count':%zu,'filter':'%s'", count, filter);
    return add_meshopt_view(is_later ? "KHR" : "EXT", bytes, size, stride, settings.chars);
}

static void decodes_meshopt(void **state) {
    (void)state;
    static const float positions[] = {0, 0, 0, 1.5f, 0, 0, 0, 2.5f, 0};
    static const float normals[] = {0, 0, 1, 0, 0.6f, 0, -0.8f, 0, 0, 1, 0, 0};
    static const float colors[] = {1, 0, 0, 1, 0.2f, 0.4f, 0.6f, 1, 0, 0, 0, 1};
    static const float turn[] = {0, 0, 0.7071068f, 0.7071068f};
    uint32_t packed[64];
    start_file();
    meshopt_encodeFilterExp(packed, 3, 12, 16, positions, meshopt_EncodeExpSeparate);
    add_attributes(packed, 3, 12, "EXPONENTIAL");
    meshopt_encodeFilterOct(packed, 3, 8, 16, normals);
    add_attributes(packed, 3, 8, "OCTAHEDRAL");
    meshopt_encodeFilterColor(packed, 3, 8, 16, colors);
    add_attributes(packed, 3, 8, "COLOR");
    meshopt_encodeFilterQuat(packed, 1, 8, 16, turn);
    add_attributes(packed, 1, 8, "QUATERNION");
    uint8_t bytes[128];
    add_meshopt_view("EXT", bytes, meshopt_encodeIndexBuffer(bytes, 128, (unsigned[]){0, 1, 2}, 3),
                     2, "'mode':'TRIANGLES','count':3");
    add_meshopt_view("KHR", bytes,
                     meshopt_encodeIndexSequence(bytes, 128, (unsigned[]){2, 1, 0}, 3), 4,
                     "'mode':'INDICES','count':3");
    add_accessor("'bufferView':0,'count':3,'type':'VEC3','componentType':5126");
    add_accessor("'bufferView':1,'count':3,'type':'VEC3','componentType':5122,'normalized':true");
    add_accessor("'bufferView':2,'count':3,'type':'VEC4','componentType':5123,'normalized':true");
    add_accessor("'bufferView':3,'count':1,'type':'VEC4','componentType':5122,'normalized':true");
    add_accessor("'bufferView':4,'count':3,'type':'SCALAR','componentType':5123");
    add_accessor("'bufferView':5,'count':3,'type':'SCALAR','componentType':5125");
    const wick_model *model =
        LOAD(SCENE ",'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{"
                   "'ROTATION':3}}}}]," MESH("'attributes':{'POSITION':0,'NORMAL':1,'COLOR_0':2},"
                                             "'indices':4},{" POSITIONS ",'indices':5"));
    assert_vec3(corner_of(model, 0, 1), 0, 1.5f, 0);
    assert_vec3(corner_of(model, 1, 0), -2.5f, 0, 0);
    assert_vec3(mesh_of(model, 0)->normals[1], 0.6f, 0, -0.8f);
    assert_near(mesh_of(model, 0)->colors[5], 0.4f);
}

static void refuses_bad_meshopt(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {"'mode':'ATTRIBUTES','count':3,'byteStride':12", "the compressed data is damaged"},
        {"'mode':'ATTRIBUTES','count':3,'byteStride':6", "a multiple of 4"},
        {"'mode':'ATTRIBUTES','count':3,'byteStride':260", "byteStride: 260 is out of range"},
        {"'mode':'ATTRIBUTES','count':4e9,'byteStride':256", "would take over 256 MiB"},
        {"'mode':'ATTRIBUTES','count':3,'byteStride':12,'filter':'OCTAHEDRAL'", "of 4 or 8"},
        {"'mode':'ATTRIBUTES','count':3,'byteStride':4,'filter':'QUATERNION'", "byteStride of 8"},
        {"'mode':'TRIANGLES','count':4,'byteStride':2", "a multiple of 3"},
        {"'mode':'INDICES','count':4,'byteStride':8", "of 2 or 4"},
        {"'mode':'INDICES','count':4,'byteStride':2,'filter':'EXPONENTIAL'",
         "cannot have a filter"}};
    for (size_t i = 0; i < WK_COUNT(faults); i++) {
        start_file();
        add_meshopt_view("EXT", "junk", 4, 12, faults[i][0]);
        add_accessor("'bufferView':0,'count':3,'type':'VEC3','componentType':5126");
        REFUSE(faults[i][1], SHOW(POSITIONS));
        assert_model_refused("a.glb", "bufferViews[0].extensions.EXT_meshopt_compression");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_draco),
        cmocka_unit_test(refuses_bad_draco),
        cmocka_unit_test(decodes_meshopt),
        cmocka_unit_test(refuses_bad_meshopt),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
