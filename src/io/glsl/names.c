#include "io/glsl/names.h"

#include <string.h>

#define USER_PREFIX "wu_"
#define OUR_PREFIX "wk_" /* As in prelude.glsl. */
#define PREFIX_LENGTH 3

static const char TYPES[] =
    "void bool int uint float vec2 vec3 vec4 bvec2 bvec3 bvec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 "
    "mat2 mat3 mat4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 "
    "sampler2D sampler3D samplerCube";
static const char OTHER_KEYWORDS[] =
    "const uniform layout centroid flat smooth invariant varying in out inout struct true false "
    "break continue do for while switch case default if else discard return";
/* Those of WebGL 1, which allowed this. A function with a later one's name replaces it. */
static const char OVERLOADABLE[] =
    "radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt abs sign "
    "floor ceil fract mod min max clamp mix step smoothstep length distance dot cross normalize "
    "faceforward reflect refract lessThan greaterThan equal notEqual any all not";
static const char UNFOLDABLE[] =
    "inverse determinant transpose outerProduct matrixCompMult sinh cosh tanh asinh acosh atanh "
    "floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 packUnorm2x16 "
    "packHalf2x16 unpackSnorm2x16 unpackUnorm2x16 unpackHalf2x16";

static const struct {
    const char *type, *names;
} SITE_NAMES[] = {
    {"float", "iTime iGlobalTime iTimeDelta iFrameRate iSampleRate iChannelTime"},
    {"int", "iFrame"},
    {"vec3", "iResolution iChannelResolution"},
    {"vec4", "iMouse iDate"},
    {"", "iChannel0 iChannel1 iChannel2 iChannel3 iCh0 iCh1 iCh2 iCh3"},
};

/* Steps along a list with spaces in it. NULL at its end. */
static wk_glsl_word *next_word(wk_glsl_unit *unit, const char **list) {
    const char *start = *list + strspn(*list, " ");
    size_t length = strcspn(start, " ");
    *list = start + length;
    return length > 0 ? wk_glsl_intern(unit, start, length) : NULL;
}

void wk_glsl_learn_names(wk_glsl_unit *unit) {
    wk_glsl_word *word;
    for (const char *list = TYPES; (word = next_word(unit, &list));)
        word->is_keyword = word->is_type = true;
    for (const char *list = OTHER_KEYWORDS; (word = next_word(unit, &list));)
        word->is_keyword = true;
    for (const char *list = OVERLOADABLE; (word = next_word(unit, &list));)
        word->is_overloadable = true;
    for (const char *list = UNFOLDABLE; (word = next_word(unit, &list));)
        word->is_unfoldable = true;
    for (size_t i = 0; i < WK_COUNT(SITE_NAMES); i++)
        for (const char *list = SITE_NAMES[i].names; (word = next_word(unit, &list));)
            word->site_type = SITE_NAMES[i].type;
}

wk_glsl_word *wk_glsl_entry(wk_glsl_unit *unit) {
    const char *name = unit->pass->target == WK_TOY_CUBE ? "mainCubemap" : "mainImage";
    return wk_glsl_intern(unit, name, strlen(name));
}

static bool may_be_swizzle(const char *name) {
    return strlen(name) <= 4 && name[strspn(name, "xyzwrgbastpq")] == '\0';
}

const char *wk_glsl_prefix(const wk_glsl_word *word) {
    if (!word->is_name || word->is_keyword || may_be_swizzle(word->text) ||
        strncmp(word->text, "gl_", 3) == 0)
        return "";
    return word->site_type && !word->is_global ? OUR_PREFIX : USER_PREFIX;
}

const char *wk_glsl_prefix_at(const wk_glsl_tokens *tokens, size_t index) {
    const wk_glsl_token *token = &tokens->items[index];
    bool is_called = index + 1 < tokens->count && token[1].word->text[0] == '(';
    bool is_member = index > 0 && strcmp(token[-1].word->text, ".") == 0;
    bool is_built_in = is_called && (is_member || !token->word->is_callable);
    return token->is_verbatim || is_built_in ? "" : wk_glsl_prefix(token->word);
}

void wk_glsl_restore_names(char *message) {
    char *out = message;
    bool starts_word = true;
    for (const char *in = message; *in;) {
        if (starts_word && (strncmp(in, USER_PREFIX, PREFIX_LENGTH) == 0 ||
                            strncmp(in, OUR_PREFIX, PREFIX_LENGTH) == 0)) {
            in += PREFIX_LENGTH;
            starts_word = false;
            continue;
        }
        starts_word = strchr(" '\"({,-", *in);
        *out++ = *in++;
    }
    *out = '\0';
}
