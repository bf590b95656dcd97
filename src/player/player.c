/* Threads the frame's colour through each stage's passes. */
#include "player/player.h"

#include "post/blit.h"

/* What a stage's colour is kept under, and what it was the time before, which a repeat needs. */
static const struct {
    const char *latest, *earlier;
} PASTS[] = {[WICK_STAGE_PICTURE] = {"latest picture", "earlier picture"},
             [WICK_STAGE_RADIANCE] = {"latest radiance", "earlier radiance"},
             [WICK_STAGE_LIGHT] = {"latest light", "earlier light"}};

static bool wants_previous(const wk_playlist *list, wick_stage stage) {
    for (size_t i = 0; i < list->cues.count; i++) {
        const wk_cue *cue = &list->cues.items[i];
        wick_stage seen = cue->stage == WICK_STAGE_START ? WICK_STAGE_PICTURE : cue->stage;
        if (seen == stage && wk_step_has(cue->step, WK_SOCKET_PREVIOUS, false))
            return true;
    }
    return false;
}

/* A shader on its own may add up thousands of frames. A lit frame has only halves to begin with. */
static WGPUTextureFormat working_format(const wk_player *player) {
    bool is_wide = player->list->kind == WK_FRAME_BLANK && player->gpu->filters_floats;
    return is_wide ? WGPUTextureFormat_RGBA32Float : WGPUTextureFormat_RGBA16Float;
}

static wk_resource make_color(const wk_player *player, const char *name, WGPUTextureFormat format) {
    return wk_graph_texture(player->graph, name, format, player->canvas.width,
                            player->canvas.height);
}

static wk_resource copy_color(const wk_player *player, wk_resource color, const char *name,
                              WGPUTextureFormat format) {
    wk_resource copy = make_color(player, name, format);
    wk_add_chore(player->graph, "copy", color, copy);
    return copy;
}

static const wk_cue *find_last_writer(const wk_playlist *list, wick_stage stage) {
    const wk_cue *last = NULL;
    for (size_t i = 0; i < list->cues.count; i++)
        if (list->cues.items[i].stage == stage &&
            wk_step_has(list->cues.items[i].step, WK_SOCKET_COLOR, true))
            last = &list->cues.items[i];
    return last;
}

/* A stage's past outlasts frames that do not ask for it. */
static void carry_over(const wk_player *player) {
    for (wick_stage stage = 0; stage < WICK_STAGE_START; stage++)
        if (!wants_previous(player->list, stage))
            wk_graph_keep(player->graph, wk_graph_previous(player->graph, PASTS[stage].latest));
}

static wk_surroundings look_back(const wk_player *player, wick_stage stage, bool keeps) {
    const char *name = player->list->is_repeat ? PASTS[stage].earlier : PASTS[stage].latest;
    const wk_storage *past = wk_graph_result(player->graph, name);
    wk_surroundings around = {.previous = wk_graph_import(player->graph, PASTS[stage].earlier,
                                                          past ? past : &player->store->zero),
                              .has_no_past = !past || past->width != player->canvas.width ||
                                             past->height != player->canvas.height};
    if (keeps)
        wk_graph_keep(player->graph, around.previous);
    return around;
}

static wk_resource add_stage(wk_guests *guests, wk_offer offer) {
    const wk_player *player = (const wk_player *)guests;
    const wk_playlist *list = player->list;
    bool is_start = offer.stage == WICK_STAGE_START;
    wick_stage seen = is_start ? WICK_STAGE_PICTURE : offer.stage;
    const char *previous_name = PASTS[seen].latest;
    bool keeps = !is_start && wants_previous(list, seen);
    wk_surroundings around = look_back(player, seen, keeps);
    around.color = offer.color;
    if (is_start)
        carry_over(player);

    const wk_cue *last_writer = find_last_writer(list, offer.stage);
    for (size_t i = 0; i < list->cues.count; i++) {
        const wk_cue *cue = &list->cues.items[i];
        if (cue->stage != offer.stage || cue->is_skipped)
            continue;
        bool writes = wk_step_has(cue->step, WK_SOCKET_COLOR, true);
        bool is_final = cue == last_writer && !keeps;
        around.output_format = is_final ? offer.format : working_format(player);
        if (writes)
            around.output =
                make_color(player, is_final ? offer.name : previous_name, around.output_format);
        wk_add_cue(player, cue, &around);
        if (writes)
            around.color = around.output;
    }
    if (!keeps)
        return around.color;
    if (!last_writer) {
        wk_graph_keep(player->graph,
                      copy_color(player, offer.color, previous_name, working_format(player)));
        return offer.color;
    }
    wk_graph_keep(player->graph, around.color);
    return copy_color(player, around.color, offer.name, offer.format);
}

