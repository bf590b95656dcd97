/* Small files that ask for far too much. Each must be refused for that, with little memory. Without
 * its limit, each would take gigabytes or many minutes. */
#include "gltf/builder.h"
#include "io/ldtk.h"
#include "io/shader/code.h"
#include "io/text.h"
#include "pack/bytes.h"
#include "watched_heap.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define HEAP_CAP (128 << 20)

#define PAGE "<svg viewBox='0 0 8 8'>"

/* Text that is written `count` times. In it, $ stands for the turn, and ^ for the one after. */
typedef struct piece {
    const char *text;
    size_t count;
} piece;

static void write_turn(FILE *file, const char *text, size_t turn) {
    for (; *text; text++) {
        if (*text == '$' || *text == '^')
            fprintf(file, "%zu", turn + (*text == '^'));
        else
            fputc(*text == '\'' ? '"' : *text, file);
    }
}

static const char *put_pieces(const char *path, const piece *pieces) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (; pieces->text; pieces++)
        for (size_t turn = 0; turn < pieces->count; turn++)
            write_turn(file, pieces->text, turn);
    assert_int_equal(fclose(file), 0);
    return path;
}

#define PUT(path, ...) put_pieces(path, (const piece[]){__VA_ARGS__, {NULL, 0}})

static wick_status compile(const wick_scene *scene, wick_error *err) {
    const wk_scene_code *code = scene->passes[0].code;
    wk_glsl_pass pass = wk_describe_pass(code, &code->passes[0]);
    wk_toy_code compiled;
    wick_status status = wk_glsl_compile(&pass, &compiled, err);
    wk_glsl_free(&compiled);
    return status;
}

static wick_status open_file(const char *path, wick_error *err) {
    if (wk_ends_with(path, ".hdr")) {
        wick_environment_desc sky;
        wick_status status = wick_sky_load(path, &sky, err);
        wick_sky_free(&sky);
        return status;
    }
    wick_scene *scene = NULL;
    wick_status status = wick_scene_load(path, &scene, err);
    if (status == WICK_OK && wk_ends_with(path, ".glsl"))
        status = compile(scene, err);
    wick_scene_free(scene);
    return status;
}

static void expect(const char *cause, const char *path) {
    wick_error err = {0};
    watch_heap();
    cap_heap(HEAP_CAP);
    wick_status status = open_file(path, &err);
    assert_int_equal(stop_watching(), 0);
    if (status == WICK_OK || !strstr(err.message, cause))
        fail_msg("%s: expected: %s\nbut got: %s", path, cause, err.message);
}

/* 256 MiB of zeros, or at least the start of them, in a zlib or gzip stream. */
static wk_bytes deflate_zeros(bool is_gzip) {
    static uint8_t zeros[1 << 20];
    static uint8_t packed[1 << 19];
    z_stream stream = {.next_out = packed, .avail_out = sizeof packed};
    assert_int_equal(deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16 * is_gzip,
                                  MAX_MEM_LEVEL, Z_RLE),
                     Z_OK);
    size_t ends[2];
    for (size_t i = 0; i < WK_COUNT(ends); i++) {
        stream.next_in = zeros;
        stream.avail_in = sizeof zeros;
        assert_int_equal(deflate(&stream, Z_FULL_FLUSH), Z_OK);
        ends[i] = stream.total_out;
    }
    deflateEnd(&stream);
    size_t size = ends[1];
    for (int mebibytes = 2; mebibytes < 256; mebibytes++, size += ends[1] - ends[0])
        memcpy(packed + size, packed + ends[0], ends[1] - ends[0]);
    return (wk_bytes){packed, size};
}

static const char *to_base64(wk_bytes bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static char text[1 << 20];
    size_t length = 0;
    for (size_t bit = 0; bit < 8 * bytes.size; bit += 6) {
        unsigned pair = bytes.data[bit / 8] << 8;
        pair |= bit / 8 + 1 < bytes.size ? bytes.data[bit / 8 + 1] : 0;
        text[length++] = DIGITS[pair >> (10 - bit % 8) & 63];
    }
    text[length] = '\0';
    return text;
}

