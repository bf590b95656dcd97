/* Opening a .gltf or .glb file, and checking what it asks of its reader. */
#include "io/gltf/reader.h"

#define GLB_HEADER 12
#define CHUNK_HEADER 8
#define MOST_EXTENSIONS 256

static const char *const supported[] = {"EXT_mesh_gpu_instancing",
                                        "EXT_meshopt_compression",
                                        "EXT_texture_webp",
                                        "KHR_draco_mesh_compression",
                                        "KHR_lights_punctual",
                                        "KHR_materials_clearcoat",
                                        "KHR_materials_emissive_strength",
                                        "KHR_materials_ior",
                                        "KHR_materials_specular",
                                        "KHR_materials_unlit",
                                        "KHR_mesh_quantization",
                                        "KHR_meshopt_compression",
                                        "KHR_node_visibility",
                                        "KHR_texture_transform",
                                        NULL};

static uint32_t read_word(const uint8_t *bytes) {
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static wick_status split_glb(const char *path, wk_bytes file, wk_bytes *text, wk_bytes *binary,
                             wick_error *err) {
    if (file.size < GLB_HEADER)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file is cut off within its header", path);
    uint32_t version = read_word(file.data + 4);
    if (version != 2)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file is glTF version %u; only 2 can be read",
                       path, version);

    size_t length = read_word(file.data + 8);
    size_t end = WK_MIN(length, file.size);
    *text = (wk_bytes){0};
    for (size_t at = GLB_HEADER; at + CHUNK_HEADER <= end && !binary->data;) {
        wk_bytes chunk = {file.data + at + CHUNK_HEADER, read_word(file.data + at)};
        bool is_text = memcmp(file.data + at + 4, "JSON", 4) == 0;
        bool is_binary = memcmp(file.data + at + 4, "BIN", 4) == 0;
        at += CHUNK_HEADER;
        if (chunk.size > file.size - at)
            return wk_fail(err, WICK_BAD_FILE,
                           "%s: %s: the file is cut off after %zu of this chunk's %zu bytes", path,
                           is_text     ? "JSON"
                           : is_binary ? "buffers[0]"
                                       : "extra data",
                           file.size - at, chunk.size);
        if (is_text && !text->data)
            *text = chunk;
        else if (is_binary)
            *binary = chunk;
        at += chunk.size;
    }
    if (length > file.size && !binary->data)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file is cut off after %zu of its %zu bytes",
                       path, file.size, length);
    if (!text->data)
        return wk_fail(err, WICK_BAD_FILE, "%s: the file has no JSON chunk", path);

    /* Some exporters pad with zeros instead of spaces. */
    while (text->size > 0 && text->data[text->size - 1] == 0)
        text->size--;
    return WICK_OK;
}

static void check_version(wk_node root) {
    wk_node asset = wk_member(root, "asset");
    if (!asset.value)
        wk_reject(root, "not a glTF file, which has the key \"asset\"");
    wk_node version = wk_required(wk_member(asset, "version"));
    const char *name = wk_string(version, "2.0");
    if (strcmp(name, "2") != 0 && !wk_starts_with(name, "2."))
        wk_reject(version, "the file is glTF version %.20s; only 2 can be read", name);
    wk_node least = wk_member(asset, "minVersion");
    if (strcmp(wk_string(least, "2.0"), "2.0") != 0)
        wk_reject(least, "the file needs glTF version %.20s; only 2.0 can be read",
                  wk_string(least, ""));
}

static void check_extensions(wk_gltf *gltf, const char *key, bool are_required) {
    wk_node names = wk_member(gltf->root, key);
    if (wk_length(names) > MOST_EXTENSIONS)
        wk_reject(names, "there are %zu; the limit is %d", wk_length(names), MOST_EXTENSIONS);
    for (size_t i = 0; i < wk_length(names) && wk_reading(names); i++) {
        const char *name = wk_string(wk_item(names, i), "");
        if (wk_find_name(supported, name) >= 0)
            continue;
        wk_text message = {0};
        wk_append(&message, "the extension %.80s is not supported, and %s", name,
                  are_required ? "the file cannot be read without it" : "is ignored");
        if (are_required)
            wk_reject(wk_item(names, i), "%s", message.chars);
        else
            wk_gltf_warn(gltf, message.chars);
    }
}

void wk_gltf_open(wk_gltf *gltf, const char *path) {
    wk_loader *loader = &gltf->loader;
    wk_bytes file;
    if (wk_read_file(path, WICK_MAX_MODEL_FILE, &file, &loader->error) ||
        !wk_gltf_keep(gltf, file.data))
        return;
    gltf->file_bytes = file.size;

    wk_bytes text = file;
    bool is_glb = memcmp(file.data, "glTF", WK_MIN(file.size, 4)) == 0;
    if (is_glb && split_glb(path, file, &text, &gltf->binary, &loader->error))
        return;
    if (text.size > WICK_MAX_MODEL_TEXT) {
        wk_fail(&loader->error, WICK_BAD_FILE,
                "%s: the file has %zu bytes of JSON; the limit is %d", path, text.size,
                WICK_MAX_MODEL_TEXT);
        return;
    }
    /* glTF allows repeated keys, and names and extras may hold anything. */
    if (!wk_parse_document(loader, path, text, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL,
                           &gltf->root))
        return;
    check_version(gltf->root);
    check_extensions(gltf, "extensionsRequired", true);
    check_extensions(gltf, "extensionsUsed", false);
    wk_gltf_find_lists(gltf);
}
