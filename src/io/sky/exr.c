/* The first part of an OpenEXR file. The picture is its display window, black where it has no data.
 */
#include "base/memory.h"
#include "base/numbers.h"
#include "io/sky/file.h"
#include "io/text.h"

#include <openexr.h>
#include <stdlib.h>

static const uint64_t MOST_CHUNK_BYTES = 1 << 30;

typedef struct reader {
    wk_sky_file *file;
    exr_context_t exr;
    wk_text cause; /* The library's first complaint. */
    exr_attr_box2i_t display, data;
    int sources[3]; /* The channels that give red, green and blue. */

    bool is_tiled;
    int32_t chunk_width, chunk_height;
    exr_decode_pipeline_t decoder;
    float *planes; /* One chunk of each of the sources. */
} reader;

static int64_t read_bytes(exr_const_context_t exr, void *user, void *out, uint64_t size,
                          uint64_t offset, exr_stream_error_func_ptr_t report) {
    (void)exr;
    (void)report;
    wk_bytes bytes = ((reader *)user)->file->bytes;
    if (offset >= bytes.size)
        return 0;
    size = WK_MIN(size, bytes.size - offset);
    memcpy(out, bytes.data + offset, size);
    return (int64_t)size;
}

static int64_t count_bytes(exr_const_context_t exr, void *user) {
    (void)exr;
    return (int64_t)((reader *)user)->file->bytes.size;
}

static void note_error(exr_const_context_t exr, exr_result_t code, const char *message) {
    (void)code;
    void *user = NULL;
    if (exr && exr_get_user_data(exr, &user) == EXR_ERR_SUCCESS && user &&
        ((reader *)user)->cause.length == 0)
        wk_append(&((reader *)user)->cause, "%.*s", (int)strcspn(message, "\n"), message);
}

static wick_status refuse(const reader *in, const char *cause) {
    return wk_fail(in->file->err, WICK_BAD_FILE, "%s: cannot use the EXR image: %s", in->file->path,
                   cause);
}

static wick_status check(const reader *in, exr_result_t result) {
    if (result == EXR_ERR_SUCCESS)
        return WICK_OK;
    return wk_fail(in->file->err, WICK_BAD_FILE, "%s: the EXR image is damaged or cut off: %s",
                   in->file->path,
                   in->cause.length ? in->cause.chars : exr_get_default_error_message(result));
}

static int find_channel(const exr_attr_chlist_t *channels, const char *name) {
    for (int i = 0; i < channels->num_channels; i++)
        if (strcmp(channels->entries[i].name.str, name) == 0)
            return i;
    return -1;
}

static wick_status choose_channels(reader *in) {
    const exr_attr_chlist_t *channels = NULL;
    WK_TRY(check(in, exr_get_channels(in->exr, 0, &channels)));
    static const char *const names[] = {"R", "G", "B"};
    bool is_grey = find_channel(channels, "R") < 0 && find_channel(channels, "RY") < 0;
    for (size_t i = 0; i < WK_COUNT(names); i++) {
        in->sources[i] = find_channel(channels, is_grey ? "Y" : names[i]);
        if (in->sources[i] < 0)
            return refuse(in, "it needs the channels R, G and B, or Y with no chroma");
        const exr_attr_chlist_entry_t *channel = &channels->entries[in->sources[i]];
        if (channel->x_sampling != 1 || channel->y_sampling != 1)
            return refuse(in, "its channels are subsampled");
    }
    return WICK_OK;
}

static int64_t width_of(exr_attr_box2i_t box) {
    return (int64_t)box.max.x - box.min.x + 1;
}

static int64_t height_of(exr_attr_box2i_t box) {
    return (int64_t)box.max.y - box.min.y + 1;
}

static wick_status read_layout(reader *in) {
    exr_storage_t storage = EXR_STORAGE_SCANLINE;
    WK_TRY(check(in, exr_get_storage(in->exr, 0, &storage)));
    in->is_tiled = storage == EXR_STORAGE_TILED;
    if (!in->is_tiled && storage != EXR_STORAGE_SCANLINE)
        return refuse(in, "it is deep, and must be flat");

    WK_TRY(check(in, exr_get_display_window(in->exr, 0, &in->display)));
    WK_TRY(check(in, exr_get_data_window(in->exr, 0, &in->data)));
    WK_TRY(wk_check_sky_size(in->file, width_of(in->data), height_of(in->data)));
    in->chunk_width = (int32_t)width_of(in->data);
    WK_TRY(check(in, in->is_tiled
                         ? exr_get_tile_sizes(in->exr, 0, 0, 0, &in->chunk_width, &in->chunk_height)
                         : exr_get_scanlines_per_chunk(in->exr, 0, &in->chunk_height)));

    exr_envmap_t layout = EXR_ENVMAP_LATLONG;
    if (exr_attr_get_envmap(in->exr, 0, "envmap", &layout) == EXR_ERR_SUCCESS &&
        layout == EXR_ENVMAP_CUBE)
        return refuse(in, "it is a cube map, and must be equirectangular");
    return WICK_OK;
}

