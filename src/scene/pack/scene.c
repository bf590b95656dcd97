/* What every kind of scene has. */
#include "base/path.h"
#include "board/crc.h"
#include "scene/pack/parts.h"

#include <string.h>

uint32_t wk_pack_checksum(const wk_pack *pack, size_t end) {
    wk_crc_table table;
    wk_fill_crc_table(&table);
    return wk_crc(&table, pack->data, end);
}

void wk_pack_name(wk_pack *pack, char ***files, size_t *count) {
    if (pack->writer) {
        const char *path = *count > 0 ? **files : "scene";
        wk_pack_text(pack, (void *)&path, (size_t)wk_folder_length(path));
    } else if (wk_pack_item(pack, (void *)files, sizeof **files)) {
        *count = 1;
        wk_pack_text(pack, (void *)*files, 0);
    }
}

void wk_pack_scene(wk_pack *pack) {
    wick_scene *scene = pack->scene;
    wk_pack_name(pack, &scene->files, &scene->file_count);
    wk_pack_word(pack, &scene->width);
    wk_pack_word(pack, &scene->height);
    wk_pack_require(pack, scene->width > 0 && scene->height > 0, "the scene's size");
    wk_pack_shaders(pack, scene);
    if (!wk_pack_has(pack, (void *)&scene->in_3d))
        wk_pack_2d(pack, scene);
    else if (wk_pack_item(pack, (void *)&scene->in_3d, sizeof *scene->in_3d))
        wk_pack_3d(pack, scene->in_3d);
}
