/* The command's reader of recordings, without the command. */
#ifndef TESTS_FUZZ_RECORDINGS_H
#define TESTS_FUZZ_RECORDINGS_H

#include "view/recording.h"

#include <wick/context.h>

/* What the command would print goes into the error's message. */
bool load_recording_quietly(const char *path, input_recording *out, wick_error *err);

#endif
