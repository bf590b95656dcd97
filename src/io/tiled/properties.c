#include "io/tiled/properties.h"

#define PREFIX "wick."

wk_properties wk_tiled_properties(wk_node owner, wk_holder holder) {
    wk_properties found = wk_no_properties(owner.document, holder);
    wk_node list = wk_member(owner, "properties");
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

void wk_inherit_tiled(wk_lighting *lighting, wk_node owner) {
    bool has_image = wk_member(owner, "image").value != NULL;
    wk_properties found = wk_tiled_properties(owner, has_image ? WK_HOLDER_IMAGE : WK_HOLDER_THING);
    wk_lighting own = wk_read_lighting(&found);
    wk_inherit(lighting, &own);
}
