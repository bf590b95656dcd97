/* Tiled's XML files, read into the tree that Tiled would have saved as JSON. */
#ifndef WK_IO_TILED_XML_H
#define WK_IO_TILED_XML_H

#include "io/file.h"

#include <jansson.h>

/* Marks what has an image within the file. */
#define WK_EMBEDDED_KEY "#embedded"

/* Returns NULL on failure. CSV tile data stays a string. */
json_t *wk_parse_tiled_xml(const char *path, wk_bytes file, wick_error *err);

#endif
