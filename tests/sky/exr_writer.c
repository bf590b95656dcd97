#include "exr_writer.h"

#include "io/support.h"

#include <stdlib.h>
#include <string.h>

#define assert_exr(call) assert_int_equal(call, EXR_ERR_SUCCESS)

float exr_value(char channel, int x, int y) {
    return (float)channel + (float)x / 4 + (float)y / 2;
}

static void put_header(exr_context_t exr, const exr_recipe *recipe) {
    int part = 0;
    assert_exr(exr_add_part(exr, NULL, recipe->tile_size ? EXR_STORAGE_TILED : EXR_STORAGE_SCANLINE,
                            &part));
    assert_exr(exr_initialize_required_attr_simple(exr, 0, 1, 1, recipe->compression));
    assert_exr(exr_set_display_window(exr, 0, &recipe->display));
    assert_exr(exr_set_data_window(exr, 0, &recipe->data));
    for (const char *letter = recipe->channels; *letter; letter++)
        assert_exr(exr_add_channel(exr, 0, (char[]){*letter, 0}, recipe->type,
                                   EXR_PERCEPTUALLY_LOGARITHMIC, 1, 1));
    if (recipe->tile_size)
        assert_exr(exr_set_tile_descriptor(exr, 0, recipe->tile_size, recipe->tile_size,
                                           EXR_TILE_ONE_LEVEL, EXR_TILE_ROUND_DOWN));
    if (recipe->is_cube)
        assert_exr(exr_attr_set_envmap(exr, 0, "envmap", EXR_ENVMAP_CUBE));
    assert_exr(exr_write_header(exr));
}

/* A chunk that does not shrink must be stored as it is, which B44 and HTJ2K leave to the caller. */
static exr_result_t compress_if_smaller(exr_encode_pipeline_t *encoder) {
    exr_result_t result = exr_compress_chunk(encoder);
    if (encoder->compressed_bytes >= encoder->packed_bytes) {
        memcpy(encoder->compressed_buffer, encoder->packed_buffer, encoder->packed_bytes);
        encoder->compressed_bytes = encoder->packed_bytes;
    }
    return result;
}

static void put_chunk(exr_context_t exr, const exr_chunk_info_t *chunk, int left, int top) {
    exr_encode_pipeline_t encoder = {.pipe_size = sizeof encoder};
    assert_exr(exr_encoding_initialize(exr, 0, chunk, &encoder));
    float *values =
        calloc((size_t)chunk->width * chunk->height, encoder.channel_count * sizeof *values);
    float *next = values;
    for (int i = 0; i < encoder.channel_count; i++) {
        exr_coding_channel_info_t *channel = &encoder.channels[i];
        channel->encode_from_ptr = (const uint8_t *)next;
        channel->user_data_type = EXR_PIXEL_FLOAT;
        channel->user_bytes_per_element = sizeof *values;
        channel->user_pixel_stride = sizeof *values;
        channel->user_line_stride = chunk->width * channel->user_pixel_stride;
        for (int y = 0; y < chunk->height; y++)
            for (int x = 0; x < chunk->width; x++)
                *next++ = exr_value(channel->channel_name[0], left + x, top + y);
    }
    assert_exr(exr_encoding_choose_default_routines(exr, 0, &encoder));
    if (encoder.compress_fn)
        encoder.compress_fn = compress_if_smaller;
    assert_exr(exr_encoding_run(exr, 0, &encoder));
    assert_exr(exr_encoding_destroy(exr, &encoder));
    free(values);
}

void put_exr(const char *path, const exr_recipe *recipe) {
    exr_context_t exr = NULL;
    assert_exr(exr_start_write(&exr, path, EXR_WRITE_FILE_DIRECTLY, NULL));
    put_header(exr, recipe);
    int tile = (int)recipe->tile_size;
    exr_attr_box2i_t data = recipe->data;
    exr_chunk_info_t chunk = {0};
    for (int y = data.min.y; y <= data.max.y; y += chunk.height)
        for (int x = data.min.x; x <= data.max.x; x += chunk.width) {
            assert_exr(tile ? exr_write_tile_chunk_info(exr, 0, (x - data.min.x) / tile,
                                                        (y - data.min.y) / tile, 0, 0, &chunk)
                            : exr_write_scanline_chunk_info(exr, 0, y, &chunk));
            put_chunk(exr, &chunk, x, y);
        }
    assert_exr(exr_finish(&exr));
}
