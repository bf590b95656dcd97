#include "io/glsl/compile.h"

#include <stdlib.h>
#include <string.h>

#include "io/glsl/names.h"
#include "io/glsl/preprocess.h"
#include "io/glsl/repair.h"
#include "io/glsl/translate.h"
#include "io/glsl/uniforms.h"
#include "io/text.h"

static const char SITE_MACROS[] = "#define HW_PERFORMANCE 1\n"
                                  "#define GL_ES 1\n"
                                  "#define GL_FRAGMENT_PRECISION_HIGH 1\n"
                                  "#define __VERSION__ 300\n"
                                  "#define __FILE__ 0\n";

/* The site once called mainImage after the user's text, so the shortest shaders make it a macro. */
static const char AROUND_MACRO[] =
    "void mainImage(out vec4 wk_color, vec2 wk_pixel) { mainImage(wk_color, wk_pixel); }";

static void check_size(wk_glsl_unit *unit) {
    size_t bytes = 0;
    for (size_t i = 0; i < unit->pass->piece_count; i++)
        bytes += strlen(unit->pass->pieces[i].text);
    wk_text cause = {0};
    wk_append(&cause, "the shader has %zu bytes, and the limit is %d", bytes,
              WICK_MAX_SHADER_BYTES);
    if (bytes > WICK_MAX_SHADER_BYTES)
        wk_glsl_fail_whole(unit, cause.chars);
}

static void wrap_macro(wk_glsl_unit *unit, wk_glsl_tokens *out) {
    const wk_glsl_word *entry = wk_glsl_entry(unit);
    if (!entry || entry->is_defined || wk_glsl_is_empty(entry->macro.body))
        return;
    wk_glsl_tokens written = {0}, expanded = {0};
    wk_glsl_lex(unit, AROUND_MACRO, entry->macro.body.at->place, &written);
    if (written.count > 1)
        written.items[1].is_spent = true;
    wk_glsl_expand(unit, wk_glsl_all(&written), &expanded);
    wk_glsl_repair(unit, wk_glsl_all(&expanded), out);
    free(written.items);
    free(expanded.items);
}

static void read_pass(wk_glsl_unit *unit, wk_glsl_tokens *out) {
    wk_glsl_tokens written = {0}, expanded = {0};
    wk_glsl_learn_names(unit);
    wk_glsl_lex(unit, SITE_MACROS, (wk_glsl_place){0}, &written);
    for (uint32_t i = 0; i < unit->pass->piece_count; i++)
        wk_glsl_lex(unit, unit->pass->pieces[i].text, (wk_glsl_place){i, 0}, &written);
    wk_glsl_preprocess(unit, wk_glsl_all(&written), &expanded);
    wk_glsl_repair(unit, wk_glsl_all(&expanded), out);
    wrap_macro(unit, out);
    free(written.items);
    free(expanded.items);
}

static bool has_constant(const wk_spirv_words *module) {
    for (size_t i = WK_SPIRV_HEADER_WORDS; i < module->count;
         i += wk_spirv_length(&module->items[i]))
        if (wk_spirv_opcode(&module->items[i]) == WK_OP_SPEC_CONSTANT)
            return true;
    return false;
}

static void generate(wk_glsl_unit *unit, const wk_glsl_tokens *tokens, wk_toy_code *out) {
    wk_glsl_block_text block = wk_glsl_lay_out(unit, tokens, out);
    wk_glsl_program program = {tokens, block.members.items ? block.members.items : "",
                               block.copies.items};
    wk_spirv_words module = wk_glsl_translate(unit, &program);
    wk_spirv_mend(unit, &module);
    out->words = module.items;
    out->word_count = module.count;
    out->has_constant = !unit->status && has_constant(&module);
    free(block.members.items);
    free(block.copies.items);
}

wick_status wk_glsl_compile(const wk_glsl_pass *pass, wk_toy_code *out, wick_error *err) {
    wk_glsl_unit unit = {.pass = pass, .err = err};
    wk_glsl_tokens tokens = {0};
    *out = (wk_toy_code){0};
    check_size(&unit);
    read_pass(&unit, &tokens);
    generate(&unit, &tokens, out);
    if (unit.status)
        wk_glsl_free(out);
    free(tokens.items);
    free(unit.uniforms.items);
    wk_glsl_free_words(&unit);
    return unit.status;
}

void wk_glsl_free(wk_toy_code *code) {
    free(code->words);
    free(code->block);
    free(code->fields);
    *code = (wk_toy_code){0};
}
