#include "light2d/group.h"

#include <stdlib.h>

enum {
    CHUNK_MEMBERS = 64,
    SHAPE_TEXELS = sizeof(wk_shape) / sizeof(uint32_t),
    CURVE_BITS = 24
};

/* Members of different kinds are culled differently, and so never share a chunk. */
typedef enum member_kind {
    ONLY_SHOWS,
    AFFECTS_LIGHT,
    SHINES_EVERYWHERE
} member_kind;

static size_t count_mark_words(const wk_group *group) {
    return (group->shapes.count + group->lights.count + 31) / 32;
}

static void mark(uint32_t *words, uint32_t number) {
    words[number / 32] |= 1U << number % 32;
}

static bool is_marked(const uint32_t *words, uint32_t number) {
    return words[number / 32] >> number % 32 & 1;
}

/* The one that is not an edge. NULL for a light. */
static const wk_shape *shape_of(const wk_group *group, wk_member member) {
    return member.first < group->shapes.count
               ? &group->shapes.items[member.first + member.count - 1]
               : NULL;
}

static wk_bounds bounds_of(const wk_group *group, wk_member member) {
    const wk_shape *shape = shape_of(group, member);
    return shape ? wk_shape_bounds(shape)
                 : wk_light_bounds(&group->lights.items[member.first - group->shapes.count]);
}

/* The curve never jumps, so any stretch of it has tight bounds. */
static uint64_t along_hilbert_curve(uint32_t x, uint32_t y) {
    uint64_t place = 0;
    for (int bit = CURVE_BITS - 1; bit >= 0; bit--) {
        uint32_t is_right = x >> bit & 1;
        uint32_t is_below = y >> bit & 1;
        place = place << 2 | (3 * is_right ^ is_below);
        if (!is_below) {
            uint32_t turned = is_right ? ~x : x;
            x = is_right ? ~y : y;
            y = turned;
        }
    }
    return place;
}

/* The kind, and then the place along a curve through `whole`. */
static uint64_t order_of(const wk_group *group, wk_member member, wk_bounds whole) {
    wk_bounds bounds = bounds_of(group, member);
    if (isinf(bounds.left))
        return (uint64_t)SHINES_EVERYWHERE << 2 * CURVE_BITS;
    double extent = fmax(whole.right - whole.left, whole.bottom - whole.top);
    double steps = ((1 << CURVE_BITS) - 1) / fmax(extent, 1e-12);
    uint32_t x = (uint32_t)(((bounds.left + bounds.right) / 2 - whole.left) * steps);
    uint32_t y = (uint32_t)(((bounds.top + bounds.bottom) / 2 - whole.top) * steps);

    const wk_shape *shape = shape_of(group, member);
    uint64_t kind = !shape || (shape->flags & WK_SHAPE_AFFECTS_LIGHT) ? AFFECTS_LIGHT : ONLY_SHOWS;
    return kind << 2 * CURVE_BITS | along_hilbert_curve(x, y);
}

static member_kind kind_of(wk_member member) {
    return (member_kind)(member.order >> 2 * CURVE_BITS);
}

static int by_order(const void *first, const void *second) {
    const wk_member *a = first;
    const wk_member *b = second;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return a->first < b->first ? -1 : 1;
}

static bool sort_members(const wick_allocator *allocator, wk_group *group) {
    size_t numbers = group->shapes.count + group->lights.count;
    if (!WK_RESERVE(allocator, &group->members, numbers))
        return false;
    wk_bounds whole = WK_NO_AREA;
    for (uint32_t number = 0; number < numbers;) {
        wk_member member = {.first = number, .count = 1};
        const wk_shape *shape = shape_of(group, member);
        if (shape && (shape->flags & WK_SHAPE_KIND) == WK_SHAPE_EDGE)
            member.count += shape->image;
        else if (shape && wk_may_be_lamp(shape))
            mark(group->glowers, number);
        wk_bounds bounds = bounds_of(group, member);
        if (!isinf(bounds.left))
            whole = wk_bounds_union(whole, bounds);
        group->members.items[group->members.count++] = member;
        number += member.count;
    }
    for (size_t i = 0; i < group->members.count; i++)
        group->members.items[i].order = order_of(group, group->members.items[i], whole);
    if (group->members.count > 1)
        qsort(group->members.items, group->members.count, sizeof(wk_member), by_order);
    return true;
}

static wk_chunk make_chunk(const wk_group *group, uint32_t first) {
    member_kind kind = kind_of(group->members.items[first]);
    wk_chunk chunk = {WK_NO_AREA, WK_NO_TRAITS, kind != ONLY_SHOWS, .first_member = first};
    size_t end = WK_MIN(first + CHUNK_MEMBERS, group->members.count);
    for (size_t i = first; i < end && kind_of(group->members.items[i]) == kind; i++) {
        wk_member member = group->members.items[i];
        wk_bounds bounds = bounds_of(group, member);
        chunk.bounds = wk_bounds_union(chunk.bounds, bounds);
        chunk.member_count++;
        const wk_shape *shape = shape_of(group, member);
        if (shape) {
            wk_traits_add(&chunk.traits, shape, bounds);
            chunk.shape_count += member.count;
        }
    }
    return chunk;
}

