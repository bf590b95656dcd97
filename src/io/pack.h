/* .wickpack files, each of which is a gzipped pack. */
#ifndef WK_IO_PACK_H
#define WK_IO_PACK_H

#include <wick/io.h>

/* As wick_scene_load_with. */
wick_status wk_load_pack(const char *path, const wick_scene_options *options, wick_scene **out,
                         wick_error *err);

#endif
