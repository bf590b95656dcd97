#include "io/level/names.h"

#include "io/text.h"

#include <string.h>

bool wk_is_named_like_backdrop(const char *name) {
    for (const char *at = name; *at; at++) {
        /* These are short enough to turn up inside other words. */
        bool starts_word = at == name || strchr(" _-", at[-1]);
        if (starts_word && (wk_starts_with(at, "bg") || wk_starts_with(at, "sky")))
            return true;
    }
    return wk_holds_any(name,
                        WK_NAMES("back", "floor", "cloud", "parallax", "deco", "shad", "ladder"));
}

void wk_apply_override(wk_stage *stage, const char *name, wk_lighting *lighting, bool *is_visible) {
    size_t unused = 0;
    wk_look_up(stage->loader, stage->names, name, &unused);

    wk_node entry = wk_member(wk_member(stage->placement.settings, "layers"), name);
    wk_node role = entry;
    if (!json_is_string(entry.value)) {
        wk_allow_keys(entry, WK_NAMES("role", "emission", "visible", "color", "light", "reach",
                                      "radius", "range", "angle", "spread", "softness",
                                      "light_height", "height", "thickness"));
        wk_properties given = wk_no_properties(entry.document, WK_HOLDER_THING);
        for (wk_property i = WK_COLOR; i < WK_NORMAL_IMAGE; i++)
            given.values[i] = wk_member(entry, wk_property_names[i]);
        wk_lighting own = wk_read_lighting(&given);
        wk_inherit(lighting, &own);
        wk_node emission = wk_member(entry, "emission");
        if (emission.value)
            wk_set_glow(lighting, wk_rgb(emission, WK_EMISSIONS, wk_gray(0)));
        *is_visible = wk_bool(wk_member(entry, "visible"), *is_visible);
        role = wk_member(entry, "role");
    }
    if (role.value)
        wk_set_role(lighting, wk_layer(role));
}

void wk_check_overrides(const wk_stage *stage) {
    wk_node overrides = wk_member(stage->placement.settings, "layers");
    const char *name = NULL;
    json_t *value = NULL;
    wk_text known = {0};
    json_object_foreach(stage->names, name, value) {
        wk_append(&known, "%s\"%s\"", known.length > 0 ? ", " : "", name);
    }
    json_object_foreach(overrides.value, name, value) {
        if (!json_object_get(stage->names, name))
            wk_reject(wk_member(overrides, name), "the map has no such layer; it has %s",
                      known.length > 0 ? known.chars : "none");
    }
}
