#include "last_resort.h"

#include <SDL3/SDL_timer.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"
#include "report.h"

enum {
    SECOND_MS = 1000,
    ACT_SECONDS = 60,
    GIVEN_UP = -1
};

static const char *input_name;
static int real_stderr = -1;
static last_act *_Atomic planned_act;
static void *_Atomic act_user;
static atomic_int seconds_left;

static void act(const char *cause) {
    unmute_drivers(real_stderr);
    real_stderr = -1;
    /* An abort from within the C library may have left one of its locks held. */
    platform_set_deadline(ACT_SECONDS);
    report("%s: %s", input_name, cause);
    last_act *planned = atomic_exchange(&planned_act, NULL);
    if (planned)
        planned(act_user);
}

static void on_abort(int number) {
    (void)number;
    act("aborted; most likely the GPU device was lost, or is out of memory");
}

void last_resort_listen(const char *name) {
    if (input_name)
        return;
    input_name = name;
    real_stderr = platform_copy_stderr();
    platform_catch_abort(on_abort);
}

void last_resort_plan(last_act *planned, void *user) {
    act_user = user;
    planned_act = planned;
}

/* It counts, and reads no clock, so that a process that was suspended is not taken for stuck. */
static Uint32 count_down(void *user, SDL_TimerID timer, Uint32 interval) {
    (void)user, (void)timer;
    int left = seconds_left;
    int next = left > 1 ? left - 1 : GIVEN_UP;
    if (left > 0 && atomic_compare_exchange_strong(&seconds_left, &left, next) &&
        next == GIVEN_UP) {
        act("a frame did not end; does a shader loop for ever?");
        _Exit(STATUS_FAILED);
    }
    return interval;
}

void last_resort_allow(int seconds) {
    static SDL_TimerID timer;
    /* The frame has ended after all, but the last act is under way. */
    if (atomic_exchange(&seconds_left, seconds) == GIVEN_UP)
        for (;;)
            SDL_Delay(SDL_MAX_UINT32);
    if (seconds > 0 && !timer)
        timer = SDL_AddTimer(SECOND_MS, count_down, NULL);
}

void last_resort_restart(char **words, const char *option) {
    size_t count = 0;
    while (words[count])
        count++;
    const char **all = (const char **)calloc(count + 3, sizeof *all);
    if (!all)
        return;
    all[0] = words[-1];
    all[1] = words[0];
    all[2] = option;
    memcpy((void *)(all + 3), (const void *)(words + 1), (count - 1) * sizeof *all);
    platform_become(all);
    free((void *)all);
}
