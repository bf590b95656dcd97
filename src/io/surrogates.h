/* JavaScript saves half of an emoji as an escape such as \ud83d, which Jansson refuses. */
#ifndef WK_IO_SURROGATES_H
#define WK_IO_SURROGATES_H

#include "io/file.h"

/* Turns each such escape in some JSON into \ufffd, so that nothing else moves. */
void wk_replace_lone_surrogates(wk_bytes json);

#endif
