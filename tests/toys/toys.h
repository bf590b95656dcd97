/* Small shaders and their media, written into the scratch folder. */
#ifndef TESTS_TOYS_TOYS_H
#define TESTS_TOYS_TOYS_H

#include "io/shader/code.h"
#include "io/support.h"

#define MAIN(color) "void mainImage(out vec4 c, vec2 p) { c = vec4(" color "); }"

/* In the dialect of Shadertoy's API. */
#define SHADER(passes) "{'Shader':{'renderpass':[" passes "]}}"
#define PASS(type, id, inputs, code)                                                               \
    "{'type':'" type "','outputs':[{'id':" id "}],'inputs':[" inputs "],'code':'" code "'}"
#define IMAGE(inputs, code) PASS("image", "37", inputs, code)
#define INPUT(channel, type, id, path, sampler)                                                    \
    "{'channel':" #channel ",'ctype':'" type "','id':" id ",'src':'" path "','sampler':{" sampler  \
    "}}"
#define BUFFER(channel, id) INPUT(channel, "buffer", id, "", "'filter':'nearest'")
#define MEDIA(channel, type, path, sampler) INPUT(channel, type, "1", path, sampler)

/* Of 2x2 pixels. Red is `label` in the top left, and counts up from there along the rows. */
void put_square(const char *path, int label);

/* Of 2x2x2 texels, whose bytes count up from 1. */
void put_volume(const char *path, uint8_t channels);

const wk_scene_code *code_of(const wick_scene *scene);

/* The texture that a channel of the first shader's last pass reads. */
wick_input input_of(const wick_scene *scene, size_t channel);

/* How often the text of the first shader's last pass holds `word`. */
int count_in_text(const wick_scene *scene, const char *word);

bool is_watched(const wick_scene *scene, const char *path);
int count_warnings(const wick_scene *scene, const char *part);

/* Fails unless the message holds `part`. */
void assert_says(const wick_error *err, const char *part);

#endif
