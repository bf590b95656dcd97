/* Holds every public function to the conventions at the top of wick.h. */
#include <stdio.h>

#include "conventions/calls.h"
#include "core/support.h"

#define IS_ONE_OF(call, ...) is_among((call)->name, (const char *const[]){__VA_ARGS__, NULL})

/* What is open during a call. */
typedef enum occasion {
    NOTHING,
    GROUP,
    FRAME_2D,
    FRAME_3D,
    BLANK_FRAME,
    OCCASION_COUNT
} occasion;

static const wick_canvas_desc CANVAS = {.width = 8, .height = 8};

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

static bool is_destroyer(const public_call *call) {
    return strstr(call->name, "_destroy") != NULL;
}

/* A message starts with the function's name, or with that of the plainer one that it varies. */
static bool is_named_in(const wick_error *err, const public_call *call) {
    size_t length = strcspn(err->message, ":");
    return length > strlen("wick_") && strncmp(err->message, call->name, length) == 0;
}

static void assert_refused(const public_call *call, const wick_error *err, wick_rule rule) {
    if (err->status != WICK_INVALID || err->rule != rule || !is_named_in(err, call))
        fail_msg("%s gave status %d and rule %d, not rule %d: \"%s\"", call->name, err->status,
                 err->rule, rule, err->message);
}

static void open_occasion(wick_context *ctx, occasion kind, wick_canvas canvas) {
    if (kind == GROUP)
        wick_group_begin(ctx);
    else if (kind == FRAME_2D)
        wick_begin(ctx, canvas, &(wick_frame){.is_unlit = true});
    else if (kind == FRAME_3D)
        wick_begin_3d(ctx, canvas, &(wick_frame_3d){.show = WICK_SHOW_ALBEDO});
    else if (kind == BLANK_FRAME)
        wick_begin_blank(ctx, canvas, WICK_TIMING_OFF);
    wick_error err;
    assert_ok(wick_take_error(ctx, &err), &err);
}

/* Makes the call on every occasion. Gives a failure that broke the rule, or else any other. */
static wick_error find_failure(const public_call *call, arguments with, wick_rule rule) {
    wick_canvas canvas = wick_canvas_create(with.ctx, &CANVAS);
    wick_error found = {0};
    for (occasion kind = NOTHING; kind < OCCASION_COUNT; kind++) {
        wick_error err = {0};
        with.err = &err;
        open_occasion(with.ctx, kind, canvas);
        uint64_t result = call->call(&with);
        if (call->returns_status)
            assert_int_equal(result, err.status);
        else if (wick_take_error(with.ctx, &err) != WICK_OK)
            assert_int_equal(result, 0);
        if (err.status != WICK_OK && found.rule != rule)
            found = err;
        wick_group_destroy(with.ctx, wick_group_end(with.ctx));
        wick_end(with.ctx, NULL);
    }
    wick_canvas_destroy(with.ctx, canvas);
    return found;
}

static arguments make_editor(wick_context *ctx) {
    arguments with = {.ctx = ctx};
    wick_error err;
    assert_ok(wick_board_create(NULL, &with.board, &err), &err);
    assert_ok(wick_editor_create(&(wick_editor_desc){.board = with.board}, &with.editor, &err),
              &err);
    return with;
}

static void destroy_editor(const arguments *with) {
    wick_editor_destroy(with->editor);
    wick_board_destroy(with->board);
}

static void a_status_comes_with_an_error_as_the_last_argument(void **state) {
    (void)state;
    for (const public_call *each = CALLS; each->name; each++) {
        if (each->returns_status != each->takes_error || each->takes_error != each->ends_in_error)
            fail_msg("%s must return a status and end in an error, or do neither", each->name);
    }
}

static void each_kind_of_id_can_be_destroyed(void **state) {
    (void)state;
    for (const char *const *type = ID_TYPES; *type; type++) {
        char name[64];
        (void)snprintf(name, sizeof name, "%s_destroy", *type);
        const public_call *found = CALLS;
        while (found->name && strcmp(found->name, name) != 0)
            found++;
        if (!found->name)
            fail_msg("there is no %s", name);
    }
}

static void a_call_with_nothing_is_refused_or_gives_zero(void **state) {
    (void)state;
    for (const public_call *each = CALLS; each->name; each++) {
        wick_error err = {0};
        uint64_t result = each->call(&(arguments){.err = &err});
        assert_int_equal(result, err.status);
        assert_int_equal(each->call(&(arguments){0}), result);
        if (each->returns_status && !IS_ONE_OF(each, "wick_board_file_close"))
            assert_refused(each, &err, WICK_RULE_NULL_ARGUMENT);
    }
}

