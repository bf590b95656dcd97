/* A Vulkan driver that is lavapipe, except that it fails when told to. So a fault takes the same
 * way through wgpu-native as a real one.
 *
 * It is told by a file called "fault" in the current folder, such as "vkCreateBuffer -2 5 1": a
 * function, its VkResult, how many calls to spare first, and how many to fail then. The file goes
 * with the last failure. "upload" stands for vkCreateBuffer when wgpu stages what Wick writes.
 *
 * While there is a file called "clamps", it denies that it returns zero from outside a buffer or a
 * texture. wgpu then clamps every index, as it does on Metal, and as browsers do. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef void (*any_function)(void);
typedef any_function (*finder)(void *owner, const char *name);

static bool take_order(const char *function, int *result) {
    char line[128] = "";
    FILE *file = fopen("fault", "r+");
    if (!file)
        return false;
    size_t length = strlen(function);
    /* NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): the lock is for this file. */
    if (!fgets(line, sizeof line, file) || strncmp(line, function, length) != 0) {
        fclose(file);
        return false;
    }
    char *rest = line + length;
    *result = (int)strtol(rest, &rest, 10);
    long spared = strtol(rest, &rest, 10);
    long failures = strtol(rest, &rest, 10) - (spared == 0);
    if (failures == 0)
        remove("fault");
    else if (fseek(file, 0, SEEK_SET) == 0)
        fprintf(file, "%s %d %ld %ld\n", function, *result, spared - (spared > 0), failures);
    fclose(file);
    return spared == 0;
}

static bool fails(const char *function, int *result) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    bool is_due = take_order(function, result);
    pthread_mutex_unlock(&lock);
    return is_due;
}

/* The start of VkBufferCreateInfo. */
typedef struct buffer_info {
    uint32_t type;
    const void *next;
    uint32_t flags;
    uint64_t size;
    uint32_t usage;
} buffer_info;

static const char *name_of(const char *function, const void *second_argument) {
    const uint32_t only_copied_from = 1;
    const buffer_info *info = second_argument;
    bool stages = strcmp(function, "vkCreateBuffer ") == 0 && info->usage == only_copied_from;
    return stages ? "upload " : function;
}

#define EACH_FALLIBLE(X)                                                                           \
    X(vkAllocateMemory)                                                                            \
    X(vkCreateBuffer)                                                                              \
    X(vkCreateImage)                                                                               \
    X(vkCreateImageView)                                                                           \
    X(vkCreateQueryPool)                                                                           \
    X(vkAllocateDescriptorSets)                                                                    \
    X(vkCreateComputePipelines)                                                                    \
    X(vkCreateGraphicsPipelines)                                                                   \
    X(vkBeginCommandBuffer)                                                                        \
    X(vkWaitSemaphores)                                                                            \
    X(vkQueueSubmit)                                                                               \
    X(vkCreateSwapchainKHR)                                                                        \
    X(vkAcquireNextImageKHR)                                                                       \
    X(vkQueuePresentKHR)

/* Each takes up to six handles or integers, which all travel in registers. */
typedef int (*fallible)(uint64_t, const void *, uint64_t, uint64_t, uint64_t, uint64_t);

#define DEFINE(name)                                                                               \
    static any_function real_##name;                                                               \
    static int faulty_##name(uint64_t a, const void *b, uint64_t c, uint64_t d, uint64_t e,        \
                             uint64_t f) {                                                         \
        int result = 0;                                                                            \
        return fails(name_of(#name " ", b), &result) ? result                                      \
                                                     : ((fallible)real_##name)(a, b, c, d, e, f);  \
    }
EACH_FALLIBLE(DEFINE)

static any_function real_device_finder;

static any_function find_for_device(void *device, const char *wanted) {
    any_function real = ((finder)real_device_finder)(device, wanted);
#define REPLACE(name)                                                                              \
    if (real && strcmp(wanted, #name) == 0) {                                                      \
        real_##name = real;                                                                        \
        return (any_function)faulty_##name;                                                        \
    }
    EACH_FALLIBLE(REPLACE)
    return strcmp(wanted, "vkGetDeviceProcAddr") == 0 ? (any_function)find_for_device : real;
}

/* A link of VkPhysicalDeviceFeatures2's chain. */
typedef struct features {
    uint32_t type;
    struct features *next;
    uint32_t has[2];
} features;

enum {
    ROBUSTNESS_2_FEATURES = 1000286000,
    IMAGE_ROBUSTNESS_FEATURES = 1000335000
};

static any_function real_feature_lister;

static void list_features(void *adapter, features *chain) {
    ((void (*)(void *, features *))real_feature_lister)(adapter, chain);
    for (features *link = chain; link && access("clamps", F_OK) == 0; link = link->next) {
        if (link->type == ROBUSTNESS_2_FEATURES)
            link->has[0] = link->has[1] = 0;
        if (link->type == IMAGE_ROBUSTNESS_FEATURES)
            link->has[0] = 0;
    }
}

/* The loader finds everything else through this. */
/* NOLINTNEXTLINE(misc-use-internal-linkage) */
any_function vk_icdGetInstanceProcAddr(void *instance, const char *wanted) {
    void *lavapipe = dlopen(LAVAPIPE, RTLD_NOW | RTLD_NODELETE);
    any_function real = ((finder)dlsym(lavapipe, __func__))(instance, wanted);
    if (real && strcmp(wanted, "vkGetDeviceProcAddr") == 0) {
        real_device_finder = real;
        return (any_function)find_for_device;
    }
    if (real && strstr(wanted, "vkGetPhysicalDeviceFeatures2")) {
        real_feature_lister = real;
        return (any_function)list_features;
    }
    return real;
}