static void data_that_inflates(void **state) {
    (void)state;
    expect(
        "holds more than the 2 tiles",
        PUT("a.tmx",
            {XML_MAP "<layer width='2' height='1'><data encoding='base64' compression='zlib'>", 1},
            {to_base64(deflate_zeros(false)), 1}, {"</data></layer></map>", 1}));

    wk_bytes gzip = deflate_zeros(true);
    static const uint32_t claims[] = {1000, UINT32_MAX};
    for (size_t i = 0; i < WK_COUNT(claims); i++) {
        set_word(gzip, gzip.size - sizeof *claims, claims[i]);
        put_bytes("a.wickpack", gzip.data, gzip.size);
        expect("the pack is damaged", "a.wickpack");
    }
    put_bytes("a.svgz", gzip.data, gzip.size);
    expect("the file is compressed", "a.svgz");
}

static const char *put_cel(uint8_t side_in_256s) {
    uint8_t file[256] = {[4] = 0xE0, 0xA5, [8] = 1, [10] = 1,   [12] = 32, [128] = 128, [144] = 24,
                         [148] = 4,  0x20, 1,       [168] = 88, [172] = 5, 0x20,        [181] = 2};
    file[191] = file[193] = side_in_256s;
    put_bytes("a.aseprite", file, sizeof file);
    return "a.aseprite";
}

static void sizes_that_are_only_claimed(void **state) {
    (void)state;
    expect("its layers pass the limit of pixels", put_cel(255));
    expect("it is damaged or cut off", put_cel(40));
    expect("the limits are 1 to 16384 on a side", put("a.hdr", "#?\n\n-Y 99999 +X 99999\n"));
    expect("134217728 in all", put("a.hdr", "#?\n\n-Y 16384 +X 16384\n"));

    put_bytes("a.bin", "BIN\0\xff\xff\0\0\xff\xff\0\0\xff\xff\0\0\4\0\0\0", 20);
    expect("the limits are 1 to 512 on a side", put("a.glsl", "#iChannel0 'a.bin'"));
    put_bytes("a.bin", "BIN\0\0\2\0\0\0\2\0\0\0\2\0\0\4\0\0\0", 20);
    expect("the volume is cut off", "a.glsl");

    expect("the limit is 33554432",
           put("a.tmx", XML_MAP "<layer width='9999999' height='9999999'>"
                                "<data encoding='csv'>1</data></layer></map>"));
    expect("the limit is 33554432",
           put_project((project){.layers = "{'__type':'IntGrid','layerDefUid':2,'__gridSize':2,"
                                           "'__cWid':9999999,'__cHei':9999999}"}));

    start_file();
    add_accessor("'type':'VEC3','componentType':5126,'count':100000000");
    expect("the limit", save("a.glb", SHOW(POSITIONS)));
}

static void files_that_are_too_long(void **state) {
    (void)state;
    static const char *const paths[] = {"b.json", "b.tmx",  "b.svg",        "b.png",      "b.hdr",
                                        "b.wgsl", "b.glsl", "b.excalidraw", "b.wickpack", "b.glb"};
    for (size_t i = 0; i < WK_COUNT(paths); i++) {
        FILE *file = fopen(paths[i], "wb");
        assert_non_null(file);
        assert_int_equal(fseek(file, INT32_MAX, SEEK_SET), 0);
        fputc(' ', file);
        assert_int_equal(fclose(file), 0);
        expect("the file has 2147483648 bytes; the limit is", paths[i]);
        assert_int_equal(rename(paths[i], "b.wickboard"), 0);
    }
    expect("this is not how a .wickboard file starts", "b.wickboard");
}

static void deep_nesting(void **state) {
    (void)state;
    static const char *const paths[] = {"a.json", "a.gltf", "a.excalidraw"};
    for (size_t i = 0; i < WK_COUNT(paths); i++)
        expect("maximum parsing depth", PUT(paths[i], {"{'a':[", 100000}));
    expect("nested too deeply", PUT("a.tmx", {XML_MAP, 1}, {"<group>", 100000}));
    expect("nested 200 deep", PUT("a.svg", {PAGE, 1}, {"<g>", 100000}));
    expect("100 deep", PUT("a.svg", {PAGE, 1}, {"<use id='$' href='#^'/>", 10000}, {"</svg>", 1}));
    expect("nested too deeply",
           PUT("a.wgsl", {"var<uniform> u: A0;", 1}, {"alias A$ = A^;", 10000}));
    expect("macro calls nest over 200 deep",
           PUT("a.glsl", {"#define A(x) x\n", 1}, {"A(", 1000}, {")", 1000}));
}

