/* What the command says on stderr. Whoever finds a failure reports it, and callers pass on only
 * that it happened, so that the user gets one message. */
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include <SDL3/SDL_stdinc.h>

#include "platform.h"

typedef enum exit_status {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_BAD_USAGE
} exit_status;

/* Prints one line, and any line of a shader that it quotes. */
void report(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* Shows a line on a terminal until the next one, or a report, takes its place. */
void report_status(const char *line);

/* Reports, and is false. */
#define FAIL(...) (report(__VA_ARGS__), false)

/* Fails if anything that was written to stdout did not arrive. */
bool flush_stdout(void);

#endif
