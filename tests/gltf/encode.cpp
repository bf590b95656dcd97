#include "encode.h"

#include <algorithm>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

size_t encode_draco_square(bool is_sequential, uint8_t *out, size_t capacity) {
    const float corners[4][3] = {{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}};
    const uint8_t color[3] = {255, 51, 0};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
    for (draco::FaceIndex face(0); face < 2; ++face) {
        builder.SetAttributeValuesForFace(0, face, corners[0], corners[face.value() + 1],
                                          corners[face.value() + 2]);
        builder.SetAttributeValuesForFace(1, face, color, color, color);
    }

    draco::Encoder encoder;
    encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 14);
    encoder.SetEncodingMethod(is_sequential ? draco::MESH_SEQUENTIAL_ENCODING
                                            : draco::MESH_EDGEBREAKER_ENCODING);
    draco::EncoderBuffer buffer;
    if (!encoder.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok() || buffer.size() > capacity)
        return 0;
    std::copy_n(buffer.data(), buffer.size(), out);
    return buffer.size();
}
