/* wick-io: what a program needs to export frames, besides wick_picture_save. Paths are UTF-8. */
#ifndef WICK_OUTPUT_H
#define WICK_OUTPUT_H

#include <stdio.h>
#include <wick/canvas.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WICK_MAX_SHRINK 8

/* Replaces each square of `factor` pixels on a side by its mean in linear light. The pixels are
 * from wick_read_pixels, and the smaller picture takes their place. `factor` must divide both
 * sides. */
wick_status wick_picture_shrink(void *pixels, uint32_t width, uint32_t height, wick_format format,
                                uint32_t factor, wick_error *err);

/* A file that takes the place of `path` only once it is whole. Where the system allows, it is in no
 * folder until then, so that even a program that is killed leaves nothing behind. */
typedef struct wick_draft wick_draft;

wick_status wick_draft_open(const char *path, wick_draft **out, wick_error *err);

/* Write through this stream, or have another process write to this path. */
FILE *wick_draft_stream(const wick_draft *draft);
const char *wick_draft_path(const wick_draft *draft);

/* Each frees the draft. If keeping fails, a file that was already there stays as it was. */
wick_status wick_draft_keep(wick_draft *draft, wick_error *err);
void wick_draft_discard(wick_draft *draft);

#ifdef __cplusplus
}
#endif

#endif
