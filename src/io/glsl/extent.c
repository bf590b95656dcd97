#include "io/glsl/syntax.h"

#include <string.h>

enum {
    MAX_DEPTH = 500,
    MAX_CHAIN = 2000,
    MAX_EXPANDED_BYTES = 4 * WICK_MAX_SHADER_BYTES
};

/* Within one pair of brackets. Each operator of a chain nests one deeper in glslang's tree, but the
 * commas between arguments do not. */
typedef struct level {
    int chain, chain_outside;
    bool has_arguments;
} level;

static bool may_be_called(const wk_glsl_word *word) {
    return word->is_type || (word->is_name && !word->is_keyword) || word->text[0] == ']';
}

static void lengthen(level *inner, const char *word) {
    if (*word == ';' || (*word == ',' && inner->has_arguments))
        inner->chain = inner->chain_outside;
    else if (strchr("+-*/%<>=!&|^~?,[", *word) || strcmp(word, ".") == 0)
        inner->chain++;
}

void wk_glsl_check_extent(wk_glsl_unit *unit, wk_glsl_span text) {
    level levels[MAX_DEPTH + 2] = {0}, *inner = levels;
    size_t bytes = 0;
    for (const wk_glsl_token *token = text.at; token < text.end && !unit->status; token++) {
        bytes += strlen(token->word->text);
        lengthen(inner, token->word->text);
        int change = wk_glsl_depth_change(token);
        if (change > 0) {
            bool is_call = token > text.at && may_be_called(token[-1].word);
            inner[1] = (level){inner->chain, inner->chain, is_call};
            inner++;
        } else if (change < 0 && inner > levels) {
            inner--;
        }

        if (bytes > MAX_EXPANDED_BYTES)
            wk_glsl_fail(unit, token->place, "macros expand to over %d bytes", MAX_EXPANDED_BYTES);
        if (inner->chain > MAX_CHAIN)
            wk_glsl_fail(unit, token->place, "an expression chains over %d operators", MAX_CHAIN);
        if (inner > levels + MAX_DEPTH)
            wk_glsl_fail(unit, token->place, "brackets nest over %d deep", MAX_DEPTH);
    }
}
