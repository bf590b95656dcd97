#include "api/dispatch.h"

#include <stdio.h>
#include <string.h>

#include "gpu/pipeline.h"
#include "wgsl/program.h"

/* The generated module takes the place of the embedded one at `path`. */
typedef struct signature {
    const char *path, *name, *takes, *gives, *unchanged;
} signature;

static const signature SIGNATURES[WK_FUNCTION_KINDS] = {
    {"raster2d/dispatch.wgsl", "paint_shape", "ShapePoint", "Paint", "at.paint"},
    {"render3d/dispatch.wgsl", "paint_surface", "SurfacePoint", "Surface", "at.surface"},
};

static const char START[] = "import package::shaders::material::{%s, %s};\n"
                            "const HAS_FUNCTIONS = true;\n"
                            "fn call_function(number: u32, at: %s) -> %s {\n";
static const char CALL[] = "    if number == %zuu { return package::%.*s::%s(at); }\n";
/* The entry point is left out of every kernel that only imports the module. */
static const char END[] =
    "    return %s;\n"
    "}\n"
    "@compute @workgroup_size(1) fn check() { _ = call_function(1u, %s()); }\n";

enum {
    MOST_PIECE_BYTES = 512
};

static bool append(const wick_allocator *allocator, wk_dispatch *dispatch, const char *piece) {
    size_t length = strlen(piece);
    if (!WK_RESERVE(allocator, &dispatch->text, length + 1))
        return false;
    memcpy(dispatch->text.items + dispatch->text.count, piece, length + 1);
    dispatch->text.count += length;
    return true;
}

static bool add_call(const wick_allocator *allocator, wk_dispatch *dispatch, const signature *of,
                     const wk_code *shader, size_t number) {
    for (size_t i = 0; i < shader->modules.count; i++)
        if (!WK_PUSH(allocator, &dispatch->code.modules, shader->modules.items[i]))
            return false;
    const wk_guest_module *root = shader->modules.items[0];
    char piece[MOST_PIECE_BYTES];
    snprintf(piece, sizeof piece, CALL, number, (int)root->package_length, root->module.path,
             of->name);
    return append(allocator, dispatch, piece);
}

wick_status wk_dispatch_build(wk_gpu *gpu, wk_dispatch *dispatch, wk_function_kind kind,
                              const wk_code *const *shaders, size_t count, wick_error *err) {
    const wick_allocator *allocator = &gpu->allocator;
    const signature *of = &SIGNATURES[kind];
    wk_dispatch_release(gpu, dispatch);
    char piece[MOST_PIECE_BYTES];
    snprintf(piece, sizeof piece, START, of->takes, of->gives, of->takes, of->gives);
    bool has_memory = WK_PUSH(allocator, &dispatch->code.modules, &dispatch->module) &&
                      append(allocator, dispatch, piece);
    for (size_t i = 0; i < count && has_memory; i++)
        has_memory = !shaders[i] || add_call(allocator, dispatch, of, shaders[i], i + 1);
    snprintf(piece, sizeof piece, END, of->unchanged, of->takes);
    if (!has_memory || !append(allocator, dispatch, piece))
        return wk_out_of_memory(err);
    dispatch->module = (wk_guest_module){{of->path, dispatch->text.items}, .name = of->path};
    return WICK_OK;
}

void wk_dispatch_release(wk_gpu *gpu, wk_dispatch *dispatch) {
    wk_pipelines_forget(gpu, &dispatch->code);
    wk_free(&gpu->allocator, (void *)dispatch->code.modules.items);
    wk_free(&gpu->allocator, dispatch->text.items);
    *dispatch = (wk_dispatch){0};
}

/* Says what the function must be, at the place where it is declared. */
static wick_status refuse(const wk_wgsl_program *program, const signature *of) {
    char wanted[MOST_PIECE_BYTES];
    snprintf(wanted, sizeof wanted, "`fn %s(at: %s) -> %s`, with the types of wick::material",
             of->name, of->takes, of->gives);
    const wk_wgsl_binding *found =
        wk_wgsl_find_binding(program, 0, wk_wgsl_find_name(program, of->name, strlen(of->name)));
    if (!found)
        return wk_break_rule(program->err, WICK_RULE_SHADER, "%s:1: a material needs %s",
                             program->sources.items[0].name, wanted);
    return wk_wgsl_fail_at(program, found->token,
                           "this must be declared here as %s, and use no uniform, texture, buffer "
                           "or derivative",
                           wanted);
}

static wick_status explain(const wick_allocator *allocator, const signature *of,
                           const wk_code *shader, wick_error *err) {
    wk_wgsl_program program = {.allocator = allocator, .err = err};
    wk_wgsl_request request = {.modules = wk_wgsl_builtin_modules,
                               .root = shader->modules.items[0]->module.path,
                               .code = shader};
    wick_status status = wk_wgsl_resolve(&program, &request);
    if (status == WICK_OK)
        status = refuse(&program, of);
    wk_wgsl_program_release(&program);
    return status;
}

wick_status wk_check_function(wk_gpu *gpu, wk_function_kind kind, const wk_code *shader,
                              wick_error *err) {
    const signature *of = &SIGNATURES[kind];
    if (shader->modules.count == 0)
        return wk_break_rule(err, WICK_RULE_SHADER, "a material's shader must be WGSL");
    wk_dispatch alone = {0};
    wk_kernel kernel = {.path = of->path, .entry = "check", .code = &alone.code};
    const wk_pipeline *pipeline = NULL;
    wick_status status = wk_dispatch_build(gpu, &alone, kind, &shader, 1, err);
    if (status == WICK_OK)
        status = wk_pipeline_build(gpu, &kernel, NULL, NULL, 0, &pipeline, err);
    wk_dispatch_release(gpu, &alone);
    /* The shader compiled when it was made, so the fault is in how it is called. */
    return status == WICK_INVALID ? explain(&gpu->allocator, of, shader, err) : status;
}
