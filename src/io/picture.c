/* Writing PNG, EXR and PFM files. */
#include "base/memory.h"
#include "io/file.h"
#include "io/text.h"

#include <libdeflate.h>
#include <openexr.h>
#include <stdlib.h>
#include <string.h>
#include <wick/io.h>

enum {
    PNG_TRUE_COLOR = 2,
    PNG_SUB_FILTER = 1,
    PNG_EFFORT = 1 /* Dithered light has few repeats, so a longer search for them is time lost. */
};

typedef struct picture {
    uint32_t width, height;
    const void *pixels;
} picture;

static const float *float_row(const picture *source, size_t y) {
    return (const float *)source->pixels + y * source->width * 4;
}

static void put_big_endian(uint8_t *out, uint32_t value) {
    for (int i = 0; i < 4; i++)
        out[i] = (uint8_t)(value >> (24 - 8 * i));
}

static bool write_png_chunk(FILE *file, const char *type, const void *bytes, size_t size) {
    uint8_t length[4];
    uint8_t check[4];
    put_big_endian(length, (uint32_t)size);
    put_big_endian(check, libdeflate_crc32(libdeflate_crc32(0, type, 4), bytes, size));
    return fwrite(length, 1, 4, file) == 4 && fwrite(type, 1, 4, file) == 4 &&
           fwrite(bytes, 1, size, file) == size && fwrite(check, 1, 4, file) == 4;
}

/* Each pixel, without its alpha, as its difference from the one to its left. */
static void filter_png_rows(const picture *source, uint8_t *out) {
    const uint8_t *rgba = source->pixels;
    for (uint32_t y = 0; y < source->height; y++) {
        uint8_t left[4] = {0};
        *out++ = PNG_SUB_FILTER;
        for (uint32_t x = 0; x < source->width; x++, rgba += 4, out += 3) {
            uint8_t own[4];
            memcpy(own, rgba, sizeof own);
            out[0] = (uint8_t)(own[0] - left[0]);
            out[1] = (uint8_t)(own[1] - left[1]);
            out[2] = (uint8_t)(own[2] - left[2]);
            memcpy(left, own, sizeof left);
        }
    }
}

static bool write_png_chunks(FILE *file, const picture *source, const uint8_t *packed,
                             size_t size) {
    static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";
    const uint8_t perceptual_intent = 0;
    uint8_t header[13] = {[8] = 8 /* bits */, PNG_TRUE_COLOR};
    put_big_endian(header, source->width);
    put_big_endian(header + 4, source->height);
    return fputs(SIGNATURE, file) >= 0 && write_png_chunk(file, "IHDR", header, sizeof header) &&
           write_png_chunk(file, "sRGB", &perceptual_intent, 1) &&
           write_png_chunk(file, "IDAT", packed, size) && write_png_chunk(file, "IEND", "", 0);
}

/* libpng can pack only with zlib, which takes twice as long to make a larger file. */
static bool write_png(FILE *file, const void *contents) {
    const picture *source = contents;
    size_t size = ((size_t)source->width * 3 + 1) * source->height;
    size_t room = libdeflate_zlib_compress_bound(NULL, size);
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(PNG_EFFORT);
    uint8_t *rows = malloc(size + room);
    bool done = packer && rows;
    if (done) {
        filter_png_rows(source, rows);
        size_t packed = libdeflate_zlib_compress(packer, rows, size, rows + size, room);
        done = write_png_chunks(file, source, rows + size, packed);
    }
    free(rows);
    libdeflate_free_compressor(packer);
    return done;
}

static bool write_pfm(FILE *file, const void *contents) {
    const picture *source = contents;
    size_t row_size = (size_t)source->width * 3 * sizeof(float);
    uint8_t *row = malloc(row_size);
    bool done = row && fprintf(file, "PF\n%u %u\n-1.0\n", source->width, source->height) > 0;
    for (size_t y = source->height; done && y > 0; y--) {
        const float *rgba = float_row(source, y - 1);
        for (size_t i = 0; i < (size_t)source->width * 3; i++) {
            uint32_t bits = 0;
            memcpy(&bits, &rgba[i / 3 * 4 + i % 3], sizeof bits);
            for (size_t byte = 0; byte < 4; byte++)
                row[i * 4 + byte] = (uint8_t)(bits >> 8 * byte);
        }
        done = fwrite(row, row_size, 1, file) == 1;
    }
    free(row);
    return done;
}

static int64_t put_exr_bytes(exr_const_context_t exr, void *file, const void *bytes, uint64_t size,
                             uint64_t offset, exr_stream_error_func_ptr_t report) {
    (void)exr;
    (void)report;
    bool done = fseek(file, (long)offset, SEEK_SET) == 0 && fwrite(bytes, 1, size, file) == size;
    return done ? (int64_t)size : -1;
}

