#include "io/board/syncer.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    PAUSE_SECONDS = 1
};

struct wk_syncer {
    pthread_t thread;
    pthread_mutex_t mutex; /* Held while it syncs, and guards the next two. */
    int descriptor;
    bool must_stop;
    pthread_cond_t stopping;
    atomic_bool has_writes;
    atomic_int failure;
};

static void sync_writes(wk_syncer *syncer) {
    if (atomic_exchange(&syncer->has_writes, false) && fsync(syncer->descriptor) != 0)
        syncer->failure = errno;
}

static void *run(void *user) {
    wk_syncer *syncer = user;
    pthread_mutex_lock(&syncer->mutex);
    while (!syncer->must_stop) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += PAUSE_SECONDS;
        pthread_cond_timedwait(&syncer->stopping, &syncer->mutex, &until);
        sync_writes(syncer);
    }
    pthread_mutex_unlock(&syncer->mutex);
    return NULL;
}

static void destroy(wk_syncer *syncer) {
    pthread_cond_destroy(&syncer->stopping);
    pthread_mutex_destroy(&syncer->mutex);
    free(syncer);
}

wk_syncer *wk_syncer_start(int descriptor) {
    wk_syncer *syncer = malloc(sizeof *syncer);
    if (!syncer)
        return NULL;
    *syncer = (wk_syncer){.mutex = PTHREAD_MUTEX_INITIALIZER,
                          .descriptor = descriptor,
                          .stopping = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&syncer->thread, NULL, run, syncer) == 0)
        return syncer;
    destroy(syncer);
    return NULL;
}

int wk_syncer_stop(wk_syncer *syncer) {
    pthread_mutex_lock(&syncer->mutex);
    syncer->must_stop = true;
    pthread_cond_signal(&syncer->stopping);
    pthread_mutex_unlock(&syncer->mutex);
    pthread_join(syncer->thread, NULL);

    sync_writes(syncer);
    int failure = syncer->failure;
    destroy(syncer);
    return failure;
}

void wk_syncer_follow(wk_syncer *syncer, int descriptor) {
    pthread_mutex_lock(&syncer->mutex);
    syncer->descriptor = descriptor;
    syncer->has_writes = false;
    syncer->failure = 0;
    pthread_mutex_unlock(&syncer->mutex);
}

void wk_syncer_note_write(wk_syncer *syncer) {
    syncer->has_writes = true;
}

int wk_syncer_failure(wk_syncer *syncer) {
    return syncer->failure;
}
