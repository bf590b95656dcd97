/* 3D scene files, and the view and lighting that a bare model is given. */
#include "base/vectors.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

#define assert_vec3(vector, expected_x, expected_y, expected_z)                                    \
    do {                                                                                           \
        assert_vec2(vector, expected_x, expected_y);                                               \
        assert_near((vector).z, (expected_z));                                                     \
    } while (0)

#define SCENE "{'wick':1,'model':'m.gltf',"

/* Squares of a cube from -1 to 1, facing outward. */
#define FRONT "{'mesh':0}"
#define BACK "{'mesh':0,'rotation':[0,1,0,0]}"
#define RIGHT "{'mesh':0,'rotation':[0,0.70711,0,0.70711]}"
#define LEFT "{'mesh':0,'rotation':[0,-0.70711,0,0.70711]}"
#define TOP "{'mesh':0,'rotation':[-0.70711,0,0,0.70711]}"
#define BOTTOM "{'mesh':0,'rotation':[0.70711,0,0,0.70711]}"
#define TUBE FRONT "," BACK "," TOP "," BOTTOM
#define CUBE TUBE "," LEFT "," RIGHT

/* Mesh 0 is the square, of two sides or one. `rest` is empty, or ends with a comma. */
static const char *put_model(const char *nodes, bool is_two_sided, const char *rest) {
    const float numbers[] = {-1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1, /* Times: */ 0, 1, 2, 3};
    put_bytes("m.bin", numbers, sizeof numbers);
    return put("m.gltf",
               "{'asset':{'version':'2.0'},%s'nodes':[%s],'materials':[{'doubleSided':%s}],"
               "'meshes':[{'primitives':[{'attributes':{'POSITION':0},'mode':5,'material':0}]}],"
               "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
               "{'bufferView':0,'byteOffset':48,'componentType':5126,'count':4,'type':'SCALAR'}],"
               "'bufferViews':[{'buffer':0,'byteLength':64}],"
               "'buffers':[{'uri':'m.bin','byteLength':64}]}",
               rest, nodes, is_two_sided ? "true" : "false");
}

#define CLIP(name)                                                                                 \
    "{'name':'" name "','samplers':[{'input':1,'output':0}],"                                      \
    "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}"

static void put_rich_model(void) {
    put_model(
        FRONT ",{'name':'Wide','camera':0,'translation':[0,0,9]},{'camera':1}", false,
        "'scenes':[{'nodes':[0,1,2]},{'name':'Bare','nodes':[0]}],"
        "'animations':[" CLIP("Walk") "," CLIP(
            "Run") "],"
                   "'cameras':[{'name':'Lens','type':'perspective',"
                   "'perspective':{'yfov':1.0471976,'aspectRatio':2,'znear':1}},"
                   "{'name':'Plan','type':'orthographic','orthographic':{'xmag':3,'ymag':1}}],");
}

