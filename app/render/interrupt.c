#include "render/interrupt.h"

#include <SDL3/SDL_stdinc.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

static atomic_int caught;
static atomic_int deferrals;
static _Atomic pid_t child_to_kill;
static const char *_Atomic file_to_remove;

/* A handler may call this, and two threads may at once. */
static void clean_and_end(void) {
    pid_t child = child_to_kill;
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    const char *file = file_to_remove;
    if (file)
        unlink(file);
    signal(caught, SIG_DFL);
    /* SDL's threads start with these signals blocked. */
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    raise(caught);
}

static void on_signal(int number) {
    caught = number;
    if (deferrals == 0)
        clean_and_end();
}

void interrupt_listen(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < SDL_arraysize(SIGNALS); i++) {
        struct sigaction old;
        if (sigaction(SIGNALS[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
}

void interrupt_defer(void) {
    deferrals++;
    if (!caught)
        return;
    /* It is too late to start anything. The last thread to finish ends the command. */
    interrupt_allow();
    for (;;)
        pause();
}

void interrupt_allow(void) {
    if (--deferrals == 0 && caught)
        clean_and_end();
}

void interrupt_cleans(long child, const char *file) {
    child_to_kill = (pid_t)child;
    file_to_remove = file;
}
