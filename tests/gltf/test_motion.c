/* Clips, skins and morph targets. */
#include "builder.h"

/* Accessor 1 holds the times. */
#define CLIP(node, path, output, interpolation)                                                    \
    "{'channels':[{'sampler':0,'target':{'node':" #node ",'path':'" path "'}}],'samplers':[{"      \
    "'input':1,'output':" #output ",'interpolation':'" interpolation "'}]}"
#define CLIPS(list) "'animations':[" list "],"

static void start_keys(void) {
    start_triangle();
    FLOATS("SCALAR", 1, 3, 4);
}

static wick_vec3 corner_at(wick_model *model, double time, size_t corner) {
    wick_model_animate(model, time);
    return corner_of(model, 0, corner);
}

static void steps_blends_and_loops(void **state) {
    (void)state;
    start_keys();
    FLOATS("VEC3", 2, 0, 0, 6, 0, 0, 0, 0, 8);
    wick_model *model = LOAD(CLIPS(CLIP(0, "translation", 2, "LINEAR")) SHOW(POSITIONS));
    assert_int_equal(model->clip, 0);
    assert_near(model->clips[0].seconds, 4);
    assert_vec3(corner_of(model, 0, 0), 2, 0, 0);
    assert_false(wick_model_animate(model, 0.5));
    assert_true(wick_model_animate(model, 1.5));
    assert_false(wick_model_animate(model, 1.5));
    assert_vec3(corner_at(model, 1.5, 0), 3, 0, 0);
    assert_vec3(corner_at(model, 4e9 + 3.5, 0), 3, 0, 4);
    assert_vec3(corner_at(model, -2, 0), 4, 0, 0);
    assert_vec3(corner_at(model, NAN, 0), 2, 0, 0);
    assert_vec3(model->bounds.low, 0, 0, 0);
    assert_vec3(model->bounds.high, 7, 1, 8);

    model = LOAD(CLIPS(CLIP(0, "scale", 2, "STEP")) SHOW(POSITIONS));
    assert_vec3(corner_at(model, 2.99, 1), 2, 0, 0);
    assert_vec3(corner_at(model, 3, 1), 6, 0, 0);
}

static void turns_evenly_by_the_shorter_way(void **state) {
    (void)state;
    start_keys();
    FLOATS("VEC4", 0, 0, 0, 1, 0, 0, -0.8660254f, -0.5f, 0, 0, 0, 1);
    wick_model *model = LOAD(CLIPS(CLIP(0, "rotation", 2, "LINEAR")) SHOW(POSITIONS));
    assert_vec3(corner_at(model, 1.5, 1), 0.8660254f, 0.5f, 0);
    assert_vec3(corner_at(model, 2.5, 1), 0, 1, 0);
    assert_near(model->bounds.low.x, -1); /* Between two keys. */
}

static void follows_cubic_splines(void **state) {
    (void)state;
    start_keys();
    /* The keys and tangents are those of the cube of the time. */
    FLOATS("VEC3", 99, 0, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 27, 0, 0, 48, 0, 0, 64, 0, 0, 99,
           0, 0);
    wick_model *model = LOAD(CLIPS(CLIP(0, "translation", 2, "CUBICSPLINE")) SHOW(POSITIONS));
    assert_near(corner_at(model, 0, 0).x, 1);
    assert_near(corner_at(model, 1.5, 0).x, 3.375f);
    assert_near(corner_at(model, 3.5, 0).x, 42.875f);
}

static void plays_clips_together_unless_they_clash(void **state) {
    (void)state;
    start_keys();
    FLOATS("VEC3", 2, 2, 2, 4, 4, 4, 4, 4, 4);
    FLOATS("VEC3", 9, 0, 0, 9, 0, 0, 9, 0, 0);
#define SLIDE_AND_GROW CLIP(0, "translation", 3, "STEP") "," CLIP(0, "scale", 2, "STEP")
    wick_model *model = LOAD(CLIPS(SLIDE_AND_GROW) SHOW(POSITIONS));
    assert_int_equal(model->clip, WICK_ALL_CLIPS);
    assert_vec3(corner_at(model, 3, 1), 13, 0, 0);

    model = LOAD(CLIPS(SLIDE_AND_GROW "," CLIP(0, "scale", 3, "STEP")) SHOW(POSITIONS));
    assert_int_equal(model->clip, 0);
    assert_vec3(corner_at(model, 3, 1), 10, 0, 0);
    assert_near(model->bounds.high.x, 10);
    model->clip = 1;
    assert_vec3(corner_at(model, 3, 1), 4, 0, 0);
    model->clip = WICK_NO_CLIP;
    assert_vec3(corner_at(model, 3, 1), 1, 0, 0);
    assert_false(wick_model_animate(model, 1));
}

