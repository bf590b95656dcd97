#include "builder.h"

#include "glb.h"
#include "io/text.h"
#include "sound.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct list {
    char json[1 << 14];
    int count;
} list;

static WK_ARRAY(uint8_t) buffer;
static list views, accessors;
static wick_model *loaded;

static int append(list *to, const char *members) {
    size_t length = strlen(to->json);
    assert_true(length + strlen(members) + 4 < sizeof to->json);
    snprintf(to->json + length, sizeof to->json - length, "%s{%s}", length > 0 ? "," : "", members);
    return to->count++;
}

static wk_text append_bytes(const void *bytes, size_t size) {
    wk_text range = {0};
    wk_append(&range, "'buffer':0,'byteOffset':%zu,'byteLength':%zu", buffer.count, size);
    assert_true(WK_RESERVE(NULL, &buffer, size + 4));
    memset((uint8_t *)memcpy(buffer.items + buffer.count, bytes, size) + size, 0, 4);
    buffer.count = wk_round_up(buffer.count + size, 4);
    return range;
}

int add_view(const void *bytes, size_t size, const char *more_json) {
    wk_text view = append_bytes(bytes, size);
    wk_append(&view, "%s%s", *more_json ? "," : "", more_json);
    return append(&views, view.chars);
}

int add_meshopt_view(const char *vendor, const void *bytes, size_t size, size_t stride,
                     const char *settings) {
    wk_text range = append_bytes(bytes, size);
    wk_text view = {0};
    wk_append(&view,
              "'buffer':1,'byteLength':1,'byteStride':%zu,'extensions':{"
              "'%s_meshopt_compression':{%s,'byteStride':%zu,%s}}",
              stride, vendor, range.chars, stride, settings);
    return append(&views, view.chars);
}

int add_accessor(const char *format, ...) {
    char members[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(members, sizeof members, format, arguments);
    va_end(arguments);
    return append(&accessors, members);
}

int add_packed(const char *type, int component_type, const void *bytes, size_t size) {
    size_t width = type[0] == 'S' ? 1 : type[0] == 'M' ? 16 : (size_t)(type[3] - '0');
    size_t each = component_type < 5122 ? 1 : component_type < 5125 ? 2 : 4;
    return add_accessor("'bufferView':%d,'type':'%s','componentType':%d,'count':%zu",
                        add_view(bytes, size, ""), type, component_type, size / each / width);
}

void start_file(void) {
    buffer.count = 0;
    views.json[0] = accessors.json[0] = '\0';
    views.count = accessors.count = 0;
}

void start_triangle(void) {
    start_file();
    FLOATS("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
}

static char *requote(char *text) {
    assert_non_null(text);
    for (char *c = text; *c; c++)
        if (*c == '\'')
            *c = '"';
    return text;
}

/* The second buffer is meshopt's fallback. */
static char *whole_json(const char *uri, const char *members) {
    return requote(wk_format("{'asset':{'version':'2.0'},'buffers':[{%s%s%s'byteLength':%zu},"
                             "{'byteLength':1}],'bufferViews':[%s],'accessors':[%s],%s}",
                             uri ? "'uri':'" : "", uri ? uri : "", uri ? "'," : "", buffer.count,
                             views.json, accessors.json, members));
}

static char *data_uri(void) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int length = (int)(buffer.count + 2) / 3 * 4;
    char *uri = wk_format("data:application/octet-stream;base64,%*s", length, "");
    assert_non_null(uri);
    char *out = memset(strchr(uri, ',') + 1, '=', (size_t)length);
    for (size_t bit = 0; bit < 8 * buffer.count; bit += 6) {
        size_t pair = (size_t)buffer.items[bit / 8] << 8;
        pair |= bit / 8 + 1 < buffer.count ? buffer.items[bit / 8 + 1] : 0;
        *out++ = digits[pair >> (10 - bit % 8) & 63];
    }
    return uri;
}

static void write_file(const char *path, wk_bytes file) {
    put_bytes(path, file.data, file.size);
    free(file.data);
}

const char *save(const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *members = malloc(size);
    assert_non_null(members);
    va_start(arguments, format);
    vsnprintf(members, size, format, arguments);
    va_end(arguments);

    char *uri = wk_ends_with(path, ".glb") ? NULL : data_uri();
    char *json = whole_json(uri, members);
    if (uri) {
        write_file(path, (wk_bytes){(uint8_t *)json, strlen(json)});
    } else {
        write_file(path, make_glb(json, (wk_bytes){buffer.items, buffer.count}));
        free(json);
    }
    free(uri);
    free(members);
    return path;
}

const char *save_apart(const char *path, const char *uri, const char *name, const char *members) {
    put_bytes(name, buffer.items, buffer.count);
    char *json = whole_json(uri, members);
    write_file(path, (wk_bytes){(uint8_t *)json, strlen(json)});
    return path;
}

wick_model *load_scene(const char *path, size_t scene) {
    wick_model_free(loaded);
    wick_error err;
    if (wick_model_load(path, scene, &loaded, &err))
        fail_msg("%s", err.message);
    const char *fault = find_fault(loaded);
    if (fault)
        fail_msg("%s: %s", path, fault);
    return loaded;
}

wick_model *load_model(const char *path) {
    return load_scene(path, 0);
}

int leave_models(void **state) {
    wick_model_free(loaded);
    free(buffer.items);
    return leave_scratch(state);
}

void assert_model_refused(const char *path, const char *expected) {
    wick_model *model = NULL;
    wick_error err;
    if (wick_model_load(path, 0, &model, &err) != WICK_BAD_FILE)
        fail_msg("%s was not refused with: %s", path, expected);
    assert_null(model);
    assert_memory_equal(err.message, path, strlen(path));
    char *wanted = requote(wk_format("%s", expected));
    if (!strstr(requote(err.message), wanted))
        fail_msg("expected: %s\nbut got: %s", wanted, err.message);
    free(wanted);
}

static const wk_gltf_part *part_of(const wick_model *model, size_t part) {
    assert_true(part < model->data->parts.count);
    return &model->data->parts.items[part];
}

const wick_mesh_desc *mesh_of(const wick_model *model, size_t part) {
    return &part_of(model, part)->mesh->desc;
}

const wk_gltf_surface *surface_of(const wick_model *model, size_t part) {
    return part_of(model, part)->surface;
}

wick_vec3 corner_of(const wick_model *model, size_t part, size_t corner) {
    const wick_mesh_desc *mesh = mesh_of(model, part);
    assert_true(corner < (mesh->indices ? mesh->index_count : mesh->vertex_count));
    size_t vertex = mesh->indices ? mesh->indices[corner] : corner;
    return wk_transform_point(part_of(model, part)->places,
                              wk_gltf_deform(part_of(model, part), vertex));
}
