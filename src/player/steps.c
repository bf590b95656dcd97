/* Turns a cue into the graph's passes. Lasting storage is imported anew by each pass that uses it,
 * and so the order is that of declaration. */
#include <string.h>

#include "base/numbers.h"
#include "player/moment.h"
#include "player/player.h"

bool wk_feeds_back(const wk_step *step, const wk_socket *written) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        const wk_socket *socket = &step->sockets[i];
        if (socket->kind == WK_SOCKET_TEXTURE && !socket->is_written &&
            strcmp(socket->name, written->name) == 0)
            return true;
    }
    return false;
}

static wk_resource overwrite(wk_graph *graph, const char *name, const wk_storage *storage) {
    wk_resource written = wk_graph_revise(graph, wk_graph_import(graph, name, storage));
    wk_graph_keep(graph, written);
    return written;
}

static wk_held *held_by(const wk_player *player, const wk_cue *cue, const wk_socket *socket) {
    bool is_buffer = socket->kind == WK_SOCKET_BUFFER;
    if (!is_buffer && socket->kind != WK_SOCKET_TEXTURE)
        return NULL;
    return wk_store_find(player->store, socket->name, cue->owner, is_buffer);
}

/* What a socket reads, if that is not the graph's. */
static const wk_storage *storage_of(const wk_player *player, const wk_cue *cue,
                                    const wk_socket *socket) {
    if (socket->kind == WK_SOCKET_INPUT)
        return &cue->shader->inputs.items[socket->index];
    if (socket->kind == WK_SOCKET_BLACK)
        return &player->store->black;
    const wk_held *held = held_by(player, cue, socket);
    return held ? &held->sides[0].whole : NULL;
}

static wk_resource read_by(const wk_player *player, const wk_cue *cue, const wk_socket *socket,
                           const wk_surroundings *around) {
    switch (socket->kind) {
    case WK_SOCKET_COLOR:
        return around->color;
    case WK_SOCKET_PREVIOUS:
        return around->previous;
    case WK_SOCKET_LIGHT:
        return player->guests.light;
    case WK_SOCKET_DEPTH:
        return player->guests.depth;
    default:
        return wk_graph_import(player->graph, "input", storage_of(player, cue, socket));
    }
}

static size_t level_count(const wk_side *side) {
    return side->parts.count / wk_face_count(&side->whole);
}

static wk_resource written_by(const wk_player *player, const wk_cue *cue, const wk_socket *socket,
                              uint32_t face) {
    const wk_held *held = held_by(player, cue, socket);
    if (socket->kind == WK_SOCKET_BUFFER)
        return overwrite(player->graph, held->name, &held->sides[0].whole);
    const wk_side *side = &held->sides[wk_feeds_back(cue->step, socket)];
    return overwrite(player->graph, held->name, &side->parts.items[face * level_count(side)]);
}

static void bind(const wk_player *player, const wk_cue *cue, const wk_surroundings *around,
                 uint32_t face, wk_pass *pass) {
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        const wk_socket *socket = &cue->step->sockets[i];
        if (socket->kind == WK_SOCKET_SAMPLER) {
            pass->bindings[i] = WK_SAMPLER((uint16_t)socket->index);
        } else if (socket->is_written) {
            wk_resource to = socket->kind == WK_SOCKET_COLOR
                                 ? around->output
                                 : written_by(player, cue, socket, face);
            pass->bindings[i] = i == WK_TARGET_SOCKET ? WK_TARGET(0, to) : WK_WRITE(to);
        } else if (socket->kind != WK_SOCKET_NONE) {
            pass->bindings[i] = WK_READ(read_by(player, cue, socket, around));
        }
    }
}

