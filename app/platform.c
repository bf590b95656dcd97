#include "platform.h"

#include <SDL3/SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GUARD_INTERVAL_MS = 50
};

void platform_let_writes_fail(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void platform_fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

static void catch_unless_ignored(int number, void (*handler)(int number)) {
    struct sigaction old, action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

void platform_catch_interrupts(void (*handler)(int number)) {
    catch_unless_ignored(SIGINT, handler);
    catch_unless_ignored(SIGTERM, handler);
    catch_unless_ignored(SIGHUP, handler);
}

static void terminate(int number) {
    (void)number;
    raise(SIGTERM);
}

void platform_terminate_on_hangup(void) {
    catch_unless_ignored(SIGHUP, terminate);
}

/* A handler runs with some blocked, and so do SDL's threads. */
static void unblock_signals(void) {
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
}

void platform_end_by_signal(int number, long child, const char *file) {
    if (child > 0) {
        kill((pid_t)child, SIGKILL);
        waitpid((pid_t)child, NULL, 0);
    }
    if (file)
        unlink(file);
    signal(number, SIG_DFL);
    unblock_signals();
    raise(number);
}

void platform_catch_abort(void (*handler)(int number)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)SA_RESETHAND};
    sigemptyset(&action.sa_mask);
    sigaction(SIGABRT, &action, NULL);
}

void platform_set_deadline(int seconds) {
    alarm((unsigned)seconds);
}

void platform_become(const char *const *words) {
    /* The new run would inherit the deadline and the blocked signals. */
    alarm(0);
    unblock_signals();
    execvp(words[0], (char *const *)words);
}

bool platform_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool platform_is_writable(FILE *stream) {
    return write(fileno(stream), "", 0) == 0;
}

int mute_drivers(void) {
    if (getenv("VK_LOADER_DEBUG"))
        return -1;
    int saved = dup(STDERR_FILENO);
    int nowhere = saved < 0 ? -1 : open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void unmute_drivers(int saved) {
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}

int platform_copy_stderr(void) {
    return fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

bool platform_inspect(const char *path, platform_file *out) {
    struct stat info;
    if (stat(path, &info) != 0)
        return false;
    *out = (platform_file){S_ISREG(info.st_mode), info.st_size};
    return true;
}

bool platform_is_same_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool platform_is_link(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0 && S_ISLNK(info.st_mode);
}

bool platform_is_taken(const char *path) {
    struct stat unused;
    return lstat(path, &unused) == 0;
}

static bool may_create(const char *path) {
    char copy[PATH_MAX];
    SDL_strlcpy(copy, path, sizeof copy);
    return access(dirname(copy), W_OK | X_OK) == 0;
}

const char *platform_obstacle_to_writing(const char *path) {
    struct stat file;
    bool exists = stat(path, &file) == 0;
    bool writable = exists ? access(path, W_OK) == 0 : errno == ENOENT && may_create(path);
    if (!writable)
        return errno == ENOENT ? "its folder does not exist" : strerror(errno);
    return exists && !S_ISREG(file.st_mode) ? "it is a folder, a pipe or a device" : NULL;
}

bool platform_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

const char *platform_own_program(const char *started_as) {
#ifdef __linux__
    (void)started_as;
    return "/proc/self/exe";
#else
    return started_as;
#endif
}

SDL_Process *platform_start_piped(const char *const *words, bool keeps_errors) {
    SDL_PropertiesID wishes = SDL_CreateProperties();
    SDL_SetPointerProperty(wishes, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, (void *)words);
    SDL_SetNumberProperty(wishes, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER, SDL_PROCESS_STDIO_APP);
    SDL_SetNumberProperty(wishes, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER, SDL_PROCESS_STDIO_APP);
    if (keeps_errors)
        SDL_SetBooleanProperty(wishes, SDL_PROP_PROCESS_CREATE_STDERR_TO_STDOUT_BOOLEAN, true);
    else
        SDL_SetNumberProperty(wishes, SDL_PROP_PROCESS_CREATE_STDERR_NUMBER,
                              SDL_PROCESS_STDIO_NULL);
    SDL_Process *process = SDL_CreateProcessWithProperties(wishes);
    SDL_DestroyProperties(wishes);
    return process;
}

static int descriptor_of(SDL_IOStream *pipe) {
    return (int)SDL_GetNumberProperty(SDL_GetIOProperties(pipe),
                                      SDL_PROP_IOSTREAM_FILE_DESCRIPTOR_NUMBER, -1);
}

bool platform_read_pipe(SDL_IOStream *pipe, int timeout_ms, void *out, size_t size,
                        size_t *filled) {
    struct pollfd source = {.fd = descriptor_of(pipe), .events = POLLIN};
    if (poll(&source, 1, timeout_ms) <= 0)
        return true;
    ssize_t count = read(source.fd, (char *)out + *filled, size - *filled);
    *filled += count > 0 ? (size_t)count : 0;
    return count > 0;
}

int platform_make_blocking(SDL_IOStream *pipe) {
    int descriptor = descriptor_of(pipe);
    fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) & ~O_NONBLOCK);
    return descriptor;
}

int platform_take_stdout(void) {
    int descriptor = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return descriptor;
}

bool platform_write(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

typedef struct child_bounds {
    pid_t parent;
    int most_gib;
} child_bounds;

static int guard(void *user) {
    const child_bounds *bounds = user;
    while (getppid() == bounds->parent) {
        struct rusage usage;
        if (getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss >> 20 >= bounds->most_gib)
            kill(getpid(), SIGXCPU);
        SDL_Delay(GUARD_INTERVAL_MS);
    }
    _Exit(EXIT_FAILURE);
}

void platform_confine_child(int most_gib) {
    static child_bounds bounds;
    bounds = (child_bounds){getppid(), most_gib};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    /* Ctrl-C reaches the whole group, and must not look like a crash. */
    signal(SIGINT, SIG_IGN);
    SDL_DetachThread(SDL_CreateThread(guard, "guard", &bounds));
}

bool platform_was_too_large(int status) {
    return status == -SIGXCPU;
}

const char *platform_signal_name(int number) {
    return strsignal(number);
}
