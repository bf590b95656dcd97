/* Nodes, scenes, instances, cameras, lights and bounds. */
#include "builder.h"

#include <stdio.h>
#include <stdlib.h>

#define NODES(list) SCENE ",'nodes':[" list "]," MESH(POSITIONS)
#define QUARTER_ABOUT_Z "'rotation':[0,0,0.7071068,0.7071068]"
#define QUARTER_ABOUT_Y "'rotation':[0,0.7071068,0,0.7071068]"

static void composes_transforms(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model =
        LOAD(NODES("{'translation':[10,0,0]," QUARTER_ABOUT_Z ",'scale':[2,3,1],'children':[1]},"
                   "{'mesh':0,'matrix':[-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1]}"));
    assert_vec3(corner_of(model, 0, 1), 10, -2, 5);
    assert_vec3(corner_of(model, 0, 2), 7, 0, 5);
    assert_vec3(model->bounds.low, 7, -2, 5);
    assert_vec3(model->bounds.high, 10, 0, 5);
}

static void bounds_a_turned_mesh_tightly(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model = LOAD(NODES("{'mesh':0,'rotation':[0,0,0.3826834,0.9238795]}"));
    assert_vec3(model->bounds.high, 0.7071f, 0.7071f, 0);
}

static void chooses_a_scene(void **state) {
    (void)state;
#define TWO "'nodes':[{'mesh':0},{'mesh':0,'translation':[0,0,7]}]," MESH(POSITIONS)
    start_triangle();
    const wick_model *model = LOAD("'scene':1,'scenes':[{'nodes':[0]},{'nodes':[1,1]}]," TWO);
    assert_int_equal(model->scene_count, 2);
    assert_int_equal(model->triangle_count, 1);
    assert_near(model->bounds.low.z, 7);
    assert_near(load_scene("a.glb", 1)->bounds.high.z, 0);
    wick_model *none = NULL;
    wick_error err;
    assert_int_equal(wick_model_load("a.glb", 3, &none, &err), WICK_BAD_FILE);
    assert_string_equal(err.message, "a.glb: scenes: scene 3 was asked for, but the file has 2");
    assert_int_equal(LOAD(TWO)->triangle_count, 2);
}

static void refuses_what_is_not_a_tree(void **state) {
    (void)state;
    start_triangle();
    REFUSE("nodes[0]: the nodes form a cycle", NODES("{'children':[0]}"));
    REFUSE("nodes[3]: the nodes form a cycle", NODES("{},{},{'children':[3,1]},{'children':[2]}"));
    REFUSE("nodes[1].children[0]: nodes[2] is already a child of nodes[0]",
           NODES("{'children':[1,2]},{'children':[2]},{}"));
    REFUSE("nodes[0].children[0]: there is no nodes[1]", NODES("{'children':[1]}"));
    REFUSE("nodes[0].scale: expected a list of 3 numbers", NODES("{'scale':2}"));
    REFUSE("nodes[1]: its mesh reaches 1e+12 or more from the origin",
           NODES("{'scale':[1e9,1,1],'children':[1]},{'mesh':0,'scale':[1e9,1,1]}"));
}

/* Each node of a chain has these members. The caller frees it. */
static char *chain(int length, const char *members) {
    size_t each = strlen(members) + 32;
    char *text = malloc((size_t)length * each);
    assert_non_null(text);
    char *end = text;
    for (int i = 1; i < length; i++)
        end += snprintf(end, each, "{%s,'children':[%d]},", members, i);
    snprintf(end, each, "{'mesh':0}");
    return text;
}

static void reads_a_very_deep_tree(void **state) {
    (void)state;
    start_triangle();
    char *nodes = chain(100001, "'translation':[0,0,1]");
    assert_vec3(corner_of(LOAD(NODES("%s"), nodes), 0, 1), 1, 0, 100000);
    free(nodes);
}

#define INSTANCES(attributes)                                                                      \
    "'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{" attributes "}}}"

static void places_instances_within_their_node(void **state) {
    (void)state;
    start_triangle();
    FLOATS("VEC3", 5, 0, 0, 0, 0, 3);
    FLOATS("VEC3", 1, 1, 1, 4, 1, 1);
    const wick_model *model =
        LOAD(NODES("{" QUARTER_ABOUT_Z "," INSTANCES("'TRANSLATION':1,'SCALE':2") "}"));
    const wk_gltf_part *part = &model->data->parts.items[0];
    assert_int_equal(model->triangle_count, 2);
    assert_vec3(wk_transform_point(&part->places[0], (wick_vec3){1, 0, 0}), 0, 6, 0);
    assert_vec3(wk_transform_point(&part->places[1], (wick_vec3){1, 0, 0}), 0, 4, 3);
    assert_vec3(model->bounds.high, 0, 6, 3);
    REFUSE("attributes.SCALE: it has 3 elements, but there are 2 instances",
           NODES("{" INSTANCES("'TRANSLATION':1,'SCALE':0") "}"));
}