/* The default handler prints. */
static void ignore_exr_error(exr_const_context_t exr, exr_result_t code, const char *message) {
    (void)exr;
    (void)code;
    (void)message;
}

static bool write_exr_header(exr_context_t exr, const picture *source) {
    static const char *const channels[] = {"R", "G", "B"};
    int part = 0;
    if (exr_add_part(exr, NULL, EXR_STORAGE_SCANLINE, &part) ||
        exr_initialize_required_attr_simple(exr, part, (int32_t)source->width,
                                            (int32_t)source->height, EXR_COMPRESSION_ZIP))
        return false;
    for (size_t i = 0; i < WK_COUNT(channels); i++)
        if (exr_add_channel(exr, part, channels[i], EXR_PIXEL_FLOAT, EXR_PERCEPTUALLY_LOGARITHMIC,
                            1, 1))
            return false;
    return !exr_write_header(exr);
}

static bool write_exr_chunk(exr_context_t exr, const picture *source, int32_t y) {
    exr_chunk_info_t chunk;
    exr_encode_pipeline_t encoder = {.pipe_size = sizeof encoder};
    if (exr_write_scanline_chunk_info(exr, 0, y, &chunk) ||
        exr_encoding_initialize(exr, 0, &chunk, &encoder))
        return false;
    for (int i = 0; i < encoder.channel_count; i++) {
        /* The file sorts its channels by name: B, G, R. */
        exr_coding_channel_info_t *channel = &encoder.channels[i];
        channel->encode_from_ptr = (const uint8_t *)(float_row(source, (size_t)y) + 2 - i);
        channel->user_pixel_stride = 4 * sizeof(float);
        channel->user_line_stride = (int32_t)source->width * channel->user_pixel_stride;
    }
    bool done = !exr_encoding_choose_default_routines(exr, 0, &encoder) &&
                !exr_encoding_run(exr, 0, &encoder);
    exr_encoding_destroy(exr, &encoder);
    return done;
}

static bool write_exr(FILE *file, const void *contents) {
    const picture *source = contents;
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = file;
    setup.write_fn = put_exr_bytes;
    setup.error_handler_fn = ignore_exr_error;
    exr_context_t exr = NULL;
    if (exr_start_write(&exr, "<stream>", EXR_WRITE_FILE_DIRECTLY, &setup))
        return false;

    int32_t rows = 0;
    bool done = write_exr_header(exr, source) && !exr_get_scanlines_per_chunk(exr, 0, &rows);
    for (int32_t y = 0; done && y < (int32_t)source->height; y += rows)
        done = write_exr_chunk(exr, source, y);
    return !exr_finish(&exr) && done;
}

typedef struct picture_kind {
    const char *extension;
    wick_format format;
    wk_writer *writer;
} picture_kind;

static const picture_kind *find_kind(const char *path, wick_error *err) {
    static const picture_kind kinds[] = {{".png", WICK_FORMAT_SRGB, write_png},
                                         {".exr", WICK_FORMAT_LINEAR, write_exr},
                                         {".pfm", WICK_FORMAT_LINEAR, write_pfm}};
    for (size_t i = 0; i < WK_COUNT(kinds); i++)
        if (wk_ends_with(path, kinds[i].extension))
            return &kinds[i];
    wk_fail(err, WICK_BAD_FILE, "%s: a picture's name must end in .png, .exr or .pfm", path);
    return NULL;
}

wick_status wick_picture_format(const char *path, wick_format *out, wick_error *err) {
    if (!path || !out)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT,
                             "wick_picture_format: path or out is NULL");
    const picture_kind *kind = find_kind(path, err);
    if (!kind)
        return WICK_BAD_FILE;
    *out = kind->format;
    return WICK_OK;
}

wick_status wick_picture_save(const char *path, uint32_t width, uint32_t height, const void *pixels,
                              wick_error *err) {
    if (!path || !pixels)
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT,
                             "wick_picture_save: path or pixels is NULL");
    if (width < 1 || height < 1 || width > WICK_MAX_CANVAS_SIZE || height > WICK_MAX_CANVAS_SIZE)
        return wk_break_rule(err, WICK_RULE_OUT_OF_RANGE,
                             "wick_picture_save: the size is %ux%u; a side must be 1 to %d", width,
                             height, WICK_MAX_CANVAS_SIZE);
    const picture_kind *kind = find_kind(path, err);
    if (!kind)
        return WICK_BAD_FILE;
    return wk_replace_file(path, kind->writer, &(picture){width, height, pixels}, err);
}
