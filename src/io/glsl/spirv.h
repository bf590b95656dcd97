/* Reading the SPIR-V that glslang makes, and mending it for naga. */
#ifndef WK_IO_GLSL_SPIRV_H
#define WK_IO_GLSL_SPIRV_H

#include <spirv-tools/libspirv.h>

#include "io/glsl/unit.h"

#define WK_SPIRV_HEADER_WORDS 5
#define WK_SPIRV_ID_BOUND 3 /* The header's word that says what every id is less than. */

typedef enum wk_spirv_op {
    WK_OP_UNDEF = 1,
    WK_OP_NAME = 5,
    WK_OP_EXT_INST_IMPORT = 11,
    WK_OP_EXT_INST = 12,
    WK_OP_TYPE_BOOL = 20,
    WK_OP_TYPE_INT = 21,
    WK_OP_TYPE_FLOAT = 22,
    WK_OP_TYPE_VECTOR = 23,
    WK_OP_TYPE_MATRIX = 24,
    WK_OP_TYPE_ARRAY = 28,
    WK_OP_CONSTANT_TRUE = 41,
    WK_OP_CONSTANT_FALSE = 42,
    WK_OP_CONSTANT = 43,
    WK_OP_CONSTANT_COMPOSITE = 44,
    WK_OP_CONSTANT_NULL = 46,
    WK_OP_SPEC_CONSTANT = 50,
    WK_OP_FUNCTION = 54,
    WK_OP_FUNCTION_CALL = 57,
    WK_OP_VARIABLE = 59,
    WK_OP_LOAD = 61,
    WK_OP_STORE = 62,
    WK_OP_ACCESS_CHAIN = 65,
    WK_OP_VECTOR_EXTRACT_DYNAMIC = 77,
    WK_OP_VECTOR_SHUFFLE = 79,
    WK_OP_COMPOSITE_CONSTRUCT = 80,
    WK_OP_COMPOSITE_EXTRACT = 81,
    WK_OP_BITCAST = 124,
    WK_OP_S_NEGATE = 126,
    WK_OP_I_ADD = 128,
    WK_OP_I_SUB = 130,
    WK_OP_S_REM = 138,
    WK_OP_S_MOD = 139,
    WK_OP_VECTOR_TIMES_SCALAR = 142,
    WK_OP_OUTER_PRODUCT = 147,
    WK_OP_LOGICAL_NOT = 168,
    WK_OP_SELECT = 169,
    WK_OP_I_EQUAL = 170,
    WK_OP_U_GREATER_THAN_EQUAL = 174,
    WK_OP_S_GREATER_THAN_EQUAL = 175,
    WK_OP_F_ORD_EQUAL = 180,
    WK_OP_F_UNORD_NOT_EQUAL = 183,
    WK_OP_SHIFT_RIGHT_ARITHMETIC = 195,
    WK_OP_BITWISE_OR = 197,
    WK_OP_BITWISE_XOR = 198,
    WK_OP_BITWISE_AND = 199,
    WK_OP_PHI = 245,
    WK_OP_BRANCH_CONDITIONAL = 250,
    WK_OP_SWITCH = 251
} wk_spirv_op;

typedef WK_ARRAY(uint32_t) wk_spirv_words;

/* What a module says about an id. An instruction is a pointer to its first word. */
typedef struct wk_spirv_id {
    const uint32_t *definition;
    uint32_t type;
    const char *name;
    uint32_t stored; /* The last value that the text stores in it. */
    uint32_t use_count;
    bool outlives_write; /* A store or a call comes between it and its last use. */
    bool is_unbounded;   /* It is a constant with an infinity or a NaN in it. */
} wk_spirv_id;

void wk_spirv_visit(wk_glsl_unit *unit, const wk_spirv_words *module,
                    spv_parsed_instruction_fn_t visit, void *user);

/* An entry for each id, for the caller to free, or NULL. */
wk_spirv_id *wk_spirv_index(wk_glsl_unit *unit, const wk_spirv_words *module);

wk_spirv_op wk_spirv_opcode(const uint32_t *instruction);
uint32_t wk_spirv_length(const uint32_t *instruction);
bool wk_spirv_is(const wk_spirv_id *id, wk_spirv_op op);
bool wk_spirv_is_constant(const wk_spirv_id *id);

/* Replaces what naga refuses, gets wrong or makes slow. */
void wk_spirv_mend(wk_glsl_unit *unit, wk_spirv_words *module);

#endif