static void cycles(void **state) {
    (void)state;
    expect("a clone of itself", put("a.svg", PAGE "<g id='a'><use href='#a'/></g></svg>"));
    expect("the includes form a cycle", put("a.glsl", "#include './a.glsl'"));
    put("c.wgsl", "const c = package::d::d;");
    put("d.wgsl", "const d = package::c::c;");
    expect("import cycle", put("a.wgsl", "const a = package::c::c;"));
    expect("refers to itself", put("a.wgsl", "struct S { s: S } var<uniform> u: S;"));
    expect("the nodes form a cycle",
           put("a.gltf", "{'asset':{'version':'2.0'}," SCENE ",'nodes':[{'children':[0]}]}"));
    expect("not a Tiled map", put("a.json", "{'wick':1,'map':{'path':'a.json'}}"));
    expect("is not a tileset",
           put("a.tmx", XML_GRID "><tileset firstgid='1' source='a.tmx'/><objectgroup>"
                                 "<object gid='1'/></objectgroup></map>"));
}

/* Of one pixel, with a long tail that decoders pass over. */
static wk_bytes padded_png(void) {
    static uint8_t file[300000];
    png_image png = {.version = PNG_IMAGE_VERSION, .width = 1, .height = 1};
    png_alloc_size_t size = sizeof file;
    assert_true(png_image_write_to_memory(&png, file, &size, 0, "x", 0, NULL));
    return (wk_bytes){file, sizeof file};
}

static void drawings_that_swell(void **state) {
    (void)state;
    expect("amplification", PUT("a.svg", {"<!DOCTYPE svg [<!ENTITY e '", 1}, {"12345678", 250000},
                                {"'>]><svg id='", 1}, {"&e;", 90}, {"'/>", 1}));
    expect("over 10 times its size",
           PUT("a.svg", {"<!DOCTYPE svg [<!ATTLIST g a CDATA '", 1}, {"12345678", 10000},
               {"'>]>" PAGE, 1}, {"<g/>", 100000}, {"</svg>", 1}));
    expect("over 10 times its size", PUT("a.svg", {PAGE "<style>g{a:", 1}, {"12345678", 10000},
                                         {"}</style>", 1}, {"<g/>", 1000}, {"</svg>", 1}));
    expect("too complex",
           PUT("a.svg", {PAGE "<image id='a' width='1' height='1' href='data:image/png;base64,", 1},
               {to_base64(padded_png()), 1}, {"'/>", 1}, {"<use href='#a'/>", 50000},
               {"</svg>", 1}));
    expect("too complex", PUT("a.svg", {PAGE "<g id='a' fill='url(#", 1}, {"12345678", 500000},
                              {")'/>", 1}, {"<use href='#a'/>", 50000}, {"</svg>", 1}));
}

static void outlines_that_take_for_ever(void **state) {
    (void)state;
    expect("too complex", PUT("a.svg", {"<svg viewBox='0 0 4000 4000'><path d='M0 0", 1},
                              {"L$ 0L$ 4000", 4000}, {"'/></svg>", 1}));
    static const char *const shapes[] = {
        "path d='M0 0C1e12 0 0 1e12 1e12 1e12' transform='scale(1e-11)' stroke-dasharray='1e11'",
        "circle r='1e12' transform='scale(1e-11)' stroke-dasharray='1e11'",
        "circle r='4' stroke-dasharray='0px 1e-7px'",
        "circle r='4' stroke-dasharray='1e-7 1e-7 -99'",
        "circle r='4' stroke-dasharray='1e-7 h99'"};
    for (size_t i = 0; i < WK_COUNT(shapes); i++)
        expect("too complex", put("a.svg", PAGE "<%s stroke='red'/></svg>", shapes[i]));
    const char *dots =
        put("a.svg", PAGE "<circle r='4' stroke='red' stroke-dasharray='1e-7px 1px'/></svg>");
    assert_int_equal(open_file(dots, NULL), WICK_OK);
    static const char *const cut_short[] = {"d='M0 1H2M&apos;0 9H600' stroke-dasharray='1e-4'",
                                            "d='M0 9H60' stroke-dasharray='&quot;1e-7'",
                                            "d='M0 9H60' stroke-dasharray='1&apos;e-7'"};
    for (size_t i = 0; i < WK_COUNT(cut_short); i++) {
        const char *path = put("a.svg", PAGE "<path %s stroke='red'/></svg>", cut_short[i]);
        assert_int_equal(open_file(path, NULL), WICK_OK);
    }
}

