/* The parts of a scene, in the order in which a pack holds them. */
#ifndef WK_SCENE_PACK_PARTS_H
#define WK_SCENE_PACK_PARTS_H

#include "scene/pack/stream.h"

/* The magic, the version and the whole pack's size come first, and the checksum comes last. */
#define WK_PACK_MAGIC "\x89WICKPAK"
#define WK_PACK_VERSION 1
#define WK_PACK_MAGIC_SIZE 8
#define WK_PACK_HEADER_SIZE 16
#define WK_PACK_CHECKSUM_SIZE 4

/* Of all the bytes before `end`. */
uint32_t wk_pack_checksum(const wk_pack *pack, size_t end);

void wk_pack_scene(wk_pack *pack);

/* A list of one file: the first, without its folder. */
void wk_pack_name(wk_pack *pack, char ***files, size_t *count);

void wk_pack_2d(wk_pack *pack, wick_scene *scene);
void wk_pack_3d(wk_pack *pack, wick_scene_3d *scene);
void wk_pack_light_3d(wk_pack *pack, void *item);
void wk_pack_camera_3d(wk_pack *pack, wick_camera_3d *camera);

/* Reading leaves it at rest, and not yet placed. */
void wk_pack_model(wk_pack *pack, wick_model *model);

void wk_pack_texture(wk_pack *pack, void *item);
void wk_pack_surface(wk_pack *pack, void *item);
void wk_pack_mesh(wk_pack *pack, void *item);

void wk_pack_shaders(wk_pack *pack, wick_scene *scene);

/* Fails if the scene has a shader that only wick-io can compile. */
wick_status wk_refuse_glsl(const wick_scene *scene, wick_error *err);

#endif
