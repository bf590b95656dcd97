#include "timing.h"

#include <SDL3/SDL_timer.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "options.h"
#include "report.h"

enum {
    MAX_IN_FLIGHT = 4,
    USUAL_FRAMES = 100
};

/* What is measured in each frame. */
enum {
    SERIES_CPU,
    SERIES_FRAME,
    SERIES_LIGHT,
    SERIES_RASTER,
    SERIES_FIRST_PASS
};

/* Between the least and the most frames, a run ends when its time is up. */
typedef struct run_plan {
    wick_timing timing;
    size_t least_frames, most_frames;
    double budget_ms;
} run_plan;

typedef struct run_result {
    size_t frames;
    uint64_t peak_bytes;
    double cpu_ms;
    wick_timings gpu;
} run_result;

static double now_ms(void) {
    return (double)SDL_GetTicksNS() / 1e6;
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    return (times[(count - 1) / 2] + times[count / 2]) / 2;
}

static bool is_software(const timed_scene *scene) {
    return wick_device_describe(scene->ctx).adapter_info.is_software;
}

static bool check(const timed_scene *scene, wick_status status, const wick_error *err) {
    return status == WICK_OK || FAIL("%s: %s", scene->name, err->message);
}

/* Polls, because wick_read_wait would wait for the later frames too, and leave the GPU idle. */
static bool collect_timings(const timed_scene *scene, wick_read read, wick_timings *out) {
    for (;;) {
        wick_error err;
        wick_status status = wick_read_poll(scene->ctx, read, out, sizeof *out, &err);
        if (status != WICK_PENDING)
            return check(scene, status, &err);
        SDL_DelayNS(SDL_US_TO_NS(is_software(scene) ? 1000 : 20));
    }
}

/* Fills in `times`, which holds plan.most_frames values for each series. */
static bool time_frames(const timed_scene *scene, run_plan plan, double *times, run_result *out) {
    /* A software adapter competes with this thread, and has no clocks to keep up. */
    size_t in_flight = is_software(scene) ? 1 : MAX_IN_FLIGHT;
    wick_read reads[MAX_IN_FLIGHT];
    double deadline = now_ms() + plan.budget_ms;

    for (size_t drawn = 0;;) {
        bool more = drawn < plan.least_frames || (drawn < plan.most_frames && now_ms() < deadline);
        if (more && drawn - out->frames < in_flight) {
            if (scene->advance)
                scene->advance(scene->user);
            wick_error err;
            double start = now_ms();
            wick_status status = scene->draw(scene->user, plan.timing, &err);
            times[SERIES_CPU * plan.most_frames + drawn] = now_ms() - start;
            if (!check(scene, status, &err))
                return false;
            reads[drawn++ % in_flight] = wick_read_timings(scene->ctx, scene->canvas);
            uint64_t bytes = wick_device_describe(scene->ctx).allocated_bytes;
            out->peak_bytes = SDL_max(out->peak_bytes, bytes);
            continue;
        }
        if (out->frames == drawn)
            return true;
        if (!collect_timings(scene, reads[out->frames % in_flight], &out->gpu))
            return false;
        double *of_frame = times + out->frames++;
        of_frame[SERIES_FRAME * plan.most_frames] = out->gpu.frame_ms;
        of_frame[SERIES_LIGHT * plan.most_frames] = out->gpu.light_ms;
        of_frame[SERIES_RASTER * plan.most_frames] = out->gpu.raster_ms;
        for (size_t i = 0; i < out->gpu.pass_count; i++)
            of_frame[(SERIES_FIRST_PASS + i) * plan.most_frames] = out->gpu.passes[i].ms;
    }
}

