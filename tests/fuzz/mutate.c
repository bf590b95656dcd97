#include "mutate.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "io/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORDS = 4096
};

static char words[MOST_WORDS][64] = {"x"};
static size_t word_count = 1;

static const char *const NUMBERS[] = {"0",           "1",
                                      "2",           "3",
                                      "-1",          "0.5",
                                      "255",         "256",
                                      "-0.0",        "1e-30",
                                      "1e-45",       "1e7",
                                      "-1e7",        "1e38",
                                      "1e300",       "16384",
                                      "360",         "0.001",
                                      "65535",       "65536",
                                      "99999",       "2147483647",
                                      "2147483648",  "4294967295",
                                      "-2147483648", "9223372036854775807"};
static const char *const JSON_VALUES[] = {"true",      "false", "null",       "[]",
                                          "{}",        "\"\"",  "[1,2]",      "[1,2,3]",
                                          "[1,2,3,4]", "[{}]",  "\"#102030\""};

void learn_words(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file)
        abort();
    while (word_count < MOST_WORDS && fscanf(file, " \"%63[^\"]\"", words[word_count]) == 1)
        word_count++;
    fclose(file);
}

static size_t pick(uint32_t *seed, size_t limit) {
    *seed = *seed * 1664525u + 1013904223u;
    return (*seed >> 8) % limit;
}

#define PICK(seed, array) ((array)[pick((seed), WK_COUNT(array))])

typedef struct span {
    size_t start, end;
} span;

static int is_numeric(int letter) {
    return isdigit(letter) || letter == '.';
}

static int is_in_word(int letter) {
    return isalnum(letter) || letter == '_';
}

static int opens_object(int letter) {
    return letter == '{';
}

static int opens_group(int letter) {
    return letter == '{' || letter == '[' || letter == '(';
}

/* A random run of letters of one kind. It is empty if there was none. */
static span find_run(wk_bytes text, uint32_t *seed, int (*is_wanted)(int)) {
    span run = {pick(seed, text.size), 0};
    while (run.start < text.size && !is_wanted(text.data[run.start]))
        run.start++;
    run.end = run.start;
    while (run.end < text.size && is_wanted(text.data[run.end]))
        run.end++;
    while (run.start > 0 && run.start < run.end && is_wanted(text.data[run.start - 1]))
        run.start--;
    return run;
}

/* A random pair of brackets with what they hold, or an XML tag. */
static span find_group(wk_bytes text, uint32_t *seed, bool is_xml) {
    size_t start = pick(seed, text.size);
    while (start < text.size && !(is_xml ? text.data[start] == '<' : opens_group(text.data[start])))
        start++;
    size_t end = start;
    for (int depth = 0; end < text.size && (depth > 0 || end == start); end++) {
        uint8_t letter = text.data[end];
        depth += is_xml ? (letter == '<') - (letter == '>')
                        : opens_group(letter) - (letter == '}' || letter == ']' || letter == ')');
    }
    return (span){start, end};
}

/* Frees the replacement. */
static wk_bytes replace(wk_bytes text, span old, char *replacement) {
    if (!replacement)
        abort();
    wk_bytes added = {(uint8_t *)replacement, strlen(replacement)};
    size_t size = text.size - (old.end - old.start) + added.size;
    uint8_t *data = malloc(size + 1);
    if (!data)
        abort();
    memcpy(data, text.data, old.start);
    memcpy(data + old.start, added.data, added.size);
    memcpy(data + old.start + added.size, text.data + old.end, text.size - old.end);
    free(replacement);
    return (wk_bytes){data, size};
}

static char *copy_of(wk_bytes text, span part, const char *after) {
    char *copy = calloc(part.end - part.start + 1, 1);
    if (!copy)
        abort();
    memcpy(copy, text.data + part.start, part.end - part.start);
    char *joined = wk_format("%s%s", copy, after);
    free(copy);
    return joined;
}

static wk_bytes add_attribute(wk_bytes text, uint32_t *seed, const char *name, const char *word) {
    size_t at = find_group(text, seed, true).start;
    while (at < text.size && !strchr(" />", text.data[at]))
        at++;
    const char *value = pick(seed, 2) ? PICK(seed, NUMBERS) : word;
    return replace(text, (span){at, at}, wk_format(" %s=\"%s\"", name, value));
}

static wk_bytes add_member(wk_bytes text, uint32_t *seed, const char *name, const char *word) {
    size_t at = find_run(text, seed, opens_object).end;
    const char *value = pick(seed, 2) ? PICK(seed, NUMBERS) : PICK(seed, JSON_VALUES);
    return replace(text, (span){at, at},
                   pick(seed, 4) ? wk_format("\"%s\":%s,", name, value)
                                 : wk_format("\"%s\":\"%s\",", name, word));
}

wk_bytes mutate_text(wk_bytes text, uint32_t *seed) {
    if (text.size == 0)
        return (wk_bytes){0};
    bool is_xml = text.data[0] == '<';
    bool is_json = text.data[0] == '{' || text.data[0] == '[';
    const char *word = words[pick(seed, word_count)];
    const char *other = words[pick(seed, word_count)];
    span group = find_group(text, seed, is_xml);
    span name = find_run(text, seed, is_in_word);
    switch (pick(seed, 8)) {
    case 0:
        return replace(text, name, wk_format("%s", word));
    case 1:
        return replace(text, name, copy_of(text, find_run(text, seed, is_in_word), ""));
    case 2:
        return replace(text, group, copy_of(text, find_group(text, seed, is_xml), ""));
    case 3:
        return replace(text, (span){group.start, group.start},
                       copy_of(text, group, is_json ? "," : ""));
    case 4:
    case 5:
        if (is_xml || is_json)
            return (is_xml ? add_attribute : add_member)(text, seed, word, other);
        return replace(text, (span){name.start, name.start}, wk_format("%s ", word));
    default:
        name = find_run(text, seed, is_numeric);
        return replace(text, name, wk_format("%s", PICK(seed, NUMBERS)));
    }
}
