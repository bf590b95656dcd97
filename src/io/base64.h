/* Bytes that a document holds as base64. */
#ifndef WK_IO_BASE64_H
#define WK_IO_BASE64_H

#include "io/file.h"
#include "io/values.h"

/* For the caller to free. Bad digits are blamed on `data`. */
wk_bytes wk_decode_base64(wk_node data, const char *text);

#endif
