/* Telling what kind of file an input is. */
#include "io/drawing/load.h"
#include "base/check.h"
#include "io/art.h"
#include "io/excalidraw/file.h"
#include "io/ldtk/project.h"
#include "io/pack.h"
#include "io/scene3d/file.h"
#include "io/scene_file.h"
#include "io/shader/passes.h"
#include "io/svg/svg.h"
#include "io/text.h"
#include "io/tiled/map.h"
#include "io/values.h"

#include <wick/drawing.h>

static void read_document(wk_node root) {
    const wk_placement as_it_is = {.scale = 1, .settings = {.document = root.document}};
    if (json_object_get(root.value, "wick"))
        wk_read_scene_file(root);
    else if (wk_is_site_file(root))
        wk_read_bare_shader(root.document->loader, root.document->path);
    else if (!json_is_object(root.value))
        wk_reject_type(root, "an object");
    else if (wk_is_tiled(root))
        wk_read_tiled(root, &as_it_is);
    else if (wk_is_ldtk(root))
        wk_read_ldtk(root, &as_it_is);
    else if (wk_is_excalidraw(root))
        wk_reject(root, "an Excalidraw file's name must end in .excalidraw or .excalidrawlib");
    else
        wk_reject(root, "neither a scene, which has the key \"wick\": 1, nor a Tiled map, an LDtk "
                        "project or a Shadertoy shader");
}

static void read_input(wk_loader *loader, const char *path) {
    wk_node root;
    if (wk_has_extension(path, WK_NAMES(".png", ".jpg", ".jpeg", ".webp", ".aseprite", ".ase")))
        wk_read_bare_image(loader, path);
    else if (wk_has_extension(path, WK_NAMES(".gltf", ".glb")))
        wk_read_bare_model(loader, path);
    else if (wk_is_shader_text(path))
        wk_read_bare_shader(loader, path);
    else if (wick_is_drawing(path))
        wk_read_bare_drawing(loader, path);
    else if (wk_is_svg(path))
        wk_read_svg_scene(loader, path);
    else if (wk_load_document(loader, path, &root))
        read_document(root);
}

static bool names_all(const wick_scene_options *options) {
    for (size_t i = 0; i < options->uniform_count; i++)
        if (!options->uniforms || !options->uniforms[i].name || !options->uniforms[i].values)
            return false;
    for (size_t i = 0; i < options->input_count; i++)
        if (!options->inputs || !options->inputs[i].name || !options->inputs[i].path)
            return false;
    return true;
}

static wick_status load(const char *function, const char *path, const wick_scene_options *options,
                        wick_scene **out, wick_error *err) {
    wick_scene_options wanted = options ? *options : (wick_scene_options){0};
    wk_call call = {function, err};
    if (!wk_is_given(&call, "out", (const void *)out))
        return WICK_INVALID;
    *out = NULL;
    if (!wk_is_given(&call, "path", path))
        return WICK_INVALID;
    if (wanted.width > WICK_MAX_CANVAS_SIZE || wanted.height > WICK_MAX_CANVAS_SIZE)
        return wk_break_rule(err, WICK_RULE_OVER_LIMIT,
                             "%s: the size is %ux%u; the limit is %d on a side", function,
                             wanted.width, wanted.height, WICK_MAX_CANVAS_SIZE);
    if (!names_all(&wanted))
        return wk_break_rule(err, WICK_RULE_NULL_ARGUMENT,
                             "%s: a uniform or an input has a NULL field", function);
    if (wk_ends_with(path, ".wickpack"))
        return wk_load_pack(path, &wanted, out, err);

    wk_loader loader;
    wk_start_loading(&loader);
    loader.options = wanted;
    read_input(&loader, path);
    wk_check_shader_options(&loader);
    *out = wk_finish_loading(&loader);
    return *out ? WICK_OK : wk_report_loading(&loader, path, err);
}

wick_status wick_scene_load(const char *path, wick_scene **out, wick_error *err) {
    return load(__func__, path, NULL, out, err);
}

wick_status wick_scene_load_with(const char *path, const wick_scene_options *options,
                                 wick_scene **out, wick_error *err) {
    return load(__func__, path, options, out, err);
}
