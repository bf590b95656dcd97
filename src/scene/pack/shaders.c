/* A scene's passes, and the shaders of its shapes. */
#include "base/path.h"
#include "scene/code.h"
#include "scene/pack/parts.h"

#define CUBE_FACES 6

static void module(wk_pack *pack, void *item) {
    wick_source *source = item;
    wk_pack_text(pack, (void *)&source->path, pack->folder_length);
    wk_pack_text(pack, (void *)&source->text, 0);
}

static void input(wk_pack *pack, void *item) {
    wick_input *input = item;
    wk_pack_text(pack, (void *)&input->name, 0);
    wk_pack_up_to(pack, &input->kind, WICK_INPUT_VOLUME);
    wk_pack_bool(pack, &input->is_srgb);
    uint32_t layers = input->kind == WICK_INPUT_CUBE ? CUBE_FACES : 1;
    if (input->kind == WICK_INPUT_VOLUME) {
        wk_pack_up_to(pack, &input->depth, WICK_MAX_VOLUME_SIZE);
        layers = input->depth;
    }
    wk_pack_picture(pack, &input->width, &input->height, layers, &input->pixels);
}

/* It leaves the code as the owner. All that a shader imports lies within its own folder. */
static void code(wk_pack *pack, wk_scene_code **pointer, uint64_t *fingerprint) {
    wk_scene_code *code = wk_pack_item(pack, (void *)pointer, sizeof *code);
    if (!code)
        return;
    pack->owner = &code->blocks;
    if (pack->writer)
        pack->folder_length = (size_t)wk_folder_length(code->path);
    WK_PACK_ARRAY(pack, code->modules, module);
    WK_PACK_ARRAY(pack, code->inputs, input);
    if (wk_pack_require(pack, code->modules.count > 0, "a shader's size") && !pack->writer) {
        code->path = code->modules.items[0].path;
        *fingerprint = pack->checksum;
    }
}

static void uniform(wk_pack *pack, void *item) {
    wick_uniform *uniform = item;
    wk_pack_text(pack, (void *)&uniform->name, 0);
    wk_pack_size(pack, &uniform->count, WICK_MAX_UNIFORM_BYTES);
    wk_pack_table(pack, (void *)&uniform->values, (wk_table){uniform->count, 1, sizeof(double), 0});
}

static void pass(wk_pack *pack, void *item) {
    wick_scene_pass *pass = item;
    code(pack, &pass->code, &pass->fingerprint);
    wk_pack_up_to(pack, &pass->stage, WICK_STAGE_START);
    WK_PACK_LIST(pack, pass->uniforms, pass->uniform_count, uniform);
    pack->owner = NULL;
    wk_pack_require(pack, pack->scene->pass_count <= WICK_MAX_PASSES, "the count of passes");
}

static void shader(wk_pack *pack, void *item) {
    wick_scene_shader *shader = item;
    code(pack, &shader->code, &shader->fingerprint);
    pack->owner = NULL;
    wk_pack_require(pack, pack->scene->shader_count <= WICK_MAX_MATERIAL_SHADERS,
                    "the count of shaders");
}

void wk_pack_shaders(wk_pack *pack, wick_scene *scene) {
    WK_PACK_LIST(pack, scene->passes, scene->pass_count, pass);
    WK_PACK_LIST(pack, scene->shaders, scene->shader_count, shader);
}
