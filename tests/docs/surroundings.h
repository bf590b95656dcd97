/* What the manual's fragments of C take for granted. test_examples.py puts each fragment in a
 * function after this, with PAGE_NAME defined for its page. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <webgpu.h>
#include <wick/board_file.h>
#include <wick/drawing.h>
#include <wick/io.h>

extern wick_context *ctx;
extern wick_error err;
extern wick_canvas canvas;
extern wick_scene *scene;
extern uint32_t width, height;
extern float seconds;
extern const char *text;

int report(const char *message);

#if defined(PAGE_gltf) || defined(PAGE_scenes3d) || defined(PAGE_shading)
extern wick_frame_3d frame;
extern wick_camera_3d camera;
#else
extern wick_frame frame;
extern wick_vec2 camera;
#endif

#if defined(PAGE_architecture)
#include "graph/graph.h"
extern wk_graph *graph;
extern wk_resource zeros;
extern uint32_t bytes, count, params;

#elif defined(PAGE_board)
extern wick_board *board;
extern wick_board_file *file;
extern float x, y, pressure;

#elif defined(PAGE_custom_materials)
extern wick_shader stripes;

#elif defined(PAGE_embedding)
extern WGPUCommandEncoder encoder;
extern WGPUTexture occluder, albedo, emission;
extern SDL_Renderer *renderer;
extern SDL_Texture *texture;
extern wick_vec2 center, size, level_center;
extern wick_light torch;
extern wick_rgb sky;
extern wick_read read;
extern wick_light_map coming, shown;
extern uint8_t pixels[4];
void compose(WGPUCommandEncoder into, WGPUTextureView light);
void submit(WGPUCommandEncoder commands);
void light_a_frame(wick_context *context, wick_canvas target, wick_vec2 corner);
void draw_the_art(wick_vec2 corner);
void add_level(wick_context *context, void *user);
wick_status save_tile(void *user, wick_rect place, const float *light, wick_error *error);

#elif defined(PAGE_look)
extern wick_vec2 player;

#elif defined(PAGE_pack)
extern const uint8_t *data;
extern size_t size;

#elif defined(PAGE_scenes3d)
extern float right, up, back;

#elif defined(PAGE_shaders)
extern wick_moment moment;

#elif defined(PAGE_statics)
extern wick_image atlas;
extern wick_polygon cliff;
extern wick_sprite lamp_post;
extern wick_light lamp;

#elif defined(PAGE_wickboard)
extern wick_stroke stroke;
void show_warning(const char *message);
#endif
