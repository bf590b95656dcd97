#include "report.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static int status_length;

void report_status(const char *line) {
    int length = (int)strlen(line);
    if (length > 0 || status_length > 0)
        fprintf(stderr, "\r%-*s%s", status_length, line, length > 0 ? "" : "\r");
    status_length = length;
}

void report(const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    /* Names come from users and from files, and may hold line breaks or terminal codes. Only a
     * shader's own line, which is indented, stands apart. */
    const char *quotation = strstr(line, "\n    ");
    for (char *c = line; *c; c++)
        if (iscntrl((unsigned char)*c) && c != quotation)
            *c = ' ';
    report_status("");
    fprintf(stderr, "wick: %s\n", line);
}

bool flush_stdout(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        return FAIL("standard output: cannot write: %s", strerror(errno));
    return true;
}