static bool make_chunks(const wick_allocator *allocator, wk_group *group) {
    for (uint32_t first = 0; first < group->members.count;) {
        wk_chunk chunk = make_chunk(group, first);
        if (!WK_PUSH(allocator, &group->chunks, chunk))
            return false;
        first += chunk.member_count;
    }
    return true;
}

static wick_status upload(wk_gpu *gpu, wk_images *images, wk_group *group, wick_error *err) {
    uint32_t texels = (uint32_t)group->shapes.count * SHAPE_TEXELS;
    uint32_t first = 0;
    WK_TRY(wk_images_reserve(gpu, images, texels + SHAPE_TEXELS, &first, err));
    group->is_uploaded = true;
    group->first_kept = wk_divide_up(first, SHAPE_TEXELS);
    return wk_images_write(gpu, images, group->first_kept * SHAPE_TEXELS, group->shapes.items,
                           texels, err);
}

wick_status wk_group_build(wk_gpu *gpu, wk_images *images, wk_group *group, wick_error *err) {
    const wick_allocator *allocator = &gpu->allocator;
    group->marks = wk_allocate(allocator, count_mark_words(group) * sizeof(uint32_t));
    group->glowers = wk_allocate(allocator, count_mark_words(group) * sizeof(uint32_t));
    if (!group->marks || !group->glowers || !sort_members(allocator, group) ||
        !make_chunks(allocator, group))
        return wk_out_of_memory(err);
    return group->shapes.count > 0 ? upload(gpu, images, group, err) : WICK_OK;
}

void wk_group_release(const wick_allocator *allocator, wk_images *images, wk_group *group) {
    if (group->is_uploaded)
        wk_images_retire(images, group->first_kept * SHAPE_TEXELS);
    wk_free(allocator, group->shapes.items);
    wk_free(allocator, group->lights.items);
    wk_free(allocator, group->members.items);
    wk_free(allocator, group->chunks.items);
    wk_free(allocator, group->marks);
    wk_free(allocator, group->glowers);
}

static bool is_needed(const wk_chunk *chunk, const wk_scene2d *scene, wick_vec2 offset) {
    return wk_scene2d_needs(scene, chunk->affects_light ? WK_SHAPE_AFFECTS_LIGHT : 0,
                            wk_bounds_moved(chunk->bounds, offset.x, offset.y));
}

size_t wk_group_count_needed(const wk_group *group, const wk_scene2d *scene, wick_vec2 offset) {
    size_t count = 0;
    for (size_t i = 0; i < group->chunks.count; i++)
        if (is_needed(&group->chunks.items[i], scene, offset))
            count += group->chunks.items[i].shape_count;
    return count;
}

static void mark_chunk(wk_group *group, const wk_chunk *chunk) {
    for (uint32_t i = 0; i < chunk->member_count; i++) {
        wk_member member = group->members.items[chunk->first_member + i];
        for (uint32_t j = 0; j < member.count; j++)
            mark(group->marks, member.first + j);
    }
}

static bool add_number(const wick_allocator *allocator, wk_scene2d *scene, const wk_group *group,
                       uint32_t number, wick_vec2 offset) {
    if (number >= group->shapes.count) {
        wick_light light = group->lights.items[number - group->shapes.count];
        light.center = (wick_vec2){light.center.x + offset.x, light.center.y + offset.y};
        return wk_scene2d_add_light(allocator, scene, &light);
    }
    /* Lamps are chosen on the CPU, and the path tracer's trees are built there. */
    bool is_glower = is_marked(group->glowers, number);
    if (!is_glower && !scene->is_expanded)
        return wk_picks_add(allocator, &scene->picks, scene->shapes.count,
                            group->first_kept + number, offset);
    return WK_PUSH(allocator, &scene->shapes,
                   wk_shape_moved(group->shapes.items[number], offset)) &&
           (!is_glower || wk_scene2d_offer_lamp(allocator, scene));
}

bool wk_scene2d_add_group(const wick_allocator *allocator, wk_scene2d *scene, wk_group *group,
                          wick_vec2 offset) {
    wk_scene2d_extent before = wk_scene2d_measure(scene);
    for (size_t i = 0; i < group->chunks.count; i++) {
        const wk_chunk *chunk = &group->chunks.items[i];
        if (!is_needed(chunk, scene, offset))
            continue;
        mark_chunk(group, chunk);
        wk_traits traits = chunk->traits;
        traits.bounds = wk_bounds_moved(traits.bounds, offset.x, offset.y);
        wk_traits_merge(&scene->traits, &traits);
    }
    bool has_memory = true;
    for (uint32_t word = 0; word < count_mark_words(group); word++) {
        uint32_t marks = group->marks[word];
        group->marks[word] = 0;
        for (uint32_t number = word * 32; marks != 0 && has_memory; marks >>= 1, number++)
            if (marks & 1)
                has_memory = add_number(allocator, scene, group, number, offset);
    }
    if (!has_memory)
        wk_scene2d_truncate(scene, &before);
    return has_memory;
}
