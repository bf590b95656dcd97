/* A shader's images, cubemaps and volumes. */
#ifndef WK_IO_SHADER_MEDIA_H
#define WK_IO_SHADER_MEDIA_H

#include "io/shader/code.h"

typedef enum wk_supply {
    WK_SUPPLY_FILE,
    WK_SUPPLY_STAND_IN,
    WK_SUPPLY_SOUND /* A stand-in for it. */
} wk_supply;

typedef struct wk_media {
    const char *name; /* Of a WGSL texture. */
    const char *path; /* A cubemap's has {} for the face, or else is its first face's. */
    wick_input_kind kind;
    wk_supply supply;
    bool flips, is_srgb;
} wk_media;

/* What a path's {} or its extension says. */
wick_input_kind wk_kind_of_media(const char *path);

/* Tells whether all of its files are there, and watches them either way. */
bool wk_find_media(wk_shader_reader *reader, const wk_media *media);

/* Gives it a stand-in, with a warning that says where its files belong. */
void wk_miss_media(wk_shader_reader *reader, wk_media *media);

/* Gives it a stand-in, with a warning that this kind of input, such as "video", is not played. */
void wk_skip_media(wk_shader_reader *reader, wk_media *media, const char *kind, bool is_sound);

/* Returns an index into the code's inputs. */
size_t wk_load_media(wk_shader_reader *reader, const wk_media *media);

/* The same for the file that a scene file or an option names, which must be there. */
size_t wk_load_given_media(wk_shader_reader *reader, const wk_given_input *given, wk_media media);

#endif
