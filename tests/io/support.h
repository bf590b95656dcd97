/* Fixtures are written into a scratch folder, which is the current one while tests run. */
#ifndef TESTS_IO_SUPPORT_H
#define TESTS_IO_SUPPORT_H

#include "base/error.h"
#include "base/memory.h"

#include <cmocka.h>
#include <wick/io.h>

#define assert_near(value, expected) assert_float_equal((value), (expected), 1e-3f)
#define assert_vec2(vector, expected_x, expected_y)                                                \
    do {                                                                                           \
        assert_near((vector).x, (expected_x));                                                     \
        assert_near((vector).y, (expected_y));                                                     \
    } while (0)
#define assert_rgb(color, red, green, blue)                                                        \
    do {                                                                                           \
        assert_near((color).r, (red));                                                             \
        assert_near((color).g, (green));                                                           \
        assert_near((color).b, (blue));                                                            \
    } while (0)

#define LINEAR_128 0.21586f /* sRGB 0x80. */

/* The sheet as a tileset of 2x2 tiles, and the start of a map of 2x1 such cells. */
#define SHEET "'image':'sheet.png','tilewidth':2,'tileheight':2"
#define JSON_GRID "'type':'map','width':2,'height':1,'tilewidth':2,'tileheight':2"
#define JSON_MAP "{" JSON_GRID ",'tilesets':[{'firstgid':1," SHEET "}],"
#define XML_GRID "<map width='2' height='1' tilewidth='2' tileheight='2'"
#define XML_SHEET "tilewidth='2' tileheight='2'><image source='sheet.png'/>"
#define XML_MAP XML_GRID ">\n<tileset firstgid='1' " XML_SHEET "</tileset>\n"

#define NO_AMBIENT "<properties><property name='wick.ambient' value='0'/></properties>"

/* Also writes sheet.png, of 8x8 opaque pixels. Red holds a pixel's label, 10 y + x. */
int enter_scratch(void **state);
int leave_scratch(void **state);

void put_bytes(const char *path, const void *bytes, size_t size);
size_t get_bytes(const char *path, void *bytes, size_t capacity);

/* Single quotes become double ones. Returns `path`. */
const char *put(const char *path, const char *format, ...) WK_PRINTF(2);

/* The scene lives until the next call. */
wick_scene *load(const char *path);

/* The message must hold `expected`, in which single quotes stand for double ones too. */
void assert_refused(const char *path, const char *expected);

/* The label of the topmost sprite's pixel at the middle of a pixel of the world, or -1. */
int label_at(const wick_scene *scene, int x, int y);

/* Checks the labels of 2x2 pixels, row by row. */
void assert_square(const wick_scene *scene, int x, int y, const int labels[4]);

/* The sprite that label_at finds, which must be there. It may be a tile map's tile. */
wick_scene_shape sprite_at(const wick_scene *scene, int x, int y);

/* Checks every promise that a loaded scene makes to libwick. */
void assert_sound(const wick_scene *scene);

/* Damages the file `victim` in many seeded ways. Each time, `input` must either be refused by name,
 * or give a scene that libwick would accept. */
void damage(const char *victim, const char *input);

#endif