static void reads_every_key(void **state) {
    (void)state;
    put_model(FRONT, false, "");
    wick_scene *scene = load(put(
        "s.json", SCENE "'size':[320,200],'sky':[1,2,3],'sky_brightness':2,'shading':'blinn-phong',"
                        "'shadows':'pcf','antialiasing':false,'exposure':0,'tone_map':'filmic',"
                        "'bloom':0.1,'vignette':0.2,'sun':{'toward':[0,2,0],'irradiance':[4,2,0],"
                        "'angle':0},'camera':{'eye':[1,2,3],'target':[4,5,6],'yfov':62,'far':70},"
                        "'lights':[{'position':[1,2,3],'intensity':5,'color':'#ff8000','radius':0},"
                        "{'type':'spot','position':[0,0,0],'direction':[3,0,4],'intensity':1,"
                        "'inner_angle':10,'outer_angle':20,'range':7,'shadows':false},"
                        "{'type':'ambient','intensity':1,'color':[0,0,0]}]}"));
    assert_int_equal(scene->width, 320);
    assert_int_equal(scene->file_count, 3);
    wick_frame_3d frame = wick_scene_frame_3d(scene, 100, 900);
    assert_vec3(frame.camera.eye, 1, 2, 3);
    assert_vec3(frame.camera.target, 4, 5, 6);
    assert_near(frame.camera.yfov, 62);
    assert_near(frame.camera.clip_far, 70);
    assert_rgb(frame.sky, 2, 4, 6);
    assert_int_equal(frame.shading, WICK_SHADING_BLINN_PHONG);
    assert_int_equal(frame.shadows, WICK_SHADOWS_PCF);
    assert_int_equal(frame.tone_map, WICK_TONE_MAP_FILMIC);
    assert_true(frame.is_aliased && !frame.auto_exposure);
    assert_near(frame.bloom, 0.1f);
    assert_near(frame.vignette, 0.2f);

    const wick_light_3d *lights = scene->in_3d->lights;
    assert_int_equal(scene->in_3d->light_count, 4);
    assert_int_equal(lights[0].type, WICK_LIGHT_SUN);
    assert_vec3(lights[0].direction, 0, -1, 0);
    assert_near(lights[0].intensity, 4);
    assert_rgb(lights[0].color, 1, 0.5f, 0);
    assert_vec3(lights[1].position, 1, 2, 3);
    assert_rgb(lights[1].color, 1, LINEAR_128, 0);
    assert_vec3(lights[2].direction, 0.6f, 0, 0.8f);
    assert_near(lights[2].inner_angle, 10);
    assert_near(lights[2].outer_angle, 20);
    assert_near(lights[2].range, 7);
    assert_true(lights[2].is_shadowless && !lights[1].is_shadowless);

    /* To the library, each of these zeros would mean the default. */
    assert_true(lights[0].angle > 0 && lights[0].angle < 1e-4f);
    assert_true(lights[1].radius > 0 && lights[1].radius < 1e-4f);
    assert_true(lights[3].intensity == 0);
}

static void assert_studio(const wick_scene *scene, bool expected) {
    assert_int_equal(scene->in_3d->sky.width > 0, expected);
    assert_true(scene->in_3d->frame.auto_exposure);
}

static void a_studio_lights_only_what_nothing_else_does(void **state) {
    (void)state;
    wick_scene *scene = load(put_model(BACK, false, ""));
    assert_studio(scene, true);
    wick_vec3 key = scene->in_3d->lights[0].direction;
    assert_true(key.z > 0.3f && key.y < -0.3f);

    assert_studio(load(put("s.json", SCENE "'sky':0}")), false);
    assert_studio(load(put("s.json", SCENE "'sun':{'toward':[0,1,0]}}")), false);
    scene = load(put_model(FRONT ",{'extensions':{'KHR_lights_punctual':{'light':0}}}", false,
                           "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'point'}]}},"));
    assert_studio(scene, false);
    assert_int_equal(scene->in_3d->light_count, 0);
    assert_studio(load(put("s.json", SCENE "'sky':'studio'}")), true);

    scene = load(put("s.json", SCENE "'sky':'sheet.png','sky_angle':30,'sky_brightness':0}"));
    assert_int_equal(scene->in_3d->sky.width, 8);
    assert_near(scene->in_3d->frame.environment_angle, 30);
    assert_true(scene->in_3d->frame.sky.r > 0 && scene->in_3d->frame.sky.r < 1e-4f);
}

static wick_orbit view_of(const char *nodes, bool is_two_sided) {
    wick_scene *scene = load(put_model(nodes, is_two_sided, ""));
    return wick_orbit_from(wick_scene_frame_3d(scene, 16, 9).camera, scene->in_3d->model->bounds);
}

static void assert_seen_from(const char *nodes, bool is_two_sided, float yaw, float pitch) {
    wick_orbit view = view_of(nodes, is_two_sided);
    assert_float_equal(remainderf(view.yaw - yaw, 360), 0, 0.1f);
    assert_float_equal(view.pitch, pitch, 0.1f);
}

