/* Accessors, primitive modes, sharing and welding. */
#include "builder.h"

#include <stdlib.h>

#define WITH(attributes) SHOW("'attributes':{'POSITION':0," attributes "}")

/* Each vertex's x is its number. */
static void assert_corners(const wick_model *model, const char *expected) {
    const wick_mesh_desc *mesh = mesh_of(model, 0);
    assert_int_equal(mesh->indices ? mesh->index_count : mesh->vertex_count, strlen(expected));
    for (size_t i = 0; expected[i]; i++)
        assert_near(corner_of(model, 0, i).x, expected[i] - '0');
}

static void turns_every_mode_into_a_list(void **state) {
    (void)state;
    static const struct {
        wick_topology topology;
        const char *plain, *indexed;
    } modes[] = {{WICK_POINTS, "01234", "43210"},
                 {WICK_LINES, "0123", "4321"},
                 {WICK_LINES, "0112233440", "4332211004"},
                 {WICK_LINES, "01122334", "43322110"},
                 {WICK_TRIANGLES, "012", "432"},
                 {WICK_TRIANGLES, "012132234", "432312210"},
                 {WICK_TRIANGLES, "120230340", "324214104"}};
    start_file();
    FLOATS("VEC3", 0, 0, 0, 1, 1, 0, 2, 0, 0, 3, 1, 0, 4, 0, 0);
    BYTES("SCALAR", 4, 3, 2, 1, 0);
    SHORTS("SCALAR", 4, 3, 2, 1, 0);
    ADD_LIST("SCALAR", 5125, uint32_t, 4, 3, 2, 1, 0);
    for (int mode = 0; mode < 7; mode++) {
        const wick_model *model = LOAD(SHOW(POSITIONS ",'mode':%d"), mode);
        assert_int_equal(mesh_of(model, 0)->topology, modes[mode].topology);
        assert_int_equal(model->triangle_count, mode < 4 ? 0 : strlen(modes[mode].plain) / 3);
        assert_null(mesh_of(model, 0)->normals);
        assert_corners(model, modes[mode].plain);
        for (int indices = 1; indices <= 3; indices++)
            assert_corners(LOAD(SHOW(POSITIONS ",'mode':%d,'indices':%d"), mode, indices),
                           modes[mode].indexed);
    }
    REFUSE("meshes[0].primitives[0].mode: 7 is out of range", SHOW(POSITIONS ",'mode':7"));
}

static void leaves_out_primitives_that_draw_nothing(void **state) {
    (void)state;
    start_triangle();
    BYTES("SCALAR", 0, 1);
    add_accessor("'type':'VEC3','componentType':5126,'count':0");
    const wick_model *model = LOAD(SHOW("'attributes':{}},{'indices':1," POSITIONS
                                        "},{'attributes':{'POSITION':2}},{" POSITIONS));
    assert_int_equal(model->data->parts.count, 1);
    assert_int_equal(model->warning_count, 1);
}

static void reads_interleaved_and_quantised_attributes(void **state) {
    (void)state;
    const struct {
        int16_t position[4];
        int8_t normal[4];
        uint16_t color[4];
    } vertices[] = {{{-300, 2, 3}, {0, -128, 0}, {65535, 13107, 0, 32768}},
                    {{1, 0, 0}, {127, 0, 0}, {0}},
                    {{0, 32767, -32767}, {0, 0, 127}, {0}}};
    start_file();
    add_view(vertices, sizeof vertices, "'byteStride':20");
#define THREE "'bufferView':0,'count':3,"
    add_accessor(THREE "'type':'VEC3','componentType':5122,'min':[0,0,0],'max':[0,0,0]");
    add_accessor(THREE "'type':'VEC3','componentType':5120,'byteOffset':8,'normalized':true");
    add_accessor(THREE "'type':'VEC4','componentType':5123,'byteOffset':12,'normalized':true");
    add_accessor(THREE "'type':'VEC3','componentType':5122,'normalized':true");
    const wick_model *model = LOAD(WITH("'NORMAL':1,'COLOR_0':2"));
    const wick_mesh_desc *mesh = mesh_of(model, 0);
    assert_vec3(mesh->positions[0], -300, 2, 3);
    assert_vec3(mesh->normals[0], 0, -1, 0);
    assert_vec3(mesh->normals[2], 0, 0, 1);
    assert_near(mesh->colors[1], 0.2f);
    assert_near(mesh->colors[3], 0.5f);
    assert_vec3(model->bounds.low, -300, 0, -32767);
    assert_vec3(corner_of(LOAD(SHOW("'attributes':{'POSITION':3}")), 0, 2), 0, 1, -1);
}

