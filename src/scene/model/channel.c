/* The value of an animation's channel at a time. */
#include "scene/model/data.h"

/* Two neighbouring keys, as a sum of their values and tangents. */
typedef struct blend {
    const float *terms[4];
    float factors[4];
    int count;
} blend;

/* The last key that is not after `time`, or else the first. */
static size_t find_key(const wk_gltf_channel *channel, float time) {
    size_t low = 0;
    size_t high = channel->key_count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (channel->times[middle] <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static float dot(const float *a, const float *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

/* By the shorter way round. Rotations need not be normalised, here or when they are used. */
static blend slerp(const float *from, const float *to, float t) {
    float from_length = sqrtf(dot(from, from));
    float to_length = sqrtf(dot(to, to));
    if (from_length < 1e-9f || to_length < 1e-9f)
        return (blend){{from, to}, {1 - t, t}, 2};
    float cosine = dot(from, to) / (from_length * to_length);
    float before = 1 - t;
    float after = t;
    if (fabsf(cosine) < 0.9999f) {
        float angle = acosf(fabsf(cosine));
        before = sinf(before * angle);
        after = sinf(after * angle);
    }
    return (blend){{from, to}, {before / from_length, copysignf(after, cosine) / to_length}, 2};
}

static blend blend_at(const wk_gltf_channel *channel, float time) {
    size_t key = find_key(channel, time);
    size_t width = channel->width;
    bool is_cubic = channel->interpolation == WK_GLTF_CUBIC;
    /* A cubic key holds its incoming tangent, its value and its outgoing tangent. */
    const float *value = channel->values + (is_cubic ? 3 * key + 1 : key) * width;
    if (channel->interpolation == WK_GLTF_STEP || key + 1 == channel->key_count ||
        time <= channel->times[key])
        return (blend){{value}, {1}, 1};

    float span = channel->times[key + 1] - channel->times[key];
    float t = (time - channel->times[key]) / span;
    if (is_cubic) {
        float eased = WK_EASE(t);
        return (blend){{value, value + width, value + 2 * width, value + 3 * width},
                       {1 - eased, span * t * (1 - t) * (1 - t), span * t * t * (t - 1), eased},
                       4};
    }
    if (memcmp(value, value + width, width * sizeof *value) == 0)
        return (blend){{value}, {1}, 1}; /* Rounding would make what rests tremble. */
    if (channel->property == WK_GLTF_ROTATION)
        return slerp(value, value + width, t);
    return (blend){{value, value + width}, {1 - t, t}, 2};
}

void wk_gltf_aim(wk_gltf_channel *channel) {
    wk_gltf_node *node = channel->node;
    wk_gltf_pose *pose = &node->pose;
    float *const targets[] = {pose->translation, pose->rotation, pose->scale, node->weights};
    const size_t widths[] = {3, 4, 3, node->weight_count};
    channel->target = targets[channel->property];
    channel->width = widths[channel->property];
}

bool wk_gltf_apply(const wk_gltf_channel *channel, float time) {
    blend mix = blend_at(channel, time);
    bool has_changed = false;
    for (size_t i = 0; i < channel->width; i++) {
        float sum = 0;
        for (int term = 0; term < mix.count; term++)
            sum += mix.factors[term] * mix.terms[term][i];
        sum = wk_gltf_limit(sum);
        has_changed |= channel->target[i] != sum;
        channel->target[i] = sum;
    }
    return has_changed;
}
