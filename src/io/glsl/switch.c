/* naga loses track of what falls into what, if `default` is not last or if cases share a label. So
 * each label keeps one value, the selector is mapped to those, and `default` becomes a case. */
#include "io/glsl/edit.h"

#include <string.h>

enum {
    MERGE_WORDS = 3,
    HEAD_WORDS = 3
};

/* The labels' ids rise in the order of the text. */
typedef struct choice {
    uint32_t value, label;
} choice;

typedef struct choices {
    const choice *items;
    size_t count;
} choices;

static uint32_t find_spare_value(choices all) {
    uint32_t spare = 0;
    for (size_t i = 0; i < all.count;) {
        bool is_taken = all.items[i].value == spare;
        spare += is_taken;
        i = is_taken ? 0 : i + 1;
    }
    return spare;
}

static bool starts_label(choices all, size_t index) {
    return index == 0 || all.items[index].label != all.items[index - 1].label;
}

/* `fallback` is the value for `default`, or NULL if that stays as it is. */
static uint32_t map_selector(wk_spirv_editor *edit, uint32_t given, choices all,
                             const uint32_t *fallback) {
    uint32_t type = edit->ids[given].type, kept = 0;
    uint32_t mapped = fallback ? wk_spirv_constant(edit, type, *fallback) : given;
    for (size_t i = 0; i < all.count; i++) {
        if (starts_label(all, i))
            kept = all.items[i].value;
        if (starts_label(all, i) && !fallback)
            continue;
        uint32_t value = wk_spirv_constant(edit, type, all.items[i].value);
        uint32_t matches = wk_spirv_binary(edit, WK_OP_I_EQUAL, edit->bool_type, given, value);
        const uint32_t operands[] = {matches, wk_spirv_constant(edit, type, kept), mapped};
        mapped = wk_spirv_emit(edit, WK_OP_SELECT, type, 0, operands, WK_COUNT(operands));
    }
    return mapped;
}

static void write_choice(wk_spirv_editor *edit, uint32_t value, uint32_t label) {
    wk_spirv_append(edit, &edit->code, (uint32_t[]){value, label}, 2);
}

void wk_spirv_mend_switch(wk_spirv_editor *edit, const uint32_t *words) {
    uint32_t merge[MERGE_WORDS], default_label = words[2];
    edit->code.count -= MERGE_WORDS;
    memcpy(merge, edit->code.items + edit->code.count, sizeof merge);

    choices all = {(const choice *)&words[HEAD_WORDS], (wk_spirv_length(words) - HEAD_WORDS) / 2};
    size_t place = 0;
    while (place < all.count && all.items[place].label < default_label)
        place++;
    bool moves = place < all.count, is_shared = moves && all.items[place].label == default_label;
    uint32_t fallback = is_shared ? all.items[place].value : find_spare_value(all);
    uint32_t selector = map_selector(edit, words[1], all, moves ? &fallback : NULL);

    wk_spirv_append(edit, &edit->code, merge, MERGE_WORDS);
    size_t start = edit->code.count;
    const uint32_t head[HEAD_WORDS] = {0, selector, moves ? merge[1] : default_label};
    wk_spirv_append(edit, &edit->code, head, HEAD_WORDS);
    for (size_t i = 0; i < all.count; i++) {
        if (i == place && !is_shared)
            write_choice(edit, fallback, default_label);
        if (starts_label(all, i))
            write_choice(edit, all.items[i].value, all.items[i].label);
    }
    if (!edit->unit->status)
        edit->code.items[start] = (uint32_t)(edit->code.count - start) << 16 | WK_OP_SWITCH;
}