/* Grey has one source for all three, and so one plane. */
static float *plane(const reader *in, size_t color) {
    size_t index = in->sources[color] == in->sources[0] ? 0 : color;
    return in->planes + index * in->chunk_width * in->chunk_height;
}

static wick_status decode_chunk(reader *in, const exr_chunk_info_t *chunk) {
    if (chunk->unpacked_size > MOST_CHUNK_BYTES)
        return refuse(in, "one of its chunks unpacks to more than 1 GiB");
    exr_decode_pipeline_t *decoder = &in->decoder;
    WK_TRY(check(in, decoder->channels ? exr_decoding_update(in->exr, 0, chunk, decoder)
                                       : exr_decoding_initialize(in->exr, 0, chunk, decoder)));
    for (size_t i = 0; i < WK_COUNT(in->sources); i++) {
        exr_coding_channel_info_t *channel = &decoder->channels[in->sources[i]];
        channel->decode_to_ptr = (uint8_t *)plane(in, i);
        channel->user_data_type = EXR_PIXEL_FLOAT;
        channel->user_bytes_per_element = sizeof(float);
        channel->user_pixel_stride = sizeof(float);
        channel->user_line_stride = chunk->width * (int32_t)sizeof(float);
    }
    WK_TRY(check(in, exr_decoding_choose_default_routines(in->exr, 0, decoder)));
    return check(in, exr_decoding_run(in->exr, 0, decoder));
}

/* The chunk's corner is counted from that of the data. */
static wick_status read_chunk(reader *in, int32_t x, int32_t y) {
    exr_chunk_info_t chunk;
    WK_TRY(check(in, in->is_tiled
                         ? exr_read_tile_chunk_info(in->exr, 0, x / in->chunk_width,
                                                    y / in->chunk_height, 0, 0, &chunk)
                         : exr_read_scanline_chunk_info(in->exr, 0, in->data.min.y + y, &chunk)));
    WK_TRY(decode_chunk(in, &chunk));

    const float *planes[] = {plane(in, 0), plane(in, 1), plane(in, 2)};
    wk_sky_file *file = in->file;
    int64_t left = (int64_t)in->data.min.x + x - in->display.min.x;
    int64_t top = (int64_t)in->data.min.y + y - in->display.min.y;
    for (int64_t row = WK_MAX(top, 0); row < WK_MIN(top + chunk.height, file->height); row++)
        for (int64_t column = WK_MAX(left, 0); column < WK_MIN(left + chunk.width, file->width);
             column++) {
            int64_t i = (row - top) * chunk.width + column - left;
            file->pixels[row * file->width + column] =
                (wick_rgb){planes[0][i], planes[1][i], planes[2][i]};
        }
    return WICK_OK;
}

static wick_status read_image(reader *in) {
    WK_TRY(read_layout(in));
    WK_TRY(choose_channels(in));
    WK_TRY(wk_allocate_sky(in->file, width_of(in->display), height_of(in->display)));
    in->planes = calloc((size_t)in->chunk_width * in->chunk_height, 3 * sizeof *in->planes);
    if (!in->planes)
        return wk_out_of_memory(in->file->err);

    in->cause.length = 0;
    for (int32_t y = 0; y < height_of(in->data); y += in->chunk_height)
        for (int32_t x = 0; x < width_of(in->data); x += in->chunk_width)
            WK_TRY(read_chunk(in, x, y));
    return WICK_OK;
}

wick_status wk_decode_exr(wk_sky_file *file) {
    reader in = {.file = file, .decoder = {.pipe_size = sizeof in.decoder}};
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.user_data = &in;
    setup.read_fn = read_bytes;
    setup.size_fn = count_bytes;
    setup.error_handler_fn = note_error;
    WK_TRY(check(&in, exr_start_read(&in.exr, "<stream>", &setup)));

    wick_status status = read_image(&in);
    free(in.planes);
    exr_decoding_destroy(in.exr, &in.decoder);
    exr_finish(&in.exr);
    return status;
}
