#include "support.h"

#include <ftw.h>
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char scratch[1024];
static wick_scene *loaded;

int enter_scratch(void **state) {
    (void)state;
    const char *parent = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/wick-io-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(scratch) || chdir(scratch) != 0)
        return -1;
    uint8_t pixels[64][3] = {{0}};
    for (int i = 0; i < 64; i++)
        pixels[i][0] = (uint8_t)(i / 8 * 10 + i % 8);
    png_image png = {.version = PNG_IMAGE_VERSION, .width = 8, .height = 8};
    png.format = PNG_FORMAT_RGB;
    return png_image_write_to_file(&png, "sheet.png", 0, pixels, 0, NULL) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info;
    (void)kind;
    (void)walk;
    return remove(path);
}

int leave_scratch(void **state) {
    (void)state;
    wick_scene_free(loaded);
    return nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void put_bytes(const char *path, const void *bytes, size_t size) {
    remove(path); /* Some file systems flush a file that is overwritten, which is slow. */
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

size_t get_bytes(const char *path, void *bytes, size_t capacity) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, capacity, file);
    fclose(file);
    assert_true(size < capacity);
    return size;
}

static void requote(char *text) {
    for (; *text; text++)
        if (*text == '\'')
            *text = '"';
}

const char *put(const char *path, const char *format, ...) {
    static char text[1 << 18];
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_true(size < sizeof text);
    requote(text);
    put_bytes(path, text, size);
    return path;
}

wick_scene *load(const char *path) {
    wick_scene_free(loaded);
    wick_error err;
    if (wick_scene_load(path, &loaded, &err))
        fail_msg("%s", err.message);
    assert_sound(loaded);
    return loaded;
}

void assert_refused(const char *path, const char *expected) {
    char wanted[512];
    snprintf(wanted, sizeof wanted, "%s", expected);
    requote(wanted);
    wick_scene *scene = NULL;
    wick_error err;
    if (wick_scene_load(path, &scene, &err) != WICK_BAD_FILE)
        fail_msg("%s was not refused with: %s", path, wanted);
    assert_null(scene);
    assert_memory_equal(err.message, path, strlen(path));
    if (!strstr(err.message, wanted))
        fail_msg("expected: %s\nbut got: %s", wanted, err.message);
}

/* The sprite that a shape puts at a point, if it is a sprite or a tile map. */
static bool find_sprite(const wick_scene_shape *shape, double x, double y, wick_scene_shape *out) {
    *out = *shape;
    if (shape->type != WICK_SHAPE_TILEMAP)
        return shape->type == WICK_SHAPE_SPRITE;
    const wick_scene_tilemap *map = &shape->tilemap;
    double column = floor((x - map->corner.x) / map->cell_size.x);
    double row = floor((y - map->corner.y) / map->cell_size.y);
    if (column < 0 || column >= map->columns || row < 0 || row >= map->rows)
        return false;
    uint16_t cell = map->cells[(size_t)(row * map->columns + column)];
    if (cell == 0)
        return false;
    *out = map->tiles[cell - 1];
    out->sprite.center = (wick_vec2){(float)(map->corner.x + (column + 0.5) * map->cell_size.x),
                                     (float)(map->corner.y + (row + 0.5) * map->cell_size.y)};
    return true;
}

static int label_in(const wick_scene *scene, const wick_scene_shape *shape, double x, double y) {
    const wick_sprite *sprite = &shape->sprite;
    double angle = sprite->angle * acos(-1) / 180;
    double right = x - sprite->center.x;
    double down = y - sprite->center.y;
    double u = (right * cos(angle) + down * sin(angle)) / sprite->size.x;
    double v = (down * cos(angle) - right * sin(angle)) / sprite->size.y;
    if (fabs(u) >= 0.5 || fabs(v) >= 0.5)
        return -1;
    wick_rect source = sprite->source;
    size_t column = source.x + (size_t)((0.5 + (sprite->flip_x ? -u : u)) * source.width);
    size_t row = source.y + (size_t)((0.5 + (sprite->flip_y ? -v : v)) * source.height);
    wick_image_desc image = scene->images[shape->image].desc;
    const uint8_t *pixel = image.pixels + (row * image.width + column) * 4;
    return pixel[3] > 0 ? pixel[0] : -1;
}

static int find_topmost(const wick_scene *scene, int x, int y, wick_scene_shape *out) {
    int label = -1;
    for (size_t i = scene->shape_count; i > 0 && label < 0; i--)
        if (find_sprite(&scene->shapes[i - 1], x + 0.5, y + 0.5, out))
            label = label_in(scene, out, x + 0.5, y + 0.5);
    return label;
}

int label_at(const wick_scene *scene, int x, int y) {
    wick_scene_shape shape;
    return find_topmost(scene, x, y, &shape);
}

void assert_square(const wick_scene *scene, int x, int y, const int labels[4]) {
    for (int i = 0; i < 4; i++)
        assert_int_equal(label_at(scene, x + i % 2, y + i / 2), labels[i]);
}

wick_scene_shape sprite_at(const wick_scene *scene, int x, int y) {
    wick_scene_shape shape = {0};
    assert_true(find_topmost(scene, x, y, &shape) >= 0);
    return shape;
}

static void assert_within(float value, float min, float max) {
    if (!(value >= min && value <= max))
        fail_msg("%g is not within %g and %g", (double)value, (double)min, (double)max);
}