static void refuses_more_than_can_be_drawn(void **state) {
    (void)state;
    start_file();
    add_accessor("'type':'VEC3','componentType':5126,'count':60000");
    add_accessor("'type':'VEC3','componentType':5126,'count':1048577");
    REFUSE("there are 1048577 instances; the limit is 1048576",
           NODES("{" INSTANCES("'SCALE':1") "}"));
    REFUSE("nodes[0]: the scene draws more than 1073741824 triangles",
           NODES("{" INSTANCES("'SCALE':0") "}"));
}

static void reads_cameras(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model = LOAD(
        "'cameras':[{'type':'orthographic','orthographic':{'xmag':9,'ymag':2,'znear':0,'zfar':50}},"
        "{'type':'perspective','perspective':{'yfov':0.5235988,'znear':0.1}}]," NODES(
            "{'mesh':0,'children':[1,2]},{'camera':1,'translation':[8,1,2],'scale':[5,5,5]"
            "," QUARTER_ABOUT_Y "},{'camera':0," QUARTER_ABOUT_Z "},{'camera':0}"));
    assert_int_equal(model->camera_count, 2);
    const wick_camera_3d *cameras = model->cameras;
    assert_vec3(cameras[0].eye, 8, 1, 2);
    assert_vec3(cameras[0].target, 0.5f, 1, 2);
    assert_near(cameras[0].yfov, 30);
    assert_near(cameras[0].height, 0);
    assert_near(cameras[0].clip_near, 0.1f);
    assert_near(cameras[0].clip_far, 0);
    assert_vec3(cameras[1].up, -1, 0, 0);
    assert_true(cameras[1].target.z < 0);
    assert_near(cameras[1].height, 4);
    assert_near(cameras[1].clip_far, 50);
}

static void reads_lights(void **state) {
    (void)state;
#define LIGHT(index) "'extensions':{'KHR_lights_punctual':{'light':" #index "}}"
    start_triangle();
    const wick_model *model = LOAD(
        "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'point','range':9,'color':[1,0.5,0]"
        ","
        "'intensity':20},{'type':'spot','spot':{'innerConeAngle':0.5235988}},{'type':'directional',"
        "'color':[0,0,0]}]}}," NODES("{'children':[1,2],'translation':[1,2,3]," LIGHT(
            0) "},{" QUARTER_ABOUT_Y ",'scale':[3,3,3]," LIGHT(1) "},{" LIGHT(2) "}"));
    assert_int_equal(model->light_count, 3);
    const wick_light_3d *lights = model->lights;
    assert_int_equal(lights[0].type, WICK_LIGHT_POINT);
    assert_rgb(lights[0].color, 1, 0.5f, 0);
    assert_near(lights[0].intensity, 20);
    assert_near(lights[0].range, 9);
    assert_int_equal(lights[1].type, WICK_LIGHT_SPOT);
    assert_vec3(lights[1].position, 1, 2, 3);
    assert_vec3(lights[1].direction, -1, 0, 0);
    assert_near(lights[1].intensity, 1);
    assert_near(lights[1].inner_angle, 30);
    assert_near(lights[1].outer_angle, 45);
    assert_int_equal(lights[2].type, WICK_LIGHT_SUN);
    assert_near(lights[2].intensity, 0); /* Black would mean white to libwick. */
    REFUSE("light: there is no lights[0]", NODES("{" LIGHT(0) "}"));
}

static void hides_a_node_with_all_below_it_but_cameras(void **state) {
    (void)state;
    start_triangle();
    const wick_model *model =
        LOAD("'extensionsRequired':['KHR_node_visibility'],"
             "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'point'}]}},"
             "'cameras':[{'type':'perspective','perspective':{'yfov':1}}]," NODES(
                 "{'mesh':0,'children':[1]},"
                 "{'mesh':0,'children':[2],'extensions':{'KHR_node_visibility':{'visible':false}}},"
                 "{'mesh':0,'camera':0,'extensions':{'KHR_node_visibility':{'visible':true},"
                 "'KHR_lights_punctual':{'light':0}}}"));
    assert_int_equal(model->triangle_count, 1);
    assert_int_equal(model->light_count, 0);
    assert_int_equal(model->camera_count, 1);
}

static void names_keep_whole_emoji_and_lose_halves(void **state) {
    (void)state;
    start_file();
    const wick_model *model = LOAD("'scenes':[{'name':'\\ud83d\\ud83d\\ude00\\ude00\\\\ud83d'}]");
    assert_string_equal(model->scene_names[0], "\xef\xbf\xbd\xf0\x9f\x98\x80\xef\xbf\xbd\\ud83d");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(composes_transforms),
        cmocka_unit_test(bounds_a_turned_mesh_tightly),
        cmocka_unit_test(chooses_a_scene),
        cmocka_unit_test(refuses_what_is_not_a_tree),
        cmocka_unit_test(reads_a_very_deep_tree),
        cmocka_unit_test(places_instances_within_their_node),
        cmocka_unit_test(refuses_more_than_can_be_drawn),
        cmocka_unit_test(reads_cameras),
        cmocka_unit_test(reads_lights),
        cmocka_unit_test(hides_a_node_with_all_below_it_but_cameras),
        cmocka_unit_test(names_keep_whole_emoji_and_lose_halves),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