/* Whether any of the shader's steps, and not just this one, has storage that is new. */
static bool is_first(const wk_player *player, const wk_cue *cue, bool has_no_past) {
    for (size_t i = 0; i < cue->shader->steps.count; i++) {
        const wk_step *step = &cue->shader->steps.items[i];
        if (has_no_past && wk_step_has(step, WK_SOCKET_PREVIOUS, false))
            return true;
        for (size_t k = 0; k < WK_MAX_BINDINGS; k++) {
            const wk_held *held = held_by(player, cue, &step->sockets[k]);
            if (held && held->is_new)
                return true;
        }
    }
    return false;
}

static wk_occasion describe(const wk_player *player, const wk_cue *cue, const wk_held *target) {
    wk_occasion occasion = {.size = {target ? target->form.width : player->canvas.width,
                                     target ? target->form.height : player->canvas.height}};
    for (size_t i = 0; cue->step->dialect == WK_DIALECT_TOY && i < WK_TOY_CHANNELS; i++) {
        const wk_socket *socket = &cue->step->sockets[1 + i];
        if (socket->kind == WK_SOCKET_BLACK)
            continue;
        const wk_storage *texture = storage_of(player, cue, socket);
        occasion.channel_sizes[i][0] = texture->width;
        occasion.channel_sizes[i][1] = texture->height;
        occasion.channel_sizes[i][2] = WK_MAX(texture->depth, 1);
    }
    return occasion;
}

static void finish_texture(const wk_player *player, const wk_cue *cue, const wk_socket *socket) {
    wk_held *held = held_by(player, cue, socket);
    if (wk_feeds_back(cue->step, socket))
        wk_turn_over(held);
    const wk_side *side = &held->sides[0];
    for (size_t i = 0; i < side->parts.count; i++) {
        if (i % level_count(side) == 0)
            continue;
        wk_resource finer = wk_graph_import(player->graph, held->name, &side->parts.items[i - 1]);
        wk_add_chore(player->graph, "halve", finer,
                     overwrite(player->graph, held->name, &side->parts.items[i]));
    }
}

static wk_pass start_pass(const wk_player *player, const wk_cue *cue, WGPUTextureFormat output) {
    const wk_step *step = cue->step;
    wk_pass pass = {.name = step->name, .kernel = step->kernel, .has_any_formats = true};
    if (step->dialect == WK_DIALECT_WGSL && step->is_compute) {
        pass.kernel.features[0] =
            WK_FEATURE("output_bytes", output == WGPUTextureFormat_RGBA8Unorm);
        pass.kernel.features[1] =
            WK_FEATURE("output_floats", output == WGPUTextureFormat_RGBA32Float);
    }
    memcpy(pass.groups, cue->groups, sizeof pass.groups);
    if (step->is_compute && pass.groups[0] == 0) {
        pass.groups[0] = wk_divide_up(player->canvas.width, step->group_size[0]);
        pass.groups[1] = wk_divide_up(player->canvas.height, step->group_size[1]);
    }
    return pass;
}

void wk_add_cue(const wk_player *player, const wk_cue *cue, const wk_surroundings *around) {
    const wk_socket *sockets = cue->step->sockets;
    const wk_held *target = held_by(player, cue, &sockets[WK_TARGET_SOCKET]);
    uint8_t *uniforms = player->list->uniforms.items + cue->uniform_offset;
    wk_pass pass = start_pass(player, cue, around->output_format);
    pass.uniforms = uniforms;
    pass.uniform_bytes = cue->uniform_bytes;

    wk_occasion occasion = describe(player, cue, target);
    occasion.is_first =
        cue->step->dialect == WK_DIALECT_WGSL && is_first(player, cue, around->has_no_past);
    uint32_t faces = target ? wk_face_count(&target->sides[0].whole) : 1;
    for (; occasion.face < faces; occasion.face++) {
        wk_tell_moment(cue, &occasion, uniforms);
        bind(player, cue, around, occasion.face, &pass);
        wk_graph_add(player->graph, &pass);
    }
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++)
        if (sockets[i].kind == WK_SOCKET_TEXTURE && sockets[i].is_written)
            finish_texture(player, cue, &sockets[i]);
}
