#include "io/parallel.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#define MOST_HELPERS 15

typedef struct queue {
    wk_task *task;
    void *user;
    size_t count;
    atomic_size_t next;
} queue;

static void *work(void *shared) {
    queue *tasks = shared;
    for (size_t index = tasks->next++; index < tasks->count; index = tasks->next++)
        tasks->task(tasks->user, index);
    return NULL;
}

void wk_run_parallel(wk_task *task, void *user, size_t count) {
    queue tasks = {task, user, count, 0};
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    pthread_t helpers[MOST_HELPERS];
    int started = 0;
    while (started < MOST_HELPERS && started + 1 < cores && (size_t)started + 1 < count &&
           pthread_create(&helpers[started], NULL, work, &tasks) == 0)
        started++;
    work(&tasks);
    for (int i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
}