static void maps_that_reuse_their_parts(void **state) {
    (void)state;
    expect("declares entities", put("a.tmx", "<!DOCTYPE map [<!ENTITY a 'a'>]><map/>"));
    PUT("a.tx", {"<template><object><properties>", 1}, {"<property/>", 20000},
        {"</properties></object></template>", 1});
    /* A template's properties are read only once. */
    const char *map = PUT("a.tmx", {XML_MAP "<objectgroup>", 1},
                          {"<object template='a.tx'/>", 20000}, {"</objectgroup></map>", 1});
    assert_int_equal(open_file(map, NULL), WICK_OK);

    PUT("a.ldtkl", {"{'layerInstances':[{'__type':'Entities','layerDefUid':1,'__identifier':'", 1},
        {"12345678", 50000}, {"'}]}", 1});
    expect("used too many times",
           PUT("a.ldtk", {"{'jsonVersion':'1.5.3','defs':{'layers':[{'uid':1}]},'levels':[", 1},
               {"{'pxWid':1,'pxHei':1,'externalRelPath':'a.ldtkl'},", 20000},
               {"{'worldDepth':1}]}", 1}));
}

static void shaders_that_multiply(void **state) {
    (void)state;
    expect("macros expand to over 2000000 tokens",
           PUT("a.glsl", {"#define A$ A^ A^\n", 60}, {"A0", 1}));
    expect("over 256 parameters", PUT("a.glsl", {"#define A(", 1}, {"p$,", 50000}, {"q)", 1}));
    expect("the uniforms' types take over", PUT("a.glsl", {"uniform float[f(", 1}, {"1,", 50000},
                                                {"1)] ", 1}, {"u$,", 1900}, {"v;", 1}));

    expect("nested too deeply", PUT("a.wgsl", {"var<uniform> u: S0; alias S20 = f32;", 1},
                                    {"struct S$ { a: S^, b: S^, c: S^ }", 20}));
    expect("nested too deeply",
           PUT("a.wgsl", {"var<uniform> u: f32 = c0;", 1}, {"const c$ = c^ + c^;", 20},
               {"const c20: ", 1}, {"a ", 200000}, {"= 1;", 1}));
    expect("a number is longer than 255 bytes", PUT("a.wgsl", {"const c = ", 1}, {"0", 100000}));
}

static void shaders_of_many_files(void **state) {
    (void)state;
    for (int i = 0; i <= 1024; i++) {
        wk_text path = {0};
        wk_append(&path, "m%d.wgsl", i);
        put(path.chars, "fn f() {}");
    }
    const piece start = {"@compute @workgroup_size(1) fn main() {", 1};
    assert_int_equal(open_file(PUT("a.wgsl", start, {"package::m$::f();", 1024}, {"}", 1}), NULL),
                     WICK_OK);
    expect("may import 1024 files at most",
           PUT("a.wgsl", start, {"package::m$::f();", 1025}, {"}", 1}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(data_that_inflates),
        cmocka_unit_test(sizes_that_are_only_claimed),
        cmocka_unit_test(files_that_are_too_long),
        cmocka_unit_test(deep_nesting),
        cmocka_unit_test(cycles),
        cmocka_unit_test(drawings_that_swell),
        cmocka_unit_test(outlines_that_take_for_ever),
        cmocka_unit_test(maps_that_reuse_their_parts),
        cmocka_unit_test(shaders_that_multiply),
        cmocka_unit_test(shaders_of_many_files),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