static void finds_the_side_that_shows_most(void **state) {
    (void)state;
    assert_seen_from(CUBE, false, 28, 20);
    assert_seen_from(CUBE, true, 28, 20);
    assert_seen_from(FRONT, false, 0, 0);
    assert_seen_from(BACK, false, 180, 0);
    assert_seen_from(BACK, true, 0, 0);
    assert_seen_from("{'mesh':0,'scale':[1,1,-1]}", false, 180, 0);
    assert_seen_from(LEFT, false, -90, 0);
    assert_seen_from(TOP, false, 0, 90);
    assert_seen_from(BOTTOM, false, 0, -90);
    assert_seen_from(TUBE "," RIGHT, true, -90, 0);
}

static void steps_into_a_closed_room(void **state) {
    (void)state;
    char nodes[4096] = CUBE;
    for (int i = 0; i < 40; i++)
        snprintf(nodes + strlen(nodes), 90,
                 ",{'mesh':0,'scale':[0.1,0.1,0.1],'translation':[%g,-0.7,%g]}",
                 0.15 * (i % 8) - 0.5, 0.25 * (i % 5) - 0.5);
    const wick_scene *scene = load(put_model(nodes, true, ""));
    const wick_vec3 inside[] = {wick_scene_frame_3d(scene, 16, 9).camera.eye,
                                scene->in_3d->lights[0].position};
    assert_int_equal(scene->in_3d->lights[0].type, WICK_LIGHT_POINT);
    for (size_t i = 0; i < WK_COUNT(inside); i++)
        assert_true(fabsf(inside[i].x) < 1 && fabsf(inside[i].y) < 1 && fabsf(inside[i].z) < 1);
}

static void fits_the_model_to_each_size(void **state) {
    (void)state;
    wick_scene *scene = load(put_model(FRONT, false, ""));
    wick_camera_3d wide = wick_scene_frame_3d(scene, 200, 100).camera;
    float needed = 1 / (0.9f * tanf(wk_radians(wide.yfov / 2)));
    assert_vec3(wide.eye, 0, 0, 1 + needed);
    assert_vec3(wick_scene_frame_3d(scene, 50, 100).camera.eye, 0, 0, 1 + 2 * needed);

    /* A leaning square leaves half of its bounds' corners empty, and so allows a closer view. */
    wick_orbit by_shape = view_of("{'mesh':0,'rotation':[0.38268,0,0,0.92388]}", true);
    wick_orbit by_bounds = by_shape;
    wick_orbit_frame(&by_bounds, load("m.gltf")->in_3d->model->bounds, 16.0f / 9);
    assert_true(by_shape.distance < 0.95f * by_bounds.distance);
}

static void a_models_camera_widens_in_a_narrow_picture(void **state) {
    (void)state;
    put_rich_model();
    wick_scene *scene = load("m.gltf");
    assert_vec3(wick_scene_frame_3d(scene, 300, 100).camera.eye, 0, 0, 9);
    assert_near(wick_scene_frame_3d(scene, 300, 100).camera.yfov, 60);
    assert_near(wick_scene_frame_3d(scene, 200, 300).camera.yfov, 120);
    scene->in_3d->camera = 1;
    assert_near(wick_scene_frame_3d(scene, 100, 100).camera.height, 6);
}

static const wick_scene_3d *choosing(const char *keys) {
    return load(put("s.json", SCENE "%s}", keys))->in_3d;
}

static void chooses_by_name_or_index(void **state) {
    (void)state;
    put_rich_model();
    assert_int_equal(choosing("'camera':1")->camera, 1);
    assert_int_equal(choosing("'camera':'Plan'")->camera, 1);
    assert_int_equal(choosing("'camera':'Wide'")->camera, 0);
    assert_int_equal(choosing("'camera':'Lens'")->camera, 0);
    assert_int_equal(choosing("'camera':'auto'")->camera, WICK_FITTED_CAMERA);
    assert_int_equal(choosing("'animation':'Run'")->model->clip, 1);
    assert_int_equal(choosing("'animation':'none'")->model->clip, WICK_NO_CLIP);
    assert_int_equal(choosing("'animation':'all'")->model->clip, WICK_ALL_CLIPS);
    assert_int_equal(choosing("'scene':0")->model->camera_count, 2);
    assert_int_equal(choosing("'scene':'Bare'")->model->camera_count, 0);

    wick_scene *scene = NULL;
    wick_scene_options options = {
        .scene = "0", .animation = "1", .camera = "Plan", .sky = &(wick_rgb){1, 2, 3}};
    assert_int_equal(wick_scene_load_with("s.json", &options, &scene, NULL), WICK_OK);
    assert_int_equal(scene->in_3d->camera, 1);
    assert_int_equal(scene->in_3d->model->clip, 1);
    assert_rgb(scene->in_3d->frame.sky, 1, 2, 3);
    assert_true(wick_scene_animate(NULL, scene, 0.5));
    assert_false(wick_scene_animate(NULL, scene, 0.5));
    wick_scene_free(scene);
}

