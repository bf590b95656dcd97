/* Damaged modules and failing allocations. These say most under `make sanitize`. */
#include "base/memory.h"
#include "support.h"

enum {
    MOST_MODULES = 8,
    MOST_BYTES = 2048,
    MUTANTS = 20000
};

typedef struct ledger {
    size_t calls, failing_call, live_blocks;
} ledger;

static void *count_and_fail(void *user, void *block, size_t size) {
    ledger *books = user;
    if (size == 0) {
        books->live_blocks--;
        free(block);
        return NULL;
    }
    if (++books->calls == books->failing_call)
        return NULL;
    books->live_blocks += block == NULL;
    return realloc(block, size);
}

static wk_wgsl_request sample(const wk_wgsl_module *modules) {
    return (wk_wgsl_request){.modules = modules, .root = "sample/main.wgsl", .features = "GRAIN"};
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    wk_wgsl_request request = sample(wk_wgsl_builtin_modules);
    for (size_t failing_call = 1;; failing_call++) {
        ledger books = {.failing_call = failing_call};
        wick_allocator allocator = {count_and_fail, &books};
        wk_wgsl_shader *shader = NULL;
        wick_error err = {0};
        wick_status status = wk_wgsl_link(&allocator, &request, &shader, &err);
        assert_int_equal(shader != NULL, status == WICK_OK);
        wk_wgsl_free(&allocator, shader);
        assert_int_equal(books.live_blocks, 0);
        assert_int_equal(status, books.calls < failing_call ? WICK_OK : WICK_OUT_OF_MEMORY);
        assert_int_equal(err.status, status);
        if (status == WICK_OK) {
            assert_true(books.calls > 20);
            return;
        }
    }
}

static size_t random_below(uint64_t *seed, size_t limit) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (size_t)(*seed >> 33) % limit;
}

/* Replaces a few bytes with a piece of syntax, any byte, or nothing; or cuts the text short. */
static void mutate(uint64_t *seed, char *text) {
    static const char *const pieces[] = {
        "::",   "{",     "}",    "()",   "{}",        "[",       "<",       ">",    ";",
        ":",    ",",     ".",    "@",    "@if(A)",    "/*",      "*/",      "//",   "\r",
        " as ", " let ", " fn ", " var", "package::", "super::", "import ", "\xe2", "",
        "",     "",      " ",    "hash", "noise",     ":1:1\n",  "^",       "=",    "9"};
    size_t length = strlen(text);
    size_t at = random_below(seed, length + 1);
    size_t kind = random_below(seed, 20);
    size_t removed = kind == 0 ? length : random_below(seed, 6);
    size_t resume = at + removed < length ? at + removed : length;
    char any_byte[2] = {(char)random_below(seed, 256)};
    const char *piece = kind == 1 ? any_byte : pieces[random_below(seed, WK_COUNT(pieces))];

    char tail[MOST_BYTES];
    snprintf(tail, sizeof tail, "%s", text + resume);
    assert_int_in_range(snprintf(text + at, MOST_BYTES - at, "%s%s", piece, tail), 0,
                        MOST_BYTES - at - 1);
}

/* In a block of exactly its size, so that ASan sees any read past its end. */
static char *mutant_of(uint64_t *seed, const char *original) {
    char text[MOST_BYTES];
    snprintf(text, sizeof text, "%s", original);
    for (size_t count = 1 + random_below(seed, 3); count > 0; count--)
        mutate(seed, text);
    size_t size = strlen(text) + 1;
    return memcpy(wk_allocate(NULL, size), text, size);
}

static void assert_names_a_module(const wick_error *err) {
    assert_int_equal(err->rule, WICK_RULE_SHADER);
    size_t length = strcspn(err->message, ":");
    bool is_known = false;
    for (const wk_wgsl_module *module = wk_wgsl_builtin_modules; module->path; module++)
        is_known |= strlen(module->path) == length && !memcmp(module->path, err->message, length);
    if (!is_known)
        fail_msg("%s", err->message);
}

static void explain_a_damaged_message(uint64_t *seed, const wk_wgsl_shader *shader) {
    char *message = mutant_of(seed, "error: bad\n - wgsl:12:1\n13 | x\n | ^ here\n = a note\n");
    wick_error err;
    wk_wgsl_explain(shader, message, &err);
    assert_names_a_module(&err);
    wk_free(NULL, message);
}

static void damaged_modules_link_or_are_refused(void **state) {
    (void)state;
    uint64_t seed = 1;
    size_t linked = 0;
    for (int round = 0; round < MUTANTS; round++) {
        wk_wgsl_module modules[MOST_MODULES + 1] = {{0}};
        size_t count = 0;
        do
            modules[count] = wk_wgsl_builtin_modules[count];
        while (wk_wgsl_builtin_modules[++count].path);
        wk_wgsl_module *victim = &modules[random_below(&seed, count)];
        char *text = mutant_of(&seed, victim->text);
        victim->text = text;

        wk_wgsl_request request = sample(modules);
        wk_wgsl_shader *shader = NULL;
        wick_error err;
        if (wk_wgsl_link(NULL, &request, &shader, &err) == WICK_OK) {
            linked++;
            explain_a_damaged_message(&seed, shader);
        } else {
            assert_names_a_module(&err);
        }
        wk_wgsl_free(NULL, shader);
        wk_free(NULL, text);
    }
    /* Both outcomes must be common, or the mutations test little. */
    assert_uint_in_range(linked, MUTANTS / 10, MUTANTS * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(damaged_modules_link_or_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