static void carries_children_cameras_and_lights(void **state) {
    (void)state;
    start_keys();
    FLOATS("VEC3", 0, 0, 0, 0, 6, 0, 0, 0, 0);
    wick_model *model = LOAD(
        CLIPS(CLIP(0, "translation", 2, "LINEAR")) SCENE
        ",'cameras':[{'type':'perspective','perspective':{'yfov':1}}],'extensions':{"
        "'KHR_lights_punctual':{'lights':[{'type':'point'}]}},'nodes':[{'children':[1],'matrix':["
        "0,0,2,0, 0,-3,0,0, -1,0,0,0, 5,5,5,1]},{'mesh':0,'camera':0,'extensions':{"
        "'KHR_lights_punctual':{'light':0}}}]," MESH(POSITIONS));
    /* The clip replaces the matrix's translation, and leaves the rest. */
    assert_vec3(corner_at(model, 2, 1), 0, 3, 2);
    assert_vec3(corner_of(model, 0, 2), 0, 0, 0);
    assert_vec3(model->cameras[0].eye, 0, 3, 0);
    assert_vec3(model->lights[0].position, 0, 3, 0);
    assert_vec3(model->lights[0].direction, 1, 0, 0);
}

static void morphs(void **state) {
    (void)state;
    start_keys();
    FLOATS("VEC3", 0, 0, 4, 0, 0, 0, 0, 0, 0);
    FLOATS("VEC3", -8, 0, 0, 0, 0, 0, 0, 0, 0);
    BYTES("SCALAR", 0, 255, 255, 0, 0, 0);
#define MORPHED(node)                                                                              \
    SCENE ",'nodes':[{'mesh':0" node                                                               \
          "}],'meshes':[{'weights':[0.5,0.25],'primitives':[{" POSITIONS                           \
          ",'targets':[{'POSITION':2},{'POSITION':3}]}]}]"
    wick_model *model = LOAD(MORPHED(""));
    assert_vec3(corner_of(model, 0, 0), -2, 0, 2);
    assert_vec3(model->bounds.low, -2, 0, 0);
    assert_vec3(corner_of(LOAD(MORPHED(",'weights':[1,0]")), 0, 0), 0, 0, 4);

    model = LOAD(CLIPS(CLIP(0, "weights", 4, "LINEAR")) MORPHED(""));
    assert_vec3(corner_at(model, 1.5, 0), -6, 0, 1);
    assert_vec3(model->bounds.low, -8, 0, 0);
    assert_vec3(model->bounds.high, 1, 1, 4);
    model->clip = WICK_NO_CLIP;
    assert_vec3(corner_at(model, 1.5, 0), -2, 0, 2);
}

#define SKINNED(attributes, skin)                                                                  \
    "'scenes':[{'nodes':[0,1]}],'nodes':[{'mesh':0,'skin':0,'translation':[99,0,0]},{'children':"  \
    "[2]},{'translation':[0,0,5]}],'skins':[{" skin                                                \
    "}]," MESH("'attributes':{'POSITION':0," attributes "}")

