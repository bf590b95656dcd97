/* A job from the driver. job.mjs describes its fields. */
#ifndef BENCH_THREE_JOB_H
#define BENCH_THREE_JOB_H

#include <jansson.h>
#include <wick/wick.h>

enum {
    MAX_SWARM_KINDS = 8
};

typedef struct swarm_desc {
    int count;
    size_t size_count, color_count;
    wick_vec3 sizes[MAX_SWARM_KINDS];
    wick_rgb colors[MAX_SWARM_KINDS];
    wick_rgb floor_color;
    float roughness;
    int lamp_count;
    wick_light_3d lamp;
} swarm_desc;

/* Its strings belong to the JSON that it was read from. */
typedef struct bench_job {
    const char *adapter, *model, *picture;
    bool has_scene, wants_profile;
    swarm_desc swarm;
    wick_canvas_desc canvas;
    wick_frame_3d frame;
    wick_light_3d sun;
    float sway, sun_sway;
    double warm_up_ms, timed_ms, pause_ms;
    size_t least_frames, settling_frames;
} bench_job;

bench_job job_read(const json_t *job);

#endif