static void assert_color(wick_rgb color, float max) {
    assert_within(color.r, 0, max);
    assert_within(color.g, 0, max);
    assert_within(color.b, 0, max);
}

static void assert_placed(wick_vec2 center, float width, float height) {
    assert_within(center.x, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE);
    assert_within(center.y, -WICK_MAX_COORDINATE, WICK_MAX_COORDINATE);
    assert_within(width, 0, WICK_MAX_COORDINATE);
    assert_within(height, 0, WICK_MAX_COORDINATE);
}

static void assert_sound_sprite(const wick_scene *scene, const wick_scene_shape *shape) {
    const wick_sprite *sprite = &shape->sprite;
    assert_true(shape->image < scene->image_count && shape->emission_image < scene->image_count);
    wick_image_desc image = scene->images[shape->image].desc;
    assert_int_in_range(sprite->source.width, 1, (int64_t)image.width - sprite->source.x);
    assert_int_in_range(sprite->source.height, 1, (int64_t)image.height - sprite->source.y);
    assert_placed(sprite->center, sprite->size.x, sprite->size.y);
    assert_true(shape->normal_image < scene->image_count &&
                shape->animation <= scene->animation_count);
    assert_within(sprite->transparency, 0, 1);
    assert_color(sprite->tint, 1);
    assert_color(sprite->emission, WICK_MAX_EMISSION);
}

static void assert_sound_tilemap(const wick_scene *scene, const wick_scene_tilemap *map) {
    assert_int_in_range(map->columns, 1, WICK_MAX_TILEMAP_SIZE);
    assert_int_in_range(map->rows, 1, WICK_MAX_TILEMAP_SIZE);
    assert_int_in_range(map->tile_count, 1, WICK_MAX_TILES);
    assert_placed(map->corner, map->cell_size.x * (float)map->columns,
                  map->cell_size.y * (float)map->rows);
    for (size_t i = 0; i < map->tile_count; i++)
        assert_sound_sprite(scene, &map->tiles[i]);
    for (size_t i = 0; i < (size_t)map->columns * map->rows; i++)
        assert_true(map->cells[i] <= map->tile_count);
}

static void assert_sound_shape(const wick_scene *scene, const wick_scene_shape *shape) {
    wick_material material = {0};
    switch (shape->type) {
    case WICK_SHAPE_CIRCLE:
        assert_placed(shape->circle.center, shape->circle.radius, 0);
        material = shape->circle.material;
        break;
    case WICK_SHAPE_BOX:
        assert_placed(shape->box.center, shape->box.size.x, shape->box.size.y);
        material = shape->box.material;
        break;
    case WICK_SHAPE_SEGMENT:
        assert_placed(shape->segment.from, shape->segment.width, 0);
        assert_placed(shape->segment.to, 0, 0);
        material = shape->segment.material;
        break;
    case WICK_SHAPE_POLYGON:
        assert_int_in_range(shape->polygon.point_count, 3, WICK_MAX_POLYGON_POINTS);
        for (size_t i = 0; i < shape->polygon.point_count; i++)
            assert_placed(shape->polygon.points[i], 0, 0);
        material = shape->polygon.material;
        break;
    case WICK_SHAPE_SPRITE:
        assert_sound_sprite(scene, shape);
        break;
    case WICK_SHAPE_TILEMAP:
        assert_sound_tilemap(scene, &shape->tilemap);
        break;
    }
    assert_color(material.albedo, 1);
    assert_color(material.emission, WICK_MAX_EMISSION);
}

static void assert_sound_3d(const wick_scene *scene) {
    wick_frame_3d frame = wick_scene_frame_3d(scene, scene->width, scene->height);
    const float places[] = {frame.camera.eye.x, frame.camera.eye.y, frame.camera.eye.z};
    for (size_t i = 0; i < WK_COUNT(places); i++)
        assert_within(places[i], -WICK_MAX_EXTENT, WICK_MAX_EXTENT);
    assert_within(frame.camera.yfov, 0, 179);
    assert_color(frame.sky, WICK_MAX_INTENSITY);
    for (size_t i = 0; i < scene->in_3d->light_count; i++) {
        const wick_light_3d *light = &scene->in_3d->lights[i];
        assert_within(light->intensity, 0, WICK_MAX_INTENSITY);
        assert_color(light->color, 1);
        assert_within(light->inner_angle, 0, light->outer_angle);
        assert_within(light->angle, 0, 45);
    }
}

void assert_sound(const wick_scene *scene) {
    assert_int_in_range(scene->width, 1, WICK_MAX_CANVAS_SIZE);
    assert_int_in_range(scene->height, 1, WICK_MAX_CANVAS_SIZE);
    if (scene->in_3d) {
        assert_sound_3d(scene);
        return;
    }
    assert_within(scene->frame.camera.zoom, 0.0001f, 10000);
    assert_placed(scene->frame.camera.center, scene->frame.light_depth, 0);
    assert_color(scene->frame.sky, WICK_MAX_EMISSION);
    assert_color(scene->background, 1);
    for (size_t i = 0; i < scene->shape_count; i++)
        assert_sound_shape(scene, &scene->shapes[i]);
    for (size_t i = 0; i < scene->light_count; i++) {
        assert_placed(scene->lights[i].center, scene->lights[i].radius, 0);
        assert_color(scene->lights[i].emission, WICK_MAX_EMISSION);
        assert_color(scene->lights[i].color, 1);
        assert_placed((wick_vec2){scene->lights[i].angle, 0}, scene->lights[i].range,
                      scene->lights[i].height);
    }
}
