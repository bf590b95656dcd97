/* A damaged model is either refused by name, or is one that libwick would accept. */
#include "builder.h"
#include "encode.h"
#include "glb.h"
#include "sound.h"

#include <meshoptimizer.h>
#include <stdlib.h>

#define ROUNDS 4000

static const char *save_a_bit_of_everything(void) {
    uint8_t bytes[512];
    start_triangle();
    FLOATS("SCALAR", 0, 1, 2);
    FLOATS("VEC4", 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 0, 0);
    BYTES("VEC4", 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1);
    SHORTS("VEC2", 0, 0, 1, 0, 0, 1);
    add_meshopt_view("EXT", bytes,
                     meshopt_encodeIndexSequence(bytes, 512, (unsigned[]){2, 1, 0}, 3), 2,
                     "'mode':'INDICES','count':3");
    add_accessor("'bufferView':5,'count':3,'type':'SCALAR','componentType':5123");
    add_accessor("'count':3,'type':'VEC3','componentType':5126,'sparse':{'count':2,'indices':{"
                 "'bufferView':3,'componentType':5121},'values':{'bufferView':0,'byteOffset':12}}");
    add_view(bytes, get_bytes("sheet.png", bytes, sizeof bytes), "");
    add_view(bytes, encode_draco_square(false, bytes, sizeof bytes), "");
    return save(
        "whole.glb",
        "'scene':0,'scenes':[{'nodes':[0,3]}],'nodes':[{'mesh':0,'skin':0,'children':[1]},"
        "{'translation':[1,2,3],'scale':[1,2,3],'children':[2],'camera':0},{'mesh':1,'camera':1,"
        "'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,1,2,3,1],'extensions':{'KHR_lights_punctual':{'light':0}"
        "}},"
        "{'mesh':0,'weights':[0.5],'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{"
        "'TRANSLATION':0,'ROTATION':2}}}}],'skins':[{'joints':[1,2]}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':6,'TANGENT':2,'COLOR_0':3,"
        "'TEXCOORD_0':4,'JOINTS_0':3,'WEIGHTS_0':2},'indices':5,'mode':5,'material':0,'targets':[{"
        "'POSITION':6,'NORMAL':0}]}]},{'primitives':[{" POSITIONS ",'extensions':{"
        "'KHR_draco_mesh_compression':{'bufferView':7,'attributes':{'POSITION':0}}}}]}],"
        "'materials':[{'alphaMode':'MASK','alphaCutoff':0.3,'emissiveFactor':[1,1,1],"
        "'normalTexture':{'index':0,'scale':2,'texCoord':0,'extensions':{'KHR_texture_transform':{"
        "'scale':[1,2],'offset':[1,2],'rotation':1}}},'extensions':{'KHR_materials_ior':{'ior':2},"
        "'KHR_materials_emissive_strength':{'emissiveStrength':3},'KHR_materials_specular':{"
        "'specularColorFactor':[1,2,3]}}}],"
        "'textures':[{'source':0,'sampler':0}],'samplers':[{'wrapS':33071}],'images':[{'bufferView'"
        ":6}],"
        "'cameras':[{'type':'perspective','perspective':{'yfov':1,'znear':1,'zfar':9}},"
        "{'type':'orthographic','orthographic':{'ymag':1,'znear':1,'zfar':9}}],"
        "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'spot','range':3,'intensity':2,"
        "'color':[1,1,1],'spot':{'innerConeAngle':0.1,'outerConeAngle':0.2}}]}},"
        "'animations':[{'channels':[{'sampler':0,'target':{'node':1,'path':'rotation'}},"
        "{'sampler':1,'target':{'node':0,'path':'weights'}}],'samplers':[{'input':1,'output':2},"
        "{'input':1,'output':1,'interpolation':'STEP'}]}]");
}

static void survives_damage(void **state) {
    (void)state;
    static uint8_t bytes[8192];
    wk_bytes whole = {bytes, get_bytes(save_a_bit_of_everything(), bytes, sizeof bytes)};
    assert_int_equal(load_model("whole.glb")->triangle_count, 6);
    uint32_t seed = 1;
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        wk_bytes mutant = mutate_glb(whole, &seed);
        put_bytes("a.glb", mutant.data, mutant.size);
        free(mutant.data);
        wick_model *model = NULL;
        wick_error err;
        if (wick_model_load("a.glb", 0, &model, &err) == WICK_OK) {
            wick_model_animate(model, round / 7.0);
            const char *fault = find_fault(model);
            if (fault)
                fail_msg("round %d: %s", round, fault);
        } else {
            assert_int_equal(err.status, WICK_BAD_FILE);
            assert_memory_equal(err.message, "a.glb: ", 7);
            refused++;
        }
        wick_model_free(model);
    }
    assert_int_in_range(refused, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_damage),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_models);
}