/* Whatever gives a form comes first, so that a pass may read what only a later one writes. */
static wick_status prepare_socket(const wk_player *player, const wk_cue *cue,
                                  const wk_socket *socket, bool is_first_round, wick_error *err) {
    const uint32_t size[2] = {player->canvas.width, player->canvas.height};
    bool has_form =
        socket->kind == WK_SOCKET_BUFFER || socket->form.format != WGPUTextureFormat_Undefined;
    if (is_first_round && has_form)
        return wk_store_prepare(player->gpu, player->store, socket, cue->owner, size, err);
    if (is_first_round || socket->kind != WK_SOCKET_TEXTURE)
        return WICK_OK;

    wk_held *held = wk_store_find(player->store, socket->name, cue->owner, false);
    if (!held)
        return wk_break_rule(err, WICK_RULE_GRAPH,
                             "%s:%u: no pass has @output(%s), and there is no input of that name",
                             socket->file, (unsigned)socket->line, socket->name);
    bool needs_two = socket->is_written && wk_feeds_back(cue->step, socket);
    return needs_two ? wk_store_add_side(player->gpu, held, err) : WICK_OK;
}

wick_status wk_player_prepare(wk_player *player, wick_error *err) {
    const wk_playlist *list = player->list;
    bool has_past = player->store->frame > 0 || list->cues.count > 0;
    player->guests =
        (wk_guests){.stages = has_past ? 1U << WICK_STAGE_START : 0, .add_passes = add_stage};
    if (list->cues.count == 0)
        return WICK_OK;
    WK_TRY(wk_gpu_check_alive(player->gpu, err));
    WK_TRY(wk_store_open(player->gpu, player->store, err));
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < list->cues.count; i++) {
            const wk_cue *cue = &list->cues.items[i];
            for (size_t k = 0; k < WK_MAX_BINDINGS; k++)
                WK_TRY(prepare_socket(player, cue, &cue->step->sockets[k], round == 0, err));
        }
    }
    for (size_t i = 0; i < list->cues.count; i++)
        player->guests.stages |= 1U << list->cues.items[i].stage;
    if (list->has_picture && wants_previous(list, WICK_STAGE_PICTURE))
        player->guests.stages |= 1U << WICK_STAGE_PICTURE;
    return WICK_OK;
}

wick_status wk_player_render_blank(wk_player *player, wick_error *err) {
    wk_graph *graph = player->graph;
    WGPUTextureFormat format = player->canvas.format == WICK_FORMAT_SRGB
                                   ? WGPUTextureFormat_RGBA8Unorm
                                   : working_format(player);
    wk_graph_begin(graph);
    wk_admit(&player->guests, (wk_offer){.stage = WICK_STAGE_START});
    wk_resource black = make_color(player, WK_PICTURE, format);
    wk_add_chore(graph, "blacken", (wk_resource){0}, black);
    wk_offer offer = {WICK_STAGE_PICTURE, black, WK_PICTURE, format};
    wk_graph_keep(graph, wk_admit(&player->guests, offer));
    return wk_graph_run(graph, player->list->timing, err);
}

void wk_player_finish(const wk_player *player, bool has_run) {
    for (size_t i = 0; i < player->store->held.count; i++) {
        wk_held *held = &player->store->held.items[i];
        if (held->is_turned && !has_run)
            wk_turn_over(held);
        held->is_turned = false;
        if (has_run && !player->list->is_repeat)
            held->is_new = false;
    }
}
