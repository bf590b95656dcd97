/* All of libwick's code that depends on the operating system. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE        /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */

#include "base/parallel.h"

#include <stdbool.h>

#include "base/numbers.h"

#ifdef __EMSCRIPTEN__

uint32_t wk_count_cores(void) {
    return 1;
}

void wk_in_parallel(uint32_t threads, size_t count, wk_job *job, void *data) {
    (void)threads;
    for (size_t i = 0; i < count; i++)
        job(data, i);
}

#else

enum {
    STACK_BYTES = 8 << 20 /* Shader compilers recurse. */
};

typedef struct task {
    wk_job *job;
    void *data;
    int64_t count, taken;
} task;

static void work(task *shared);

#ifdef _WIN32
#include <windows.h>

typedef HANDLE thread;

static long cores_online(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (long)info.dwNumberOfProcessors;
}

static int64_t take_index(task *shared) {
    return InterlockedIncrement64(&shared->taken) - 1;
}

static DWORD WINAPI enter(void *shared) {
    work(shared);
    return 0;
}

static bool start(thread *out, task *shared) {
    *out = CreateThread(NULL, STACK_BYTES, enter, shared, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return *out != NULL;
}

static void join(thread started) {
    WaitForSingleObject(started, INFINITE);
    CloseHandle(started);
}

#else
#include <pthread.h>
#include <unistd.h>

typedef pthread_t thread;

static long cores_online(void) {
    return sysconf(_SC_NPROCESSORS_ONLN);
}

static int64_t take_index(task *shared) {
    return __atomic_fetch_add(&shared->taken, 1, __ATOMIC_RELAXED);
}

static void *enter(void *shared) {
    work(shared);
    return NULL;
}

static bool start(thread *out, task *shared) {
    pthread_attr_t wishes;
    if (pthread_attr_init(&wishes) != 0)
        return false;
    pthread_attr_setstacksize(&wishes, STACK_BYTES);
    bool is_started = pthread_create(out, &wishes, enter, shared) == 0;
    pthread_attr_destroy(&wishes);
    return is_started;
}

static void join(thread started) {
    pthread_join(started, NULL);
}

#endif

static void work(task *shared) {
    for (int64_t index; (index = take_index(shared)) < shared->count;)
        shared->job(shared->data, (size_t)index);
}

uint32_t wk_count_cores(void) {
    long cores = cores_online();
    return (uint32_t)WK_MIN(WK_MAX(cores, 1), WK_MAX_THREADS);
}

void wk_in_parallel(uint32_t threads, size_t count, wk_job *job, void *data) {
    task shared = {job, data, (int64_t)count, 0};
    size_t wanted = WK_MIN(WK_MIN(threads, WK_MAX_THREADS), count);
    thread helpers[WK_MAX_THREADS];
    size_t started = 0;
    while (started + 1 < wanted && start(&helpers[started], &shared))
        started++;
    work(&shared);
    while (started > 0)
        join(helpers[--started]);
}

#endif
