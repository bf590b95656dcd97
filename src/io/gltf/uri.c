/* Data URIs and the paths of files. Nothing is fetched from a network. */
#include "io/base64.h"
#include "io/gltf/reader.h"

#include <stdlib.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define HEX_DIGITS "0123456789abcdefABCDEF"

/* A percent sign that starts no escape stands for itself. The caller frees the result. */
static wk_bytes unescape(wk_gltf *gltf, const char *text) {
    wk_bytes plain = {calloc(strlen(text) + 1, 1), 0};
    if (!wk_check_memory(&gltf->loader, plain.data != NULL))
        return plain;
    while (*text) {
        bool is_escape = text[0] == '%' && text[1] && text[2] && strchr(HEX_DIGITS, text[1]) &&
                         strchr(HEX_DIGITS, text[2]);
        plain.data[plain.size++] =
            is_escape ? (uint8_t)strtol((char[]){text[1], text[2], 0}, NULL, 16) : (uint8_t)*text;
        text += is_escape ? 3 : 1;
    }
    return plain;
}

static wk_bytes read_data(wk_gltf *gltf, wk_node uri, const char *text) {
    const char *comma = strchr(text, ',');
    if (!comma) {
        wk_reject(uri, "a data URI needs a comma before its data");
        return (wk_bytes){0};
    }
    size_t mark = strlen(";base64");
    bool is_base64 = (size_t)(comma - text) >= mark && wk_starts_with(comma - mark, ";base64");
    if (is_base64 && !strchr(comma, '%'))
        return wk_decode_base64(uri, comma + 1);
    wk_bytes plain = unescape(gltf, comma + 1);
    if (!is_base64 || !plain.data)
        return plain;
    wk_bytes bytes = wk_decode_base64(uri, (const char *)plain.data);
    free(plain.data);
    return bytes;
}

/* One letter before a colon is a drive. */
static bool is_remote(const char *text) {
    size_t scheme = strspn(text, LETTERS "0123456789+-.");
    return (scheme > 1 && text[scheme] == ':') || strspn(text, "/\\") > 1;
}

/* Exporters often leave paths unescaped, so "100%25.png" may be a file's very name. */
static char *find_file(wk_gltf *gltf, const char *text) {
    const char *base = gltf->root.document->path;
    wk_bytes name = unescape(gltf, text);
    char *path = name.data ? wk_resolve_path(base, (const char *)name.data) : NULL;
    char *raw = wk_resolve_path(base, text);
    bool is_raw = path && raw && !wk_file_exists(path) && wk_file_exists(raw);
    free(name.data);
    free(is_raw ? path : raw);
    return is_raw ? raw : path;
}

static wk_bytes read_file(wk_gltf *gltf, wk_node uri, const char *text) {
    wk_bytes file = {0};
    char *path = find_file(gltf, text);
    if (!wk_check_memory(&gltf->loader, path != NULL))
        return file;
    wick_error cause;
    if (wk_read_file(path, WICK_MAX_MODEL_FILE, &file, &cause)) {
        wk_blame(uri, &cause);
    } else if (!wk_look_up(&gltf->loader, gltf->file_indices, path, &(size_t){0})) {
        wk_note_file(&gltf->loader, path);
        gltf->file_bytes += file.size;
    }
    free(path);
    return file;
}

const char *wk_gltf_path(wk_node uri) {
    const char *text = wk_string(uri, NULL);
    return text && !wk_starts_with(text, "data:") ? text : NULL;
}

wk_bytes wk_gltf_read_uri(wk_gltf *gltf, wk_node uri) {
    const char *text = wk_string(wk_required(uri), "");
    bool is_data = !wk_gltf_path(uri);
    if (!*text)
        wk_reject(uri, "the path is empty");
    else if (!is_data && is_remote(text))
        wk_reject(uri,
                  "\"%.200s\" is not a path, and nothing is fetched from a network; save the "
                  "file beside the model and give its name",
                  text);
    if (!wk_reading(uri))
        return (wk_bytes){0};
    wk_bytes bytes = is_data ? read_data(gltf, uri, text) : read_file(gltf, uri, text);
    bool is_read = wk_gltf_keep(gltf, bytes.data) && wk_gltf_spend(gltf, uri, bytes.size);
    return is_read ? bytes : (wk_bytes){0};
}
