/* What the command needs of the system, and neither C nor SDL offers. platform.c is for POSIX. */
#ifndef APP_PLATFORM_H
#define APP_PLATFORM_H

#include <SDL3/SDL_process.h>
#include <stdio.h>

/* A closed pipe or a limit on file size then fails a write, and does not end the command. */
void platform_let_writes_fail(void);

/* A board or a socket would take the place of a closed stream, and get what is printed. */
void platform_fill_closed_streams(void);

/* For SIGINT, SIGTERM and SIGHUP. Here and below, one that was ignored, as under nohup, stays so.
 */
void platform_catch_interrupts(void (*handler)(int number));
void platform_terminate_on_hangup(void);

/* Kills the child unless it is 0, removes the file unless it is NULL, and ends by the signal. A
 * handler may call this, and two threads may at once. */
void platform_end_by_signal(int number, long child, const char *file);

/* The handler runs once, and the abort goes on when it returns. */
void platform_catch_abort(void (*handler)(int number));

/* Ends the process in so many seconds, whatever it is waiting for. */
void platform_set_deadline(int seconds);

/* Replaces this process with that command line. Returns only if it fails. */
void platform_become(const char *const *words);

bool platform_is_terminal(FILE *stream);
bool platform_is_writable(FILE *stream); /* Sets errno. */

/* Drivers print complaints as they load, even when all is well. Between these calls stderr goes
 * nowhere. The second takes what the first returned. */
int mute_drivers(void);
void unmute_drivers(int saved);
int platform_copy_stderr(void); /* For unmuting at any later time. */

typedef struct platform_file {
    bool is_regular;
    long long size;
} platform_file;

bool platform_inspect(const char *path, platform_file *out); /* Sets errno. */

/* By identity, because links and "../" give one file many names. */
bool platform_is_same_file(const char *first, const char *second);
bool platform_is_link(const char *path);
bool platform_is_taken(const char *path); /* Even by a link that leads nowhere. */

/* Why no ordinary file can be written there, or NULL. */
const char *platform_obstacle_to_writing(const char *path);

/* Unlike SDL's call, it makes no folders above, and fails if this one exists. Sets errno. */
bool platform_make_folder(const char *path);

/* A path that starts this program again. */
const char *platform_own_program(const char *started_as);

/* Starts a program with pipes to its input and from its output. Its errors join that output, or
 * go nowhere. */
SDL_Process *platform_start_piped(const char *const *words, bool keeps_errors);

/* Waits this long at most, and adds what has come to the `*filled` bytes that `out` holds. False
 * once the pipe is closed. */
bool platform_read_pipe(SDL_IOStream *pipe, int timeout_ms, void *out, size_t size, size_t *filled);

/* SDL's pipes do not block, and so would have to be polled. Returns the descriptor. */
int platform_make_blocking(SDL_IOStream *pipe);

/* Returns a descriptor for the standard output, and sends all that is printed to stderr. */
int platform_take_stdout(void);

bool platform_write(int descriptor, const void *bytes, size_t size);

/* From now on this process leaves no core file, ignores Ctrl-C, and ends when its parent does or
 * when it holds this much memory. The second call tells the last case from its exit status. */
void platform_confine_child(int most_gib);
bool platform_was_too_large(int status);

const char *platform_signal_name(int number);

#endif
