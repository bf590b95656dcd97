/* A closed room, whose door swings open to the sun. One patch of the floor then lights the rest. */
#include <math.h>

#include "common/demo.h"

static const wick_rgb SKY = {1, 1.4f, 2.2f};
static const wick_light_3d SUN = {WICK_LIGHT_SUN, .direction = {-2, -3, 4}, .intensity = 20};

static const struct {
    wick_vec3 position, size;
    wick_rgb color;
} BOXES[] = {
    {{0, -0.1f, 0}, {14, 0.2f, 14}, {0.7f, 0.55f, 0.4f}},           /* The floor and the yard. */
    {{0, 2.7f, 0}, {4.4f, 0.2f, 5.4f}, {0.8f, 0.8f, 0.8f}},         /* The ceiling. */
    {{-2.1f, 1.3f, 0}, {0.2f, 2.8f, 5.4f}, {0.8f, 0.25f, 0.15f}},   /* The left wall, */
    {{2.1f, 1.3f, 0}, {0.2f, 2.8f, 5.4f}, {0.8f, 0.8f, 0.8f}},      /* the right */
    {{0, 1.3f, 2.6f}, {4.4f, 2.8f, 0.2f}, {0.8f, 0.8f, 0.8f}},      /* and the back. */
    {{-1.1f, 1.3f, -2.6f}, {2.2f, 2.8f, 0.2f}, {0.8f, 0.8f, 0.8f}}, /* Around the doorway. */
    {{1.6f, 1.3f, -2.6f}, {1.2f, 2.8f, 0.2f}, {0.8f, 0.8f, 0.8f}},
    {{0.5f, 2.4f, -2.6f}, {1, 0.6f, 0.2f}, {0.8f, 0.8f, 0.8f}},
    {{-1.4f, 0.35f, -1.6f}, {0.7f, 0.7f, 0.7f}, {0.8f, 0.8f, 0.8f}}, /* A crate. */
};

static const wick_vec3 HINGE = {1.04f, 0, -2.475f};

/* It is placed from its hinge, and lets a little light under it. */
static wick_instance door = {
    .tint = {0.15f, 0.4f, 0.6f}, .position = {-0.54f, 1.08f, 0}, .scale = {1.08f, 2.14f, 0.05f}};

static void load(wick_context *ctx) {
    door.mesh = wick_mesh_box(ctx, (wick_vec3){1, 1, 1});
}

static void draw(wick_context *ctx, const demo_pane *pane) {
    wick_quat swing = wick_turn((wick_vec3){0, 1, 0}, 55 - 55 * cosf(0.8f * pane->seconds));
    wick_mat4 hinge = wick_transform(HINGE, swing, (wick_vec3){1, 1, 1});
    wick_instance hung = door;
    hung.matrix = &hinge;

    wick_frame_3d frame = pane->frame;
    frame.sky = SKY;
    wick_begin_3d(ctx, pane->canvas, &frame);
    wick_add_light_3d(ctx, &SUN);
    wick_add_mesh(ctx, &hung);
    for (size_t i = 0; i < sizeof BOXES / sizeof *BOXES; i++)
        wick_add_mesh(ctx, &(wick_instance){door.mesh, .tint = BOXES[i].color,
                                            .position = BOXES[i].position, .scale = BOXES[i].size});
}

int main(int argc, char **argv) {
    wick_camera_3d camera = {.eye = {0.3f, 1.5f, 1.9f}, .target = {0, 1.25f, 0.2f}, .yfov = 55};
    return demo_main(&(demo_plan){"Opening door", 1, "world", camera, load, draw}, argc, argv);
}
