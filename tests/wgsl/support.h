/* What the linker's tests share. */
#ifndef WK_TESTS_WGSL_SUPPORT_H
#define WK_TESTS_WGSL_SUPPORT_H

#include "wgsl/link.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Paths and texts, in turn. */
#define MODULES(...) ((const wk_wgsl_module[]){__VA_ARGS__, {NULL, NULL}})

/* The first module is the root. */
static inline wk_wgsl_shader *must_link(const wk_wgsl_module *modules, const char *features) {
    wk_wgsl_request request = {.modules = modules, .root = modules->path, .features = features};
    wk_wgsl_shader *shader = NULL;
    wick_error err;
    if (wk_wgsl_link(NULL, &request, &shader, &err) != WICK_OK)
        fail_msg("%s", err.message);
    return shader;
}

static inline void assert_shader_error(const wick_error *err, const char *message) {
    assert_int_equal(err->status, WICK_INVALID);
    assert_int_equal(err->rule, WICK_RULE_SHADER);
    assert_string_equal(err->message, message);
}

#endif
