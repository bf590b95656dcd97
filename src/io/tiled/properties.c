#include "io/tiled/properties.h"

#define PREFIX "wick."

static wk_properties collect(wk_node list, wk_holder holder) {
    wk_properties found = wk_no_properties(list.document, holder);
    for (size_t i = 0; i < json_array_size(list.value); i++) {
        wk_node property = wk_item(list, i);
        if (json_is_object(property.value))
            wk_collect_property(&found, PREFIX,
                                json_string_value(wk_member(property, "name").value),
                                wk_member(property, "value"));
    }
    /* Before Tiled 1.2, JSON held them by name. */
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(list.value, name, value) {
        wk_collect_property(&found, PREFIX, name, wk_member(list, name));
    }
    return found;
}

wk_properties wk_tiled_properties(wk_node owner, wk_holder holder) {
    return collect(wk_member(owner, "properties"), holder);
}

static wk_lighting read_lighting(wk_node owner) {
    bool has_image = wk_member(owner, "image").value != NULL;
    wk_properties found = wk_tiled_properties(owner, has_image ? WK_HOLDER_IMAGE : WK_HOLDER_THING);
    return wk_read_lighting(&found);
}

void wk_inherit_tiled(wk_lighting *lighting, wk_node owner) {
    wk_lighting own = read_lighting(owner);
    wk_inherit(lighting, &own);
}

void wk_inherit_shared(wk_stage *stage, wk_lighting *lighting, wk_node owner) {
    wk_lighting own = wk_shared_lighting(stage, owner, read_lighting);
    wk_inherit(lighting, &own);
}

static wk_lighting read_table(wk_node table) {
    wk_properties found = collect(table, WK_HOLDER_THING);
    return wk_read_lighting(&found);
}

void wk_inherit_table(wk_stage *stage, wk_lighting *lighting, wk_node table) {
    wk_lighting own = wk_shared_lighting(stage, table, read_table);
    wk_inherit(lighting, &own);
}
