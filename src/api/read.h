/* Reads: bytes on their way from the GPU. These start one, or record why not and give a null id. */
#ifndef WK_API_READ_H
#define WK_API_READ_H

#include "api/context.h"
#include "graph/timer.h"

wick_read wk_read_bytes(wick_context *ctx, const wk_storage *buffer, size_t size);

/* It brings unpadded rows, with floats in place of halves. */
wick_read wk_read_picture(wick_context *ctx, const wk_storage *picture);

/* It brings a wick_timings. */
wick_read wk_read_timer(wick_context *ctx, const wk_timer *timer);

#endif