static void skins(void **state) {
    (void)state;
    start_keys();
    FLOATS("VEC3", 0, 0, 5, 0, 0, 9, 0, 0, 5);
    BYTES("VEC4", 0, 77, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0);
    FLOATS("VEC4", 1, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0);
    SHORTS("VEC4", 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0);
    FLOATS("VEC4", 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0);
    FLOATS("MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
           0, 0, 0, -5, 1);
#define TWO_SETS "'JOINTS_0':3,'WEIGHTS_0':4,'JOINTS_1':5,'WEIGHTS_1':6"
    wick_model *model = LOAD(CLIPS(CLIP(2, "translation", 2, "LINEAR"))
                                 SKINNED(TWO_SETS, "'joints':[1,2],'inverseBindMatrices':7"));
    assert_int_equal(mesh_of(model, 0)->influences, 8);
    assert_vec3(corner_at(model, 3, 0), 0, 0, 0);
    assert_vec3(corner_of(model, 0, 1), 1, 0, 1);
    assert_vec3(corner_of(model, 0, 2), 0, 1, 4); /* It has no weights, so takes its first joint. */
    assert_vec3(model->bounds.high, 1, 1, 4);
    assert_vec3(corner_of(LOAD(SKINNED(TWO_SETS, "'joints':[1,2]")), 0, 2), 0, 1, 5);

    REFUSE("nodes[0].skin: the mesh uses joint 1, but the skin has 1",
           SKINNED(TWO_SETS, "'joints':[1]"));
    REFUSE("skins[0].inverseBindMatrices: there are 2 matrices for 3 joints",
           SKINNED(TWO_SETS, "'joints':[0,1,2],'inverseBindMatrices':7"));
    REFUSE("there is a JOINTS_0, but no WEIGHTS_0", SKINNED("'JOINTS_0':3", "'joints':[1]"));
}

/* It has too many vertices to follow one by one. All but the first lie at the origin. */
static void bounds_a_large_mesh_that_bends(void **state) {
    (void)state;
#define LARGE "'componentType':5126,'count':60000"
#define FIRST_IS(view)                                                                             \
    ",'sparse':{'count':1,'indices':{'bufferView':0,'componentType':5121},'values':{'bufferView'"  \
    ":" #view "}}"
    start_file();
    add_view((uint8_t[]){0}, 1, "");
    add_view((float[]){1, 0, 0, 0}, 16, "");
    add_accessor("'type':'VEC3'," LARGE FIRST_IS(1));
    FLOATS("SCALAR", 0, 1);
    FLOATS("VEC3", 0, 0, 5, 0, -3, 9);
    add_accessor("'type':'VEC4'," LARGE FIRST_IS(1));
    const wick_model *model = LOAD(CLIPS(CLIP(2, "translation", 2, "LINEAR")) SKINNED(
        "'JOINTS_0':3,'WEIGHTS_0':3},'targets':[{'POSITION':0}],'extras':{", "'joints':[1,2]"));
    assert_vec3(model->bounds.low, 0, -3, 0);
    assert_vec3(model->bounds.high, 1, 0, 9);
}

static void refuses_bad_clips(void **state) {
    (void)state;
    start_keys();
    REFUSE("samplers[0].output: it has 3 elements, but 3 keys need 9",
           CLIPS(CLIP(0, "scale", 0, "CUBICSPLINE")) SHOW(POSITIONS));
    REFUSE("interpolation: unknown value 'SMOOTH'",
           CLIPS(CLIP(0, "scale", 0, "SMOOTH")) SHOW(POSITIONS));
    REFUSE("target.node: there is no nodes[1]", CLIPS(CLIP(1, "scale", 0, "STEP")) SHOW(POSITIONS));
    REFUSE("channels[0].sampler: there is no samplers[0]",
           CLIPS("{'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}")
               SHOW(POSITIONS));
    assert_false(wick_model_animate(LOAD(CLIPS(CLIP(0, "pointer", 0, "STEP")) SHOW(POSITIONS)), 3));
    start_triangle();
    FLOATS("SCALAR", 0, 2, 1);
    REFUSE("accessors[1]: times must not go back",
           CLIPS(CLIP(0, "scale", 0, "STEP")) SHOW(POSITIONS));
}

static void warns_of_morphing_any_uv_set(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model = LOAD(SHOW(POSITIONS ",'targets':[{'TEXCOORD_1':0}]"));
    assert_int_equal(model->warning_count, 1);
    assert_string_equal(model->warnings[0], "a.glb: morphing of UVs and colours is left out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_blends_and_loops),
        cmocka_unit_test(turns_evenly_by_the_shorter_way),
        cmocka_unit_test(follows_cubic_splines),
        cmocka_unit_test(plays_clips_together_unless_they_clash),
        cmocka_unit_test(carries_children_cameras_and_lights),
        cmocka_unit_test(morphs),
        cmocka_unit_test(skins),
        cmocka_unit_test(bounds_a_large_mesh_that_bends),
        cmocka_unit_test(refuses_bad_clips),
        cmocka_unit_test(warns_of_morphing_any_uv_set),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