static void reads_floats_that_are_not_aligned(void **state) {
    (void)state;
    uint8_t bytes[37] = {0};
    memcpy(bytes + 1, (float[]){1, 2, 3}, 12);
    start_file();
    add_view(bytes, sizeof bytes, "");
    add_accessor(THREE "'byteOffset':1,'type':'VEC3','componentType':5126");
    assert_vec3(corner_of(LOAD(SHOW(POSITIONS)), 0, 0), 1, 2, 3);
}

static void applies_sparse_values(void **state) {
    (void)state;
#define SPARSE                                                                                     \
    "'type':'VEC3','componentType':5126,'count':%d,'sparse':{'count':2,'indices':{'bufferView':1," \
    "'componentType':5121},'values':{'bufferView':2,'byteOffset':4}}"
    start_triangle();
    BYTES("SCALAR", 0, 2);
    FLOATS("SCALAR", 9, 4, 5, 6, 7, 8, 9);
    int over_view = add_accessor("'bufferView':0," SPARSE, 3);
    int over_zeros = add_accessor(SPARSE, 3);
    int too_short = add_accessor(SPARSE, 2);
    const wick_model *model =
        LOAD(SHOW("'attributes':{'POSITION':%d}},{'attributes':{'POSITION':%d}},{" POSITIONS),
             over_view, over_zeros);
    assert_vec3(corner_of(model, 0, 0), 4, 5, 6);
    assert_vec3(corner_of(model, 0, 1), 1, 0, 0);
    assert_vec3(corner_of(model, 1, 1), 0, 0, 0);
    assert_vec3(corner_of(model, 1, 2), 7, 8, 9);
    assert_vec3(corner_of(model, 2, 0), 0, 0, 0);
    REFUSE("accessors[5].sparse.indices: index 1 is 2, but the accessor has 2 elements",
           SHOW("'attributes':{'POSITION':%d}"), too_short);
}

static void mends_harmless_numbers(void **state) {
    (void)state;
    start_triangle();
    FLOATS("VEC3", NAN, 0, 1, 0, 0, 0, 0, INFINITY, 5);
    FLOATS("VEC3", 1.0001f, -0.1f, NAN, 0, 0, 0, 0.25f, 0, 0);
    const wick_mesh_desc *mesh = mesh_of(LOAD(WITH("'NORMAL':1,'COLOR_0':2")), 0);
    assert_vec3(mesh->normals[0], 0, 0, 1);
    assert_memory_equal(mesh->colors, ((float[]){1, 0, 0, 1, 0, 0, 0, 1, 0.25f, 0, 0, 1}), 48);
    REFUSE("accessors[1]: element 0 holds nan", SHOW("'attributes':{'POSITION':1}"));
}

static void mends_zero_normals(void **state) {
    (void)state;
    start_file();
    FLOATS("VEC3", 0, 0, 0, 0, 0, 2, 2, 0, 0);
    FLOATS("VEC3", 0, 0, 0, 3, 0, 0, 0, NAN, 0);
    add_accessor("'type':'VEC3','componentType':5126,'count':3");
    const wick_mesh_desc *mesh = mesh_of(LOAD(WITH("'NORMAL':1")), 0);
    assert_vec3(mesh->normals[0], 0, 1, 0);
    assert_vec3(mesh->normals[1], 3, 0, 0);
    assert_vec3(mesh->normals[2], 0, 1, 0);
    assert_null(mesh_of(LOAD(WITH("'NORMAL':2")), 0)->normals);
}

static void refuses_what_is_out_of_range(void **state) {
    (void)state;
    start_triangle();
    SHORTS("SCALAR", 0, 1, 3);
    FLOATS("VEC3", 0, 0, 1);
    add_accessor("'bufferView':0,'type':'VEC3','componentType':5126,'count':4");
    add_accessor(THREE "'type':'VEC3','componentType':5126,'byteOffset':4294967295");
    add_accessor(THREE "'type':'VEC3','componentType':5124");
    add_accessor("'bufferView':%d,'type':'VEC3','componentType':5126,'count':3",
                 add_view("four", 4, "'byteStride':4"));
    add_accessor("'bufferView':%d,'type':'VEC3','componentType':5126,'count':3",
                 add_view("four", 4, "'byteLength':99"));
    FLOATS("SCALAR", 0, 1, 2);
    REFUSE("primitives[0].indices: index 2 is 3, but there are 3 vertices",
           SHOW(POSITIONS ",'indices':1"));
    REFUSE("accessors[8].componentType: expected an unsigned type", SHOW(POSITIONS ",'indices':8"));
    static const char *const faults[] = {
        "attributes.NORMAL: expected an accessor of type VEC3, but accessors[1] is SCALAR",
        "attributes.NORMAL: it has 1 elements, but there are 3 positions",
        "accessors[3]: its 4 elements end at byte 48 of a view of 36",
        "accessors[4]: its 3 elements end at byte 4294967331 of a view of 36",
        "accessors[5].componentType: expected 5120",
        "accessors[6]: its elements take 12 bytes, but its view's byteStride is 4",
        "bufferViews[4]: it ends at byte 159 of a buffer of 76"};
    for (size_t i = 0; i < WK_COUNT(faults); i++)
        REFUSE(faults[i], WITH("'NORMAL':%zu"), i + 1);
    REFUSE("attributes.NORMAL: there is no accessors[9]; the file has 9", WITH("'NORMAL':9"));
    REFUSE("material: there is no materials[0]; the file has 0", SHOW(POSITIONS ",'material':0"));
}

