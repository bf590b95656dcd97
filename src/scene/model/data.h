/* What a loaded model holds. The file's JSON is gone by then. */
#ifndef WK_SCENE_MODEL_DATA_H
#define WK_SCENE_MODEL_DATA_H

#include "base/vectors.h"
#include "scene/free.h"

#include <wick/scene.h>

#define WK_GLTF_MOST_JOINTS (UINT16_MAX + 1)

/* Textures, surfaces, meshes, nodes and skins start with their index in the model's list of them.
 */
typedef struct wk_gltf_texture {
    size_t index;
    wick_texture_desc desc;
    wick_texture uploaded;
} wk_gltf_texture;

typedef struct wk_gltf_surface {
    size_t index;
    wick_surface_desc desc; /* Its texture ids are null: `textures` stands for them. */
    const wk_gltf_texture *textures[WICK_MAP_COUNT];
    uint32_t uv_sets[WICK_MAX_UV_SETS]; /* The file's number for each set that its maps use. */
    uint32_t uv_set_count;
    wick_surface uploaded;
} wk_gltf_surface;

typedef struct wk_gltf_mesh {
    size_t index;
    wick_mesh_desc desc;
    size_t joint_count; /* The least that a skin must have. */
    wick_bounds box;
    wick_bounds *joint_boxes;  /* Of the vertices that each joint moves. */
    wick_bounds *target_boxes; /* Of what each morph target adds. */
    wick_mesh uploaded;
} wk_gltf_mesh;

typedef struct wk_gltf_pose {
    float translation[3], rotation[4], scale[3];
} wk_gltf_pose;

typedef struct wk_gltf_node {
    size_t index;
    wick_mat4 world;
    wk_gltf_pose pose, rest;
    const wick_mat4 *matrix; /* If given, it stands in for the pose. */
    struct wk_gltf_node *parent;
    float *weights, *rest_weights;
    size_t weight_count;
    wick_mat4 *copies, *placed_copies; /* Its instances, within it and in the world. */
    size_t copy_count;
    uint64_t moved_in; /* The number of the last pose that moved it. */
    bool is_shown, can_move;
    bool is_hidden; /* Its mesh and its light are left out, even if it is in the scene. */
} wk_gltf_node;

typedef struct wk_gltf_skin {
    size_t index;
    const wk_gltf_node **joints;
    const wick_mat4 *inverse_binds; /* Default: identities. */
    wick_mat4 *matrices;
    size_t joint_count;
} wk_gltf_skin;

/* A mesh, and where it is drawn. */
typedef struct wk_gltf_part {
    const wk_gltf_mesh *mesh;
    const wk_gltf_surface *surface;
    const wk_gltf_node *node;
    const wk_gltf_skin *skin;
    const float *weights;
    const wick_mat4 *places;
    size_t place_count;
} wk_gltf_part;

typedef enum wk_gltf_interpolation {
    WK_GLTF_STEP,
    WK_GLTF_LINEAR,
    WK_GLTF_CUBIC
} wk_gltf_interpolation;

typedef enum wk_gltf_property {
    WK_GLTF_TRANSLATION,
    WK_GLTF_ROTATION,
    WK_GLTF_SCALE,
    WK_GLTF_MORPH
} wk_gltf_property;

typedef struct wk_gltf_channel {
    wk_gltf_node *node;
    float *target; /* `width` numbers of the node's pose or weights. */
    size_t width;
    wk_gltf_property property;
    wk_gltf_interpolation interpolation;
    const float *times, *values;
    size_t key_count;
} wk_gltf_channel;

typedef struct wk_gltf_clip {
    wk_gltf_channel *channels;
    size_t channel_count;
} wk_gltf_clip;

typedef WK_ARRAY(wk_gltf_node *) wk_gltf_nodes;

typedef struct wick_model_data {
    wk_blocks blocks; /* All else that it must free. Descriptions point into them. */
    WK_ARRAY(wk_gltf_texture *) textures;
    WK_ARRAY(wk_gltf_surface *) surfaces;
    WK_ARRAY(wk_gltf_mesh *) meshes;
    WK_ARRAY(wk_gltf_skin *) skins;
    WK_ARRAY(wk_gltf_part) parts;
    wk_gltf_nodes nodes, moving_nodes;       /* Parents come before their children. */
    wk_gltf_nodes camera_nodes, light_nodes; /* These and the clips match the model's lists. */
    wk_gltf_clip *clips;
    size_t posed_clip;
    uint64_t pose_number;
} wick_model_data;

/* pose.c */

wick_mat4 wk_gltf_pose_matrix(const wk_gltf_pose *pose);

/* Works out all that follows from the nodes' poses. Afterwards only moving nodes are looked at. */
void wk_gltf_place_all(wick_model *model);

/* As wick_model_animate, but unless `loops`, a clip stays at its end. */
bool wk_gltf_play(wick_model *model, double time, bool loops);

static inline bool wk_gltf_is_playing(const wick_model *model, size_t clip) {
    return model->clip == clip || model->clip == WICK_ALL_CLIPS;
}

/* Motion may carry a value past what libwick takes. */
static inline float wk_gltf_limit(float value) {
    return WK_MIN(WK_MAX(value, -WICK_MAX_EXTENT), WICK_MAX_EXTENT);
}

/* part.c */

/* Gives a part the weights and the places of its node. */
void wk_gltf_attach(wk_gltf_part *part);

/* What parts ask of each frame. */
typedef struct wk_gltf_load {
    uint64_t instances, corners, triangles;
    uint64_t bytes; /* Of joints and weights, which every frame copies. */
} wk_gltf_load;

void wk_gltf_add_load(wk_gltf_load *load, const wk_gltf_part *part);

/* channel.c */

/* Sets the channel's target and width from its node and its property. */
void wk_gltf_aim(wk_gltf_channel *channel);

/* Sets the channel's target to its value at a time, and tells whether that changed it. */
bool wk_gltf_apply(const wk_gltf_channel *channel, float time);

#endif
