/* Typed reading of a document. Where nothing is there, each function gives its fallback. It does so
 * too after rejecting a value of the wrong type or out of range. */
#ifndef WK_IO_VALUES_H
#define WK_IO_VALUES_H

#include "io/document.h"

typedef struct wk_range {
    double min, max;
} wk_range;

#define WK_POSITIONS ((wk_range){-WICK_MAX_COORDINATE, WICK_MAX_COORDINATE})
#define WK_LENGTHS ((wk_range){0, WICK_MAX_COORDINATE})
#define WK_FRACTIONS ((wk_range){0, 1})
#define WK_EMISSIONS ((wk_range){0, WICK_MAX_EMISSION})
#define WK_EXPOSURES ((wk_range){-32, 32})
#define WK_CONES ((wk_range){0, 360})
#define WK_SUN_SPREADS ((wk_range){0, 45})
#define WK_ELEVATIONS ((wk_range){0, 90})
#define WK_IDS ((wk_range){0, INT32_MAX})
#define WK_BODIES ((wk_range){0, UINT32_MAX})
#define WK_PLACES ((wk_range){-WICK_MAX_EXTENT, WICK_MAX_EXTENT})
#define WK_EXTENTS ((wk_range){0, WICK_MAX_EXTENT})
#define WK_INTENSITIES ((wk_range){0, WICK_MAX_INTENSITY})
#define WK_IMAGE_PIXELS ((wk_range){0, WICK_MAX_IMAGE_SIZE})

/* A list of names, as the functions below take it. */
#define WK_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

#define WK_TONE_MAP_NAMES WK_NAMES("faithful", "reinhard", "filmic")
#define WK_LIGHT_NAMES WK_NAMES("point", "spot", "sun", "ambient")
#define WK_LAYER_NAMES WK_NAMES("solid", "backdrop", "actor", "glass", "overlay", "distant", "roof")

wk_node wk_member(wk_node object, const char *key);
wk_node wk_item(wk_node array, size_t index);
size_t wk_length(wk_node array);
void wk_read_each(wk_node list, void (*read_one)(wk_node));

/* Rejects a missing value, and passes the node on. */
wk_node wk_required(wk_node node);

/* Takes null as nothing. */
wk_node wk_nullable(wk_node node);

/* Puts `value`, which it takes over, in place of an object's member. The old node is then void. */
wk_node wk_replace(wk_node member, json_t *value);

void wk_allow_keys(wk_node object, const char *const *keys);

/* Rejects a value as not what was `expected`, such as "a colour". */
void wk_reject_type(wk_node node, const char *expected);

bool wk_bool(wk_node node, bool fallback);
const char *wk_string(wk_node node, const char *fallback);
double wk_number(wk_node node, wk_range range, double fallback);
float wk_float(wk_node node, wk_range range, float fallback);
int64_t wk_integer(wk_node node, wk_range range, int64_t fallback);

/* For a field in which libwick takes zero as its default: zero only if nothing is there. */
float wk_given(wk_node node, wk_range range);

/* The index of a string among `names`. */
int wk_choice(wk_node node, const char *const *names, int fallback);

/* Tells whether a list of exactly `count` items is there. `form` shows one, such as "[x, y]". */
bool wk_tuple(wk_node node, size_t count, const char *form);

wick_vec2 wk_vec2(wk_node node, wk_range range, wick_vec2 fallback);
wick_vec3 wk_vec3(wk_node node, wick_vec3 fallback);

/* Of length 1, or zero if nothing is there. */
wick_vec3 wk_direction(wk_node node);

wick_rgb wk_rgb(wk_node node, wk_range range, wick_rgb fallback);

typedef struct wk_color {
    uint8_t srgb[3];
    wick_rgb linear;
    float alpha;
} wk_color;

/* Reads #RRGGBB or #AARRGGBB, and tells whether a colour was there. */
bool wk_read_color(wk_node node, wk_color *out);

/* "#rrggbb". One with alpha is rejected, and gives white. */
wk_color wk_opaque_color(wk_node node);

/* A position held in two members of an object. */
wick_vec2 wk_xy(wk_node object, const char *x, const char *y);

/* These fall back to 0 degrees, to solid, and to pixels. */
float wk_angle(wk_node node);
wick_layer wk_layer(wk_node node);
wick_filter wk_filter(wk_node node);

/* Rejects `node` unless `source` is a part of an image of this size. */
void wk_check_source(wk_node node, wick_rect source, uint32_t width, uint32_t height);

/* The number or bool that some text spells, in any locale, or else the text as a string. */
json_t *wk_parse_scalar(const char *text, size_t length);

#endif
