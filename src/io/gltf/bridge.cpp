#include "io/gltf/bridge.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <meshoptimizer.h>
#include <stdexcept>

namespace {

template <typename T> T *allocate(size_t count) {
    void *block = std::calloc(std::max<size_t>(count, 1), sizeof(T));
    if (!block)
        throw std::bad_alloc();
    return static_cast<T *>(block);
}

draco::DecoderBuffer open_buffer(const uint8_t *data, size_t size) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char *>(data), size);
    return buffer;
}

/* Both of Draco's encodings start with their counts. Before 2.2 those were laid out otherwise. */
uint32_t measure(draco::DecoderBuffer buffer) {
    draco::DracoHeader header{};
    draco::GeometryMetadata metadata;
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok())
        return 0;
    const int version = header.version_major * 256 + header.version_minor;
    if (version >= 0x103 && (header.flags & METADATA_FLAG_MASK) != 0 &&
        !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata))
        return 0;
    const bool is_edgebreaker = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    uint8_t traversal = 0;
    if (is_edgebreaker && !buffer.Decode(&traversal))
        return 0;
    const bool is_packed = version >= (is_edgebreaker ? 0x200 : 0x202);
    uint32_t most = 0;
    for (int i = 0; i < (is_edgebreaker && version < 0x202 ? 3 : 2); i++) {
        uint32_t count = 0;
        if (is_packed ? draco::DecodeVarint(&count, &buffer) : buffer.Decode(&count))
            most = std::max(most, count);
    }
    return most;
}

int component_type(draco::DataType type) {
    if (type == draco::DT_FLOAT32)
        return WK_GLTF_FLOAT;
    if (type < draco::DT_INT8 || type > draco::DT_UINT32)
        throw std::runtime_error("an attribute has a type that glTF lacks");
    return WK_GLTF_INT8 + (type - draco::DT_INT8);
}

void copy_attribute(const draco::PointAttribute &from, uint32_t count, wk_draco_attribute *out) {
    const int type = component_type(from.data_type());
    const size_t stride = from.num_components() * wk_gltf_type_size(type);
    auto *bytes = allocate<uint8_t>(count * stride);
    *out = {from.unique_id(), {bytes, count, stride, from.num_components(), type, false}};
    const bool is_mapped = from.is_mapping_identity() || from.indices_map_size() >= count;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_mapped || from.mapped_index(draco::PointIndex(i)).value() >= from.size())
            throw std::runtime_error("an attribute lacks values");
        std::copy_n(from.GetAddressOfMappedIndex(draco::PointIndex(i)), stride, bytes + i * stride);
    }
}

void decode(draco::DecoderBuffer buffer, wk_draco_mesh *out) {
    draco::Mesh mesh;
    const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh);
    if (!status.ok())
        throw std::runtime_error(status.error_msg_string());
    out->index_count = size_t{3} * mesh.num_faces();
    out->indices = allocate<uint32_t>(out->index_count);
    for (size_t i = 0; i < out->index_count; i++)
        out->indices[i] = mesh.face(draco::FaceIndex(i / 3))[i % 3].value();
    out->attributes = allocate<wk_draco_attribute>(mesh.num_attributes());
    for (int i = 0; i < mesh.num_attributes(); i++)
        copy_attribute(*mesh.attribute(i), mesh.num_points(),
                       &out->attributes[out->attribute_count++]);
}

} // namespace

uint32_t wk_measure_draco(const uint8_t *data, size_t size) {
    try {
        return measure(open_buffer(data, size));
    } catch (...) {
        return UINT32_MAX;
    }
}

void wk_decode_draco(const uint8_t *data, size_t size, wk_draco_mesh *out) {
    try {
        decode(open_buffer(data, size), out);
    } catch (const std::bad_alloc &) {
        out->lacks_memory = true;
    } catch (const std::exception &error) {
        std::snprintf(out->failure, sizeof out->failure, "%s",
                      *error.what() ? error.what() : "it is damaged");
    }
}

size_t wk_number_vertices(uint32_t *numbers, size_t count, const meshopt_Stream *streams,
                          size_t stream_count) {
    try {
        return meshopt_generateVertexRemapMulti(numbers, nullptr, count, count, streams,
                                                stream_count);
    } catch (...) {
        return 0;
    }
}
