/* Animations, and which of them play at first. */
#include "io/gltf/reader.h"

#include <stdlib.h>

#define PROPERTY_COUNT (WK_GLTF_MORPH + 1)

typedef struct reading {
    wk_gltf *gltf;
    size_t (*movers)[PROPERTY_COUNT]; /* For each node, the last clip to move it, from 1. */
    bool do_clash;
} reading;

static void read_keys(wk_gltf *gltf, wk_node sampler, wk_gltf_use use, wk_gltf_channel *channel) {
    channel->interpolation =
        (wk_gltf_interpolation)wk_choice(wk_member(sampler, "interpolation"),
                                         WK_NAMES("STEP", "LINEAR", "CUBICSPLINE"), WK_GLTF_LINEAR);
    wk_node output = wk_member(sampler, "output");
    wk_gltf_array times = wk_gltf_read(gltf, wk_member(sampler, "input"), WK_GLTF_TIMES);
    wk_gltf_array values = wk_gltf_read(gltf, output, use);
    uint64_t needed = (uint64_t)times.count * (channel->interpolation == WK_GLTF_CUBIC ? 3 : 1) *
                      (channel->width / wk_gltf_width(use));
    if (values.count < needed)
        wk_reject(output, "it has %zu elements, but %zu keys need %llu", values.count, times.count,
                  (unsigned long long)needed);
    wk_gltf_spend(gltf, sampler, channel->width * sizeof(wick_mat4)); /* For each frame's work. */
    channel->times = times.items;
    channel->values = values.items;
    channel->key_count = times.count;
}

/* Tells whether the channel moves anything. Other targets belong to extensions. */
static bool read_channel(reading *job, wk_node animation, wk_node item, wk_gltf_channel *channel) {
    wk_gltf *gltf = job->gltf;
    wk_node target = wk_required(wk_member(item, "target"));
    int property = wk_find_name(WK_NAMES("translation", "rotation", "scale", "weights"),
                                wk_string(wk_required(wk_member(target, "path")), ""));
    if (property < 0 || !wk_member(target, "node").value)
        return false;
    size_t number = wk_gltf_follow(gltf, WK_GLTF_NODES, wk_member(target, "node")).index;
    wk_node samplers = wk_member(animation, "samplers");
    wk_node index = wk_required(wk_member(item, "sampler"));
    wk_node sampler = wk_item(samplers, (size_t)wk_integer(index, WK_IDS, 0));
    if (!sampler.value)
        wk_reject(index, "there is no samplers[%zu]; the animation has %zu", sampler.index,
                  wk_length(samplers));
    if (!wk_reading(item))
        return false;

    static const wk_gltf_use uses[] = {WK_GLTF_VECTORS, WK_GLTF_ROTATIONS, WK_GLTF_VECTORS,
                                       WK_GLTF_WEIGHTS};
    wk_gltf_node *node = &gltf->nodes[number];
    *channel = (wk_gltf_channel){.node = node, .property = (wk_gltf_property)property};
    wk_gltf_aim(channel);
    if (channel->width > 0)
        read_keys(gltf, sampler, uses[property], channel);
    if (channel->key_count == 0 || !wk_reading(item))
        return false;

    size_t *mover = &job->movers[number][property];
    job->do_clash |= *mover != 0 && *mover != animation.index + 1;
    *mover = animation.index + 1;
    node->can_move = true;
    if (property != WK_GLTF_MORPH)
        node->matrix = NULL;
    return true;
}

static void read_clip(reading *job, wk_node animation) {
    wk_gltf *gltf = job->gltf;
    wick_model_clip *about = &gltf->model->clips[animation.index];
    wk_gltf_clip *clip = &gltf->data->clips[animation.index];
    wk_node channels = wk_member(animation, "channels");
    about->name = wk_gltf_name(gltf, animation);
    clip->channels = wk_gltf_allocate(gltf, channels, wk_length(channels), sizeof *clip->channels);
    for (size_t i = 0; i < wk_length(channels) && wk_reading(channels); i++) {
        wk_gltf_channel *channel = &clip->channels[clip->channel_count];
        if (read_channel(job, animation, wk_item(channels, i), channel)) {
            about->seconds = fmax(about->seconds, channel->times[channel->key_count - 1]);
            clip->channel_count++;
        }
    }
}

static void list_moving_nodes(wk_gltf *gltf) {
    wick_model_data *data = gltf->data;
    for (size_t i = 0; i < data->nodes.count; i++) {
        wk_gltf_node *node = data->nodes.items[i];
        node->can_move |= node->parent && node->parent->can_move;
        if (node->can_move)
            WK_GLTF_PUSH(gltf, &data->moving_nodes, node);
    }
}

void wk_gltf_read_clips(wk_gltf *gltf) {
    wick_model *model = gltf->model;
    wk_node list = wk_member(gltf->root, "animations");
    size_t count = wk_length(list);
    model->clip = WICK_NO_CLIP;
    if (count == 0)
        return;
    model->clip_count = count;
    model->clips = wk_gltf_allocate(gltf, list, count, sizeof *model->clips);
    gltf->data->clips = wk_gltf_allocate(gltf, list, count, sizeof *gltf->data->clips);
    reading job = {gltf, calloc(gltf->data->nodes.count + 1, sizeof *job.movers), false};
    if (wk_check_memory(&gltf->loader, job.movers != NULL))
        for (size_t i = 0; i < count && wk_reading(list); i++)
            read_clip(&job, wk_item(list, i));
    free(job.movers);
    list_moving_nodes(gltf);

    /* Clips that share a target are alternatives. Others are the parts of one motion. */
    model->clip = count > 1 && !job.do_clash ? WICK_ALL_CLIPS : 0;
}
