#include "io/excalidraw/file.h"

#include "io/excalidraw/elements.h"
#include "io/excalidraw/library.h"
#include "io/text.h"

#include <stdlib.h>
#include <wick/drawing.h>

#define LATEST_VERSION 2
/* Every point that is made counts, those of the steps between a file and its strokes too. */
#define FREE_POINTS 2000000
#define POINTS_PER_BYTE 4
#define MOST_POINTS 100000000

static const wick_color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, 0};

bool wk_is_excalidraw(wk_node root) {
    const char *type = json_string_value(json_object_get(root.value, "type"));
    return type && wk_starts_with(type, "excalidraw");
}

static uint8_t over_white(uint8_t level, uint8_t transparency) {
    return (uint8_t)(level + (UINT8_MAX - level) * transparency / UINT8_MAX);
}

static wick_color read_paper(wk_sketch *sketch, wk_node root) {
    wk_node node = wk_optional(wk_optional(root, "appState"), "viewBackgroundColor");
    wick_color color = wk_css_color(sketch, node, white);
    return (wick_color){over_white(color.r, color.transparency),
                        over_white(color.g, color.transparency),
                        over_white(color.b, color.transparency), 0};
}

static void read_root(wk_sketch *sketch, wk_node root) {
    int type = wk_choice(wk_required(wk_member(root, "type")),
                         WK_NAMES("excalidrawlib", "excalidraw", "excalidraw/clipboard"), 0);
    wk_node version = wk_optional(root, "version");
    int64_t number = wk_integer(version, WK_IDS, LATEST_VERSION);
    if (number > LATEST_VERSION)
        wk_reject(version, "format version %d needs a newer Wick; this one reads up to version %d",
                  (int)number, LATEST_VERSION);
    sketch->paper = read_paper(sketch, root);
    if (type > 0) {
        wk_sketch_elements(sketch, wk_optional(root, "elements"));
        return;
    }
    wk_node items = wk_optional(root, "libraryItems");
    wk_node early_items = wk_optional(root, "library");
    wk_sketch_library(sketch, !items.value && early_items.value ? early_items : wk_required(items));
}

static void warn_of_omissions(const wk_sketch *sketch, const char *path) {
    static const char *const names[WK_OMISSION_KINDS] = {
        [WK_OMITTED_TEXT] = "text",           [WK_OMITTED_IMAGE] = "image",
        [WK_OMITTED_FRAME] = "frame",         [WK_OMITTED_EMBED] = "embedded page",
        [WK_OMITTED_EMPTY] = "empty stroke",  [WK_OMITTED_COLOR] = "unknown colour",
        [WK_OMITTED_STYLE] = "unknown style", [WK_OMITTED_OTHER] = "unknown element",
    };
    wk_text text = {0};
    for (size_t kind = 0; kind < WK_OMISSION_KINDS; kind++) {
        size_t count = sketch->omitted[kind];
        if (count > 0)
            wk_append(&text, "%s%zu %s%s", text.length > 0 ? ", " : "left out ", count, names[kind],
                      count > 1 ? "s" : "");
    }
    if (text.length > 0)
        wk_warn(sketch->loader, path, text.chars);
}

static wick_board *make_board(wk_sketch *sketch) {
    size_t first = 0;
    for (size_t i = 0; i < sketch->strokes.count; i++) {
        sketch->strokes.items[i].points = sketch->points.items + first;
        first += sketch->strokes.items[i].point_count;
    }
    wick_error *err = &sketch->loader->error;
    wick_board *board = NULL;
    if (wick_board_create(NULL, &board, err) ||
        wick_board_set_look(board, &(wick_board_look){.paper = sketch->paper}, err) ||
        wick_board_add(board, sketch->strokes.items, sketch->strokes.count, err)) {
        wick_board_destroy(board);
        return NULL;
    }
    return board;
}

wick_board *wk_read_excalidraw(wk_loader *loader, const char *path) {
    wk_bytes text;
    if (!wk_ok(loader) || wk_read_file(path, WICK_MAX_EXCALIDRAW_FILE, &text, &loader->error))
        return NULL;
    wk_sketch sketch = {.loader = loader};
    sketch.allowance.limit = WK_MIN(FREE_POINTS + POINTS_PER_BYTE * text.size, MOST_POINTS);
    wk_node root;
    bool is_json =
        wk_parse_document(loader, path, text, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &root);
    free(text.data);
    if (is_json)
        read_root(&sketch, root);
    warn_of_omissions(&sketch, path);
    wick_board *board = wk_ok(loader) ? make_board(&sketch) : NULL;
    free(sketch.strokes.items);
    free(sketch.points.items);
    return board;
}