static void a_failure_leaves_null_in_place_of_a_new_object(void **state) {
    (void)state;
    for (const public_call *each = CALLS; each->name; each++) {
        /* These need no other argument. */
        if (!each->makes_object || IS_ONE_OF(each, "wick_create", "wick_board_create",
                                             "wick_board_read", "wick_board_file_open"))
            continue;
        void *object = &object;
        assert_int_not_equal(each->call(&(arguments){.out = (void *)&object}), WICK_OK);
        if (object)
            fail_msg("%s left its result as it was", each->name);
    }
}

static void a_stale_id_is_refused(void **state) {
    arguments with = make_editor(*state);
    wick_canvas gone = wick_canvas_create(with.ctx, &CANVAS);
    wick_canvas_destroy(with.ctx, gone);
    with.id = gone.id;
    for (const public_call *each = CALLS; each->name; each++) {
        if (!each->takes_id)
            continue;
        wick_error err = find_failure(each, with, WICK_RULE_STALE_ID);
        /* The first two also lack a target, and the others leave the id to wick_begin. */
        if (IS_ONE_OF(each, "wick_canvas_blit", "wick_canvas_blit_transparent",
                      "wick_editor_begin_frame", "wick_editor_begin_picture"))
            assert_int_equal(err.status, WICK_INVALID);
        else
            assert_refused(each, &err, WICK_RULE_STALE_ID);
    }
    destroy_editor(&with);
}

static void destroying_a_null_id_does_nothing(void **state) {
    for (const public_call *each = CALLS; each->name; each++) {
        if (each->takes_id && is_destroyer(each))
            assert_int_equal(
                find_failure(each, (arguments){.ctx = *state}, WICK_RULE_STALE_ID).status, WICK_OK);
    }
}

static void a_context_learns_of_a_null_argument(void **state) {
    for (const public_call *each = CALLS; each->name; each++) {
        bool needs_pointer = (each->takes_pointer && !each->takes_id) ||
                             IS_ONE_OF(each, "wick_sheet_create", "wick_editor_begin_frame",
                                       "wick_editor_begin_picture");
        /* These take NULL as nothing to do. */
        if (!each->takes_context || !needs_pointer ||
            IS_ONE_OF(each, "wick_add_instances", "wick_model_unload", "wick_scene_unload",
                      "wick_scene_animate"))
            continue;
        wick_error err = find_failure(each, (arguments){.ctx = *state}, WICK_RULE_NULL_ARGUMENT);
        assert_refused(each, &err, WICK_RULE_NULL_ARGUMENT);
    }
}

static void a_board_and_an_editor_survive_calls_with_nothing_else(void **state) {
    (void)state;
    arguments with = make_editor(NULL);
    for (const public_call *each = CALLS; each->name; each++) {
        if (is_destroyer(each) || each->makes_object)
            continue;
        wick_error err = {0};
        with.err = &err;
        uint64_t result = each->call(&with);
        if (each->returns_status && result != WICK_OK && !is_named_in(&err, each))
            fail_msg("%s said \"%s\"", each->name, err.message);
    }
    assert_int_equal(wick_board_describe(with.board).stroke_count, 0);
    destroy_editor(&with);
}

static void a_nudge_takes_a_zoom_of_zero_as_the_default(void **state) {
    (void)state;
    wick_camera usual = wick_nudged_camera((wick_camera){{5, 7}, 1});
    assert_true(usual.center.x > 5 && usual.center.x < 6);
    assert_true(wick_nudged_camera((wick_camera){{5, 7}, 0}).center.x == usual.center.x);
    assert_true(wick_nudged_camera((wick_camera){0}).center.x == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_status_comes_with_an_error_as_the_last_argument),
        cmocka_unit_test(each_kind_of_id_can_be_destroyed),
        cmocka_unit_test(a_call_with_nothing_is_refused_or_gives_zero),
        cmocka_unit_test(a_failure_leaves_null_in_place_of_a_new_object),
        cmocka_unit_test(a_stale_id_is_refused),
        cmocka_unit_test(destroying_a_null_id_does_nothing),
        cmocka_unit_test(a_context_learns_of_a_null_argument),
        cmocka_unit_test(a_board_and_an_editor_survive_calls_with_nothing_else),
        cmocka_unit_test(a_nudge_takes_a_zoom_of_zero_as_the_default),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