static void refuses_counts_that_would_fill_memory(void **state) {
    (void)state;
    start_file();
    add_accessor("'type':'VEC3','componentType':5126,'count':4000000000");
    REFUSE("accessors[0]: the model would take over 256 MiB", SHOW(POSITIONS));
}

static void shares_meshes_and_reads_only_what_is_shown(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model = LOAD(
        SCENE ",'nodes':[{'mesh':0,'children':[1,2]},{'mesh':0},{'mesh':1},{'mesh':2}],"
              "'materials':[{},{'normalTexture':{'index':99}}],'meshes':[{'primitives':[{" POSITIONS
              "}]},{'primitives':[{" POSITIONS ",'material':0}]},{'primitives':[{'material':1,"
              "'attributes':{'POSITION':99}}]}]");
    assert_int_equal(model->triangle_count, 3);
    assert_int_equal(model->data->meshes.count, 1);
    assert_int_equal(model->data->surfaces.count, 2);
}

static void keeps_only_the_vertices_that_a_primitive_uses(void **state) {
    (void)state;
    start_file();
    FLOATS("VEC3", 0, 0, 0, 1, 1, 0, 2, 0, 0, 3, 1, 0, 99, 0, 0);
    BYTES("SCALAR", 3, 1, 2);
    BYTES("SCALAR", 0, 1, 2);
    const wick_model *model =
        LOAD(SHOW("'attributes':{'POSITION':0,'NORMAL':0},'indices':1,'targets'"
                  ":[{'POSITION':0}]},{" POSITIONS ",'indices':2"));
    const wick_mesh_desc *mesh = mesh_of(model, 0);
    assert_corners(model, "312");
    assert_int_equal(mesh->vertex_count, 3);
    assert_memory_equal(mesh->normals, mesh->positions, 36);
    assert_memory_equal(mesh->targets[0].positions, mesh->positions, 36);
    assert_vec3(corner_of(model, 1, 2), 2, 0, 0);
    assert_vec3(model->bounds.high, 3, 1, 0);
}

static void welds_a_large_soup(void **state) {
    (void)state;
    const size_t count = 90000;
    wick_vec3 *soup = calloc(2 * count, sizeof *soup);
    assert_non_null(soup);
    wick_vec3 *normals = soup + count;
    for (size_t i = 0; i < count; i++) {
        size_t vertex = i / 3 + i % 3;
        soup[i] = (wick_vec3){(float)vertex, (float)(vertex % 2), 0};
        normals[i].z = i < count / 2 ? 1 : -1;
    }
    start_file();
    add_packed("VEC3", 5126, soup, count * sizeof *soup);
    add_packed("VEC3", 5126, normals, count * sizeof *soup);
    const wick_mesh_desc *mesh = mesh_of(LOAD(WITH("'NORMAL':1")), 0);
    assert_int_equal(mesh->vertex_count, count / 3 + 4); /* Two are split by their normals. */
    assert_int_equal(mesh->index_count, count);
    for (size_t i = 0; i < count; i++) {
        assert_memory_equal(&mesh->positions[mesh->indices[i]], &soup[i], sizeof *soup);
        assert_near(mesh->normals[mesh->indices[i]].z, normals[i].z);
    }
    free(soup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_every_mode_into_a_list),
        cmocka_unit_test(leaves_out_primitives_that_draw_nothing),
        cmocka_unit_test(reads_interleaved_and_quantised_attributes),
        cmocka_unit_test(reads_floats_that_are_not_aligned),
        cmocka_unit_test(applies_sparse_values),
        cmocka_unit_test(mends_harmless_numbers),
        cmocka_unit_test(mends_zero_normals),
        cmocka_unit_test(refuses_what_is_out_of_range),
        cmocka_unit_test(refuses_counts_that_would_fill_memory),
        cmocka_unit_test(shares_meshes_and_reads_only_what_is_shown),
        cmocka_unit_test(keeps_only_the_vertices_that_a_primitive_uses),
        cmocka_unit_test(welds_a_large_soup),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
