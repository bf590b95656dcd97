#include "io/ldtk/tilesets.h"

#include "io/art.h"
#include "io/ldtk/fields.h"

wk_node wk_ldtk_definition(wk_stage *stage, const char *kind, wk_node uid) {
    wk_node list = wk_member(wk_member(stage->map, "defs"), kind);
    int64_t number = wk_integer(wk_required(uid), WK_IDS, 0);
    wk_node definition = wk_find_by_id(stage, list, "uid", number);
    if (!definition.value)
        wk_reject(uid, "none of the project's %s has the uid %d", kind, (int)number);
    return definition;
}

bool wk_ldtk_has_image(wk_node tileset) {
    return !wk_nullable(wk_member(tileset, "embedAtlas")).value &&
           wk_nullable(wk_member(tileset, "relPath")).value;
}

/* A tileset's whole image, or NULL. It is valid until the next call. */
static const wk_tile *find_sheet(wk_stage *stage, wk_node tileset) {
    wk_loader *loader = stage->loader;
    wk_node path = wk_member(tileset, "relPath");
    if (!wk_ldtk_has_image(tileset)) {
        wk_warn(loader, stage->map.document->path,
                "tiles with no image file, such as the editor's own icons, are left out");
        return NULL;
    }
    size_t index = stage->sheets.count;
    if (!wk_recall(stage, tileset, WK_RECALL_SHEET, &index)) {
        wk_tile sheet = wk_whole_image(loader, wk_follow_image(path, WK_PLAIN_IMAGE));
        sheet.emission_image = wk_follow_twin(path, sheet.image, "emission");
        sheet.normal_image = wk_follow_twin(path, sheet.image, "normal");
        wk_check_memory(loader, WK_PUSH(NULL, &stage->sheets, sheet));
    }
    return wk_ok(loader) ? &stage->sheets.items[index] : NULL;
}

/* That of the tile under the top left corner of `source`. */
static wk_lighting read_custom_data(wk_stage *stage, wk_node tileset, wick_rect source) {
    int64_t padding = wk_integer(wk_member(tileset, "padding"), WK_IMAGE_PIXELS, 0);
    int64_t step = wk_integer(wk_member(tileset, "tileGridSize"), WK_LDTK_GRID_SIZES, 1);
    step += wk_integer(wk_member(tileset, "spacing"), WK_IMAGE_PIXELS, 0);
    int64_t columns = wk_integer(wk_member(tileset, "__cWid"), WK_IMAGE_PIXELS, 0);
    int64_t id = (source.y - padding) / step * columns + (source.x - padding) / step;
    wk_node entry = wk_find_by_id(stage, wk_member(tileset, "customData"), "tileId", WK_MAX(id, 0));
    return wk_shared_lighting(stage, entry, wk_ldtk_custom_lighting);
}

bool wk_ldtk_tile(wk_stage *stage, wk_node tileset, wick_rect source, wk_tile *out) {
    const wk_tile *sheet = find_sheet(stage, tileset);
    if (!sheet || source.width == 0 || source.height == 0)
        return false;
    /* The editor offers the part tiles along an image's edges, and keeps what an image has lost. */
    if (source.x >= sheet->source.width || source.y >= sheet->source.height) {
        wk_warn(stage->loader, stage->map.document->path,
                "tiles that lie outside their tileset's image are left out");
        return false;
    }
    source.width = WK_MIN(source.width, sheet->source.width - source.x);
    source.height = WK_MIN(source.height, sheet->source.height - source.y);
    *out = *sheet;
    wk_cut_tile(stage->loader, out, source);
    out->lighting = read_custom_data(stage, tileset, source);
    return wk_ok(stage->loader);
}