/* Runs frames, and gives the median of each time. */
static bool measure(const timed_scene *scene, run_plan plan, run_result *out) {
    *out = (run_result){0};
    double *times =
        calloc((SERIES_FIRST_PASS + WICK_MAX_TIMED_PASSES) * plan.most_frames, sizeof *times);
    if (!times)
        return FAIL("%s: out of memory", scene->name);
    bool ok = time_frames(scene, plan, times, out);
    if (ok) {
        out->cpu_ms = median(times + SERIES_CPU * plan.most_frames, out->frames);
        out->gpu.frame_ms = median(times + SERIES_FRAME * plan.most_frames, out->frames);
        out->gpu.light_ms = median(times + SERIES_LIGHT * plan.most_frames, out->frames);
        out->gpu.raster_ms = median(times + SERIES_RASTER * plan.most_frames, out->frames);
        for (size_t i = 0; i < out->gpu.pass_count; i++)
            out->gpu.passes[i].ms =
                median(times + (SERIES_FIRST_PASS + i) * plan.most_frames, out->frames);
    }
    free(times);
    return ok;
}

static double mebibytes(uint64_t bytes) {
    return (double)bytes / (1024 * 1024);
}

static void print_text(const timed_scene *scene, const run_result *whole,
                       const wick_timings *parts) {
    printf("adapter   %s\n", wick_device_describe(scene->ctx).adapter_info.name);
    printf("size      %ux%u\n", scene->desc.width, scene->desc.height);
    printf("quality   %s\n", QUALITY_NAMES[scene->desc.quality]);
    printf("frames    %zu\n", whole->frames);
    printf("gpu_ms    %.3f\n", whole->gpu.frame_ms);
    printf("light_ms  %.3f\n", whole->gpu.light_ms);
    printf("raster_ms %.3f\n", whole->gpu.raster_ms);
    printf("cpu_ms    %.3f\n", whole->cpu_ms);
    printf("gpu_mib   %.1f\n", mebibytes(whole->peak_bytes));
    printf("passes\n");
    for (size_t i = 0; i < parts->pass_count; i++)
        printf("  %-24s %9.3f ms\n", parts->passes[i].name, parts->passes[i].ms);
}

static bool print_json(const timed_scene *scene, const run_result *whole,
                       const wick_timings *parts) {
    json_t *passes = json_array();
    for (size_t i = 0; i < parts->pass_count; i++)
        json_array_append_new(
            passes, json_pack("{ss sf}", "name", parts->passes[i].name, "ms", parts->passes[i].ms));

    wick_device_info device = wick_device_describe(scene->ctx);
    json_error_t error;
    /* clang-format off */
    json_t *figures = json_pack_ex(&error, 0, "{ss s[ii] ss si sf sf sf sf sf so}",
        "adapter", device.adapter_info.name,
        "size", (int)scene->desc.width, (int)scene->desc.height,
        "quality", QUALITY_NAMES[scene->desc.quality],
        "frames", (int)whole->frames,
        "gpu_ms", whole->gpu.frame_ms,
        "light_ms", whole->gpu.light_ms,
        "raster_ms", whole->gpu.raster_ms,
        "cpu_ms", whole->cpu_ms,
        "gpu_mib", mebibytes(whole->peak_bytes),
        "passes", passes);
    /* clang-format on */
    if (!figures)
        return FAIL("cannot write the figures as JSON: %s", error.text);
    json_dumpf(figures, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(figures);
    return true;
}

bool time_scene(const timed_scene *scene, size_t frames, bool as_json) {
    wick_device_info device = wick_device_describe(scene->ctx);
    if (!device.has_timestamps)
        return FAIL("%s: cannot time frames: %s has no timestamp queries", scene->name,
                    device.adapter_info.name);

    /* The first frame compiles shaders; then a GPU's clocks take a while to rise. */
    run_plan first = {WICK_TIMING_STAGES, 1, 1, 0};
    run_plan warm_up = {WICK_TIMING_STAGES, 1, 10000, 400};
    run_plan stages = frames > 0 ? (run_plan){WICK_TIMING_STAGES, frames, frames, 0}
                                 : (run_plan){WICK_TIMING_STAGES, 3, USUAL_FRAMES, 3000};
    run_plan passes = {WICK_TIMING_PASSES, 1, SDL_min(stages.most_frames, USUAL_FRAMES), 1000};

    run_result whole;
    run_result parts;
    if (!measure(scene, first, &whole) || !measure(scene, warm_up, &whole) ||
        !measure(scene, stages, &whole) || !measure(scene, passes, &parts))
        return false;
    if (as_json)
        return print_json(scene, &whole, &parts.gpu);
    print_text(scene, &whole, &parts.gpu);
    return true;
}
