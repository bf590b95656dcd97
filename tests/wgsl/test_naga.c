/* Linked shaders, and faults in them, through the real compiler. */
#include "gpu/gpu.h"
#include "support.h"

static int open_gpu(void **state) {
    *state = test_calloc(1, sizeof(wk_gpu));
    wick_error err;
    if (wk_gpu_open(*state, &(wick_desc){0}, &err) != WICK_OK)
        fail_msg("%s", err.message);
    return 0;
}

static int close_gpu(void **state) {
    wk_gpu_close(*state);
    test_free(*state);
    return 0;
}

/* Frees the shader. */
static wick_error compile(wk_gpu *gpu, wk_wgsl_shader *shader) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                   .code = wk_string(wk_wgsl_text(shader))};
    WGPUShaderModuleDescriptor descriptor = {.nextInChain = &source.chain};
    wk_gpu_watch(gpu);
    wgpuShaderModuleRelease(wgpuDeviceCreateShaderModule(gpu->device, &descriptor));

    wick_error refusal;
    wick_error err = {0};
    if (wk_gpu_verdict(gpu, &refusal) != WICK_OK)
        wk_wgsl_explain(shader, refusal.message, &err);
    wk_wgsl_free(NULL, shader);
    return err;
}

static void the_sample_compiles_with_any_features(void **state) {
    const char *features[] = {"", "GRAIN", "GRAIN COARSE", "GRAIN FLAT"};
    for (size_t i = 0; i < WK_COUNT(features); i++) {
        wk_wgsl_request request = {wk_wgsl_builtin_modules, "sample/main.wgsl", features[i], NULL};
        wk_wgsl_shader *shader = NULL;
        assert_int_equal(wk_wgsl_link(NULL, &request, &shader, NULL), WICK_OK);
        assert_string_equal(compile(*state, shader).message, "");
    }
}

static void faults_come_back_at_their_own_line(void **state) {
    const char *cases[][2] = {
        {"let a = missing;", "no definition in scope for identifier: `missing`"},
        {"let a = 1 ^;", "expected expression"},
        {"let a: u32 = 1u ^ vec2f(1);", "ExclusiveOr"},
        {"let a = 1u ^\nvec2f(1);", "ExclusiveOr"},
        {"let a = 1u; let a = 2u;", "redefinition of `a`"},
        {"return 1.0f;", "does not match the declared return type"},
        {"h(1u, 2u);", "Requires 1 arguments, but 2 are provided"},
    };
    for (size_t i = 0; i < WK_COUNT(cases); i++) {
        char library[256];
        snprintf(library, sizeof library,
                 "// A comment.\n\nfn g() -> u32 {\n    h(0u ^ 1u);\n\n    %s\n    return 0u;\n}\n"
                 "fn h(x: u32) {}",
                 cases[i][0]);
        wick_error err =
            compile(*state, must_link(MODULES({"m.wgsl", "fn f() { _ = package::lib::a::g(); }"},
                                              {"lib/a.wgsl", library}),
                                      NULL));
        const char *place = "lib/a.wgsl:6: ";
        char quote[64];
        snprintf(quote, sizeof quote, "\n    %.*s", (int)strcspn(cases[i][0], "\n"), cases[i][0]);
        if (strncmp(err.message, place, strlen(place)) != 0 || !strstr(err.message, cases[i][1]) ||
            !strstr(err.message, quote))
            fail_msg("%s", err.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_compiles_with_any_features),
        cmocka_unit_test(faults_come_back_at_their_own_line),
    };
    return cmocka_run_group_tests(tests, open_gpu, close_gpu);
}
