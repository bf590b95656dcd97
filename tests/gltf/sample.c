/* One small model with a bit of everything, to be damaged. */
#include "builder.h"
#include "encode.h"

#include <meshoptimizer.h>

const char *save_sample(void) {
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
