#include "render/interrupt.h"

#include <SDL3/SDL_timer.h>
#include <stdatomic.h>

#include "platform.h"

static atomic_int caught;
static atomic_int deferrals;
static atomic_long child_to_kill;
static const char *_Atomic file_to_remove;

static void clean_and_end(void) {
    platform_end_by_signal(caught, child_to_kill, file_to_remove);
}

static void on_signal(int number) {
    caught = number;
    if (deferrals == 0)
        clean_and_end();
}

void interrupt_listen(void) {
    platform_catch_interrupts(on_signal);
}

void interrupt_defer(void) {
    deferrals++;
    if (!caught)
        return;
    /* It is too late to start anything. The last thread to finish ends the command. */
    interrupt_allow();
    for (;;)
        SDL_Delay(SDL_MAX_UINT32);
}

void interrupt_allow(void) {
    if (--deferrals == 0 && caught)
        clean_and_end();
}

void interrupt_cleans(long child, const char *file) {
    child_to_kill = child;
    file_to_remove = file;
}
