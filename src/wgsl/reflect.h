/* Reading sizes and values out of a user's declarations, which WebGPU will not tell. */
#ifndef WK_WGSL_REFLECT_H
#define WK_WGSL_REFLECT_H

#include "wgsl/program.h"

/* A place among the tokens of a resolved program. */
typedef struct wk_wgsl_cursor {
    wk_wgsl_program *program;
    uint32_t at;
    uint32_t depth;
} wk_wgsl_cursor;

static inline const wk_wgsl_token *wk_wgsl_peek(const wk_wgsl_cursor *cursor) {
    return &cursor->program->tokens.items[cursor->at];
}

bool wk_wgsl_spells(const wk_wgsl_token *token, const char *word);
bool wk_wgsl_accept(wk_wgsl_cursor *cursor, uint16_t kind);

/* Steps over a name, or a whole path. */
void wk_wgsl_skip_name(wk_wgsl_cursor *cursor);

/* A cursor at another token, one level deeper. It fails if the shader asks for too much work. */
wick_status wk_wgsl_descend(const wk_wgsl_cursor *from, uint32_t token, wk_wgsl_cursor *out);

/* The same for a token in another declaration, which counts as more work the longer that is. */
wick_status wk_wgsl_enter(const wk_wgsl_cursor *from, const wk_wgsl_declaration *declaration,
                          uint32_t token, wk_wgsl_cursor *out);

/* The first token of this kind in a declaration, or its last. */
uint32_t wk_wgsl_find_token(const wk_wgsl_program *program, const wk_wgsl_declaration *declaration,
                            uint16_t kind);

/* evaluate.c. Each steps over an expression of numbers, constants and arithmetic. The first wants
 * a whole number of at least 1, and the second flattens vectors, matrices, arrays and structs. */
typedef WK_ARRAY(double) wk_wgsl_numbers;
wick_status wk_wgsl_read_count(wk_wgsl_cursor *cursor, uint32_t *out);
wick_status wk_wgsl_read_numbers(wk_wgsl_cursor *cursor, wk_wgsl_numbers *out);

/* bindings.c: the first argument of a declaration's attribute, or 0. */
uint32_t wk_wgsl_find_attribute(const wk_wgsl_program *program,
                                const wk_wgsl_declaration *declaration, const char *name);

/* types.c */
typedef struct wk_wgsl_extent {
    uint64_t size, align;
    uint64_t open_stride; /* If it ends in an array of no stated length, which `size` leaves out. */
    wk_field_layout numbers; /* It has no components if the type holds a struct. */
} wk_wgsl_extent;

/* Steps over a type. If there is a block, adds the fields of a value that lies as `place` says. */
wick_status wk_wgsl_read_type(wk_wgsl_cursor *cursor, wk_uniform_block *block,
                              const wk_field_layout *place, wk_wgsl_extent *out);

#endif