static void names_the_place_of_each_fault(void **state) {
    (void)state;
    put_rich_model();
    const char *const faults[][2] = {
        {"'shapes':[]", "shapes: unknown key"},
        {"'shading':'flat'", "shading: unknown value 'flat'"},
        {"'camera':'Top'", "camera: there is no 'Top'; the model has 0 'Wide', 1 'Plan'"},
        {"'camera':[1,2,3]", "camera: expected"},
        {"'camera':{'target':[0,0,0]}", "camera.eye: required"},
        {"'camera':{'eye':[1,2]}", "camera.eye: expected [x, y, z]"},
        {"'camera':{'eye':[1,1,1],'target':[1,1,1]}", "camera.target: must differ"},
        {"'camera':{'eye':[1,1,9],'yfov':0}", "camera.yfov: 0 is out of range"},
        {"'camera':{'eye':[1,1,9],'yfov':9,'height':1}", "not both"},
        {"'camera':{'eye':[1,1,9],'near':2,'far':1}", "camera.far: must lie beyond"},
        {"'scene':2", "scene: there is no number 2; the model has 0, 1 'Bare'"},
        {"'animation':0.5", "animation: expected a whole number"},
        {"'sky':'lost.hdr'", "sky: lost.hdr: cannot open"},
        {"'sky':[1,-1,1]", "sky[1]: must not be negative"},
        {"'sun':{'toward':[0,0,0]}", "sun.toward: a direction cannot be zero"},
        {"'sun':{'toward':[0,1,0],'angle':46}", "sun.angle: 46 is out of range"},
        {"'lights':[{'intensity':1}]", "lights[0].position: required"},
        {"'lights':[{'type':'sun','intensity':1,'range':1}]", "lights[0].range: unknown key"},
        {"'lights':[{'type':'spot','position':[0,0,0],'intensity':1,'inner_angle':50}]",
         "lights[0].inner_angle: 50 is out of range"},
    };
    for (size_t i = 0; i < WK_COUNT(faults); i++)
        assert_refused(put("s.json", SCENE "%s}", faults[i][0]), faults[i][1]);
    assert_refused(put("s.json", "{'wick':1,'sun':{'toward':[0,1,0]}}"), "model: required");
    assert_refused(put("s.json", "{'wick':1,'model':'lost.glb'}"), "model: lost.glb: cannot open");
}

static void survives_damage(void **state) {
    (void)state;
    put_rich_model();
    damage(put("s.json",
               SCENE "'scene':0,'animation':1,'camera':{'eye':[1,2,3],'yfov':40},'sky':[1,1,1],"
                     "'sun':{'toward':[1,1,0],'irradiance':[3,2,1],'angle':2},'lights':["
                     "{'type':'spot','position':[0,1,0],'intensity':2,'inner_angle':5}]}"),
           "s.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_key),
        cmocka_unit_test(a_studio_lights_only_what_nothing_else_does),
        cmocka_unit_test(finds_the_side_that_shows_most),
        cmocka_unit_test(steps_into_a_closed_room),
        cmocka_unit_test(fits_the_model_to_each_size),
        cmocka_unit_test(a_models_camera_widens_in_a_narrow_picture),
        cmocka_unit_test(chooses_by_name_or_index),
        cmocka_unit_test(names_the_place_of_each_fault),
        cmocka_unit_test(survives_damage),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
