#include "io/tiled/cells.h"

#include "io/base64.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define BLANKS " \t\r\n"

enum {
    CSV,
    BASE64
};
enum {
    UNCOMPRESSED,
    ZLIB,
    GZIP,
    ZSTD
};

/* Each decoder fills `out`, and returns how much the data holds; or, if it holds more, any amount
 * above the room that there is. */

static size_t decode_list(wk_node data, uint32_t *out, size_t count) {
    size_t length = wk_length(data);
    for (size_t i = 0; i < length && i < count; i++)
        out[i] = (uint32_t)wk_integer(wk_item(data, i), WK_GIDS, 0);
    return length;
}

static size_t decode_csv(wk_node data, uint32_t *out, size_t count) {
    const char *text = wk_string(data, "");
    size_t length = 0;
    for (text += strspn(text, BLANKS); *text && length <= count; length++) {
        char *end = NULL;
        unsigned long long gid = strtoull(text, &end, 10);
        if (*text < '0' || *text > '9' || gid > UINT32_MAX) {
            wk_reject(data, "cell %zu of the CSV data is not a tile id: \"%.*s\"", length + 1,
                      (int)strcspn(text, "," BLANKS), text);
            break;
        }
        if (length < count)
            out[length] = (uint32_t)gid;
        text = end + strspn(end, BLANKS);
        if (*text == ',')
            text += 1 + strspn(text + 1, BLANKS);
    }
    return length;
}

static size_t inflate_bytes(wk_node data, wk_bytes in, wk_bytes out) {
    z_stream stream = {.next_in = in.data,
                       .avail_in = (uInt)in.size,
                       .next_out = out.data,
                       .avail_out = (uInt)out.size};
    const int zlib_or_gzip = MAX_WBITS + 32;
    if (!wk_check_memory(data.document->loader, inflateInit2(&stream, zlib_or_gzip) == Z_OK))
        return 0;
    if (inflate(&stream, Z_FINISH) != Z_STREAM_END && stream.avail_out > 0)
        wk_reject(data, "cannot decompress the data: %s",
                  stream.msg ? stream.msg : "it is cut off");
    inflateEnd(&stream);
    return stream.total_out;
}

static size_t decompress(wk_node layer, wk_node data, wk_bytes in, wk_bytes out) {
    wk_node method = wk_member(layer, "compression");
    int compression = *wk_string(method, "")
                          ? wk_choice(method, WK_NAMES("zlib", "gzip", "zstd"), 0) + ZLIB
                          : UNCOMPRESSED;
    if (!in.data || !wk_reading(data))
        return 0;
    if (compression == UNCOMPRESSED) {
        memcpy(out.data, in.data, in.size < out.size ? in.size : out.size);
        return in.size;
    }
    if (compression != ZSTD)
        return inflate_bytes(data, in, out);

    size_t size = ZSTD_decompress(out.data, out.size, in.data, in.size);
    if (ZSTD_isError(size) && ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
        wk_reject(data, "cannot decompress the data: %s", ZSTD_getErrorName(size));
    return ZSTD_isError(size) ? out.size : size;
}

/* `out` has room for one cell more than `count`, which shows when there is too much. */
static size_t decode_binary(wk_node layer, wk_node data, uint32_t *out, size_t count) {
    wk_bytes packed = wk_decode_base64(data, wk_string(data, ""));
    uint8_t *bytes = (uint8_t *)out;
    size_t size = decompress(layer, data, packed, (wk_bytes){bytes, (count + 1) * 4});
    free(packed.data);
    for (size_t i = 0; i < count && i < size / 4; i++, bytes += 4)
        out[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                 (uint32_t)bytes[3] << 24;
    return size > count * 4 ? count + 1 : size / 4;
}

bool wk_has_cells(wk_node data) {
    const char *text = json_string_value(data.value);
    if (text && data.document->is_xml)
        return text[strspn(text, BLANKS)] != 0;
    return wk_nullable(data).value != NULL;
}

uint32_t *wk_decode_cells(wk_node layer, wk_node data, size_t count) {
    uint32_t *cells = calloc(count + 1, sizeof *cells);
    if (!wk_check_memory(layer.document->loader, cells != NULL))
        return NULL;

    size_t found = 0;
    if (!json_is_string(wk_required(data).value))
        found = decode_list(data, cells, count);
    else if (wk_choice(wk_member(layer, "encoding"), WK_NAMES("csv", "base64"), CSV) == CSV)
        found = decode_csv(data, cells, count);
    else
        found = decode_binary(layer, data, cells, count);

    if (found > count)
        wk_reject(data, "holds more than the %zu tiles that its width and height call for", count);
    else if (found < count)
        wk_reject(data, "holds %zu tiles, but its width and height call for %zu", found, count);
    if (wk_reading(data))
        return cells;
    free(cells);
    return NULL;
}
