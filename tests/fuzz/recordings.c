#include "recordings.h"

#include "report.h"

#include <stdio.h>

static wick_error reported;

void report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reported.message, sizeof reported.message, format, arguments);
    va_end(arguments);
}

bool load_recording_quietly(const char *path, input_recording *out, wick_error *err) {
    reported = (wick_error){0};
    bool is_loaded = recording_load(path, out);
    *err = reported;
    return is_loaded;
}
