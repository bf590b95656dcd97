/* Saving a board as pixels. */
#include "base/check.h"
#include "base/error.h"
#include "io/drawing/page.h"

#include <stdlib.h>
#include <wick/drawing.h>
#include <wick/io.h>

static wick_status paint(wick_context *ctx, const wick_board *board, wk_page page,
                         wick_format format, void *pixels, size_t size, wick_error *err) {
    wick_canvas canvas = wick_canvas_create(
        ctx, &(wick_canvas_desc){.width = page.width, .height = page.height, .format = format});
    if (!canvas.id)
        return wick_take_error(ctx, err);
    wick_sheet sheet = wick_sheet_create(ctx, board);
    wick_begin(ctx, canvas, &(wick_frame){.camera.zoom = 1, .is_unlit = true});
    wick_add_sheet(ctx,
                   &(wick_sheet_view){.sheet = sheet, .origin = page.center, .scale = page.scale});
    wick_status status = wick_end(ctx, err);
    if (status == WICK_OK)
        status = wick_read_wait(ctx, wick_read_pixels(ctx, canvas), pixels, size, err);
    if (sheet.id)
        wick_sheet_destroy(ctx, sheet);
    wick_canvas_destroy(ctx, canvas);
    return status;
}

wick_status wick_drawing_save_picture(wick_context *ctx, const char *path, const wick_board *board,
                                      uint32_t width, uint32_t height, wick_error *err) {
    WK_REQUIRE(ctx, err);
    WK_TRY(wk_check_page("wick_drawing_save_picture", path, board, width, height, err));
    wick_format format = WICK_FORMAT_SRGB;
    WK_TRY(wick_picture_format(path, &format, err));

    wk_page page = wk_page_of(board, width, height);
    size_t channel = format == WICK_FORMAT_LINEAR ? sizeof(float) : 1;
    size_t size = (size_t)page.width * page.height * 4 * channel;
    void *pixels = malloc(size);
    if (!pixels)
        return wk_out_of_memory(err);
    wick_status status = paint(ctx, board, page, format, pixels, size, err);
    if (status == WICK_OK)
        status = wick_picture_save(path, page.width, page.height, pixels, err);
    free(pixels);
    return status;
}
