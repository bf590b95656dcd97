#include "io/shader/directives.h"

#include "io/text.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

enum {
    FILTER_NEAREST = 1,
    FILTER_LINEAR
};

#define PLAIN_FILTERS "Nearest", "Linear"
#define MIPMAP_FILTERS                                                                             \
    "NearestMipMapNearest", "NearestMipMapLinear", "LinearMipMapNearest", "LinearMipMapLinear"

static const char *skip_blanks(const char *at) {
    return at + strspn(at, BLANKS);
}

size_t wk_name_length(const char *at) {
    return strspn(at, LETTERS DIGITS);
}

bool wk_take_word(const char **at, const char *word) {
    size_t length = strlen(word);
    bool is_name = wk_name_length(word) > 0;
    if (strncmp(*at, word, length) != 0 || (is_name && wk_name_length(*at) != length))
        return false;
    *at = skip_blanks(*at + length);
    return true;
}

const char *wk_read_quoted(wk_shader_reader *reader, wk_line line, const char *at) {
    const char *end = *at == '"' || *at == '\'' ? strchr(at + 1, *at) : NULL;
    if (!end || end == at + 1 || end[1 + strspn(end + 1, BLANKS ";")] != '\0') {
        wk_reject_line(reader->loader, line, "expected a name in double quotes, and nothing more");
        return NULL;
    }
    return wk_own(reader, wk_format("%.*s", (int)(end - at - 1), at + 1));
}

/* Counts from 1, and gives 0 on failure. */
static int read_setting(wk_shader_reader *reader, wk_line line, const char *at,
                        const char *const *names) {
    const char *value = wk_read_quoted(reader, line, at);
    int index = value ? wk_find_name(names, value) : -1;
    if (index < 0)
        wk_reject_line(reader->loader, line, "unknown value; expected %s", wk_join(names).chars);
    return index + 1;
}

static void read_wrap(wk_shader_reader *reader, wk_channel_wish *wish, wk_line line,
                      const char *at) {
    int mode = read_setting(reader, line, at, WK_NAMES("Clamp", "Repeat", "Mirror"));
    wish->is_clamped = mode == 1;
    wish->is_repeated = mode > 1;
    if (mode == 3)
        wk_warn(reader->loader, line.path, "the wrap mode Mirror repeats without mirroring");
}

static void read_channel(wk_shader_reader *reader, wk_pass_plan *plan, wk_line line,
                         const char *at) {
    if (wk_name_length(at) != 1 || *at < '0' || *at >= '0' + WK_TOY_CHANNELS) {
        wk_reject_line(reader->loader, line, "the channels are iChannel0 to iChannel%d",
                       WK_TOY_CHANNELS - 1);
        return;
    }
    wk_channel_wish *wish = &plan->channels[*at - '0'];
    at = skip_blanks(at + 1);
    if (!wk_take_word(&at, "::")) {
        wish->reference = wk_read_quoted(reader, line, at);
        wish->line = line;
    } else if (wk_take_word(&at, "MinFilter")) {
        wish->shrinking = read_setting(reader, line, at, WK_NAMES(PLAIN_FILTERS, MIPMAP_FILTERS));
    } else if (wk_take_word(&at, "MagFilter")) {
        wish->enlarging = read_setting(reader, line, at, WK_NAMES(PLAIN_FILTERS));
    } else if (wk_take_word(&at, "WrapMode")) {
        read_wrap(reader, wish, line, at);
    } else if (wk_take_word(&at, "Type")) {
        wish->is_cube = read_setting(reader, line, at, WK_NAMES("Texture2D", "CubeMap")) == 2;
    } else {
        wk_reject_line(reader->loader, line,
                       "unknown setting; expected MinFilter, MagFilter, WrapMode or Type");
    }
}

void wk_grant_wish(const wk_channel_wish *wish, wk_toy_channel *channel) {
    int decisive = wish->enlarging ? wish->enlarging : wish->shrinking;
    if (decisive == FILTER_NEAREST)
        channel->filter = WK_TOY_NEAREST;
    else if (decisive)
        channel->filter = wish->shrinking > FILTER_LINEAR ? WK_TOY_MIPMAP : WK_TOY_LINEAR;
    channel->repeats = (channel->repeats || wish->is_repeated) && !wish->is_clamped;
}

/* Up to the words that describe a slider. */
static size_t value_length(const char *value) {
    const char *at = value;
    for (const char *next = at; *at; next = at) {
        if (wk_take_word(&next, "in") || wk_take_word(&next, "step") || *at == ';')
            break;
        at += wk_name_length(at) > 0 ? wk_name_length(at) : 1;
    }
    return (size_t)(at - value);
}

/* "TYPE NAME = VALUE in {LEAST, MOST} step STEP". Without a value, it starts at the least. */
static void read_uniform(wk_shader_reader *reader, wk_pass_plan *plan, wk_line line,
                         const char *at) {
    const char *type = at;
    const char *name = skip_blanks(type + wk_name_length(type));
    at = skip_blanks(name + wk_name_length(name));
    if (wk_take_word(&type, "color3"))
        type = "vec3";
    const char *inner = "";
    const char *value = "0";
    size_t length = 1;
    if (wk_take_word(&at, "=")) {
        inner = wk_take_word(&at, "color3") ? "vec3" : "";
        value = at;
        length = value_length(value);
    } else if (wk_take_word(&at, "in") && wk_take_word(&at, "{")) {
        value = at;
        length = strcspn(at, ",}");
    } else if (value_length(at) > 0) {
        length = 0;
    }
    if (wk_name_length(name) == 0 || length == 0)
        wk_reject_line(reader->loader, line, "expected #iUniform TYPE NAME = VALUE");
    int type_length = (int)wk_name_length(type);
    char *text =
        wk_format("uniform %.*s %.*s = %.*s(%s%.*s);\n", type_length, type,
                  (int)wk_name_length(name), name, type_length, type, inner, (int)length, value);
    wk_add_piece(reader, &plan->pass, line.path, line.number, wk_own(reader, text));
}

static bool is_channel(const char *at) {
    return strncmp(at, "iChannel", strlen("iChannel")) == 0;
}

bool wk_is_directive(const char *at) {
    return is_channel(at) || wk_take_word(&at, "iUniform") || wk_take_word(&at, "iKeyboard") ||
           wk_take_word(&at, "StrictCompatibility");
}

void wk_follow_directive(wk_shader_reader *reader, wk_pass_plan *plan, wk_line line,
                         const char *at) {
    if (is_channel(at))
        read_channel(reader, plan, line, at + strlen("iChannel"));
    else if (wk_take_word(&at, "iUniform"))
        read_uniform(reader, plan, line, at);
    else if (wk_take_word(&at, "iKeyboard"))
        plan->keyboard = line;
}
