/* A damaged file is either refused by name, or gives a scene that libwick would accept. */
#include "support.h"

#include <stdio.h>
#include <string.h>

#define ROUNDS 1500

static size_t random_below(uint32_t *seed, size_t limit) {
    *seed = *seed * 1664525u + 1013904223u;
    return (*seed >> 8) % limit;
}

/* Mostly swaps a value for another, since damaged syntax never gets past the parser. */
static size_t mutate(uint32_t *seed, const char *text, size_t size, char *out) {
    static const char *const values[] = {"0",     "-1",         "0.5",  "3",    "1e7",
                                         "1e-30", "16384",      "null", "true", "[]",
                                         "{}",    "4294967295", "x",    ""};
    size_t start = random_below(seed, size);
    size_t end = start + 1;
    char byte[2] = {(char)random_below(seed, 256), 0};
    const char *replacement = byte;
    if (random_below(seed, 8) > 0) {
        const char *stops = random_below(seed, 4) > 0 ? "0123456789" : "\"";
        start += strcspn(text + start, stops);
        end = start + strspn(text + start, "0123456789.");
        replacement = values[random_below(seed, WK_COUNT(values))];
    }
    size_t length = strlen(replacement);
    memcpy(out, text, start);
    memcpy(out + start, replacement, length + 1);
    memcpy(out + start + length, text + end, size - end);
    return start + length + size - end;
}

static void damage(const char *victim, const char *input) {
    char original[4096] = {0};
    size_t size = get_bytes(victim, original, sizeof original);
    load(input);
    uint32_t seed = 1;
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char mutant[sizeof original + 16];
        put_bytes(victim, mutant, mutate(&seed, original, size, mutant));
        wick_scene *scene = NULL;
        wick_error err;
        if (wick_scene_load(input, &scene, &err) == WICK_OK) {
            assert_sound(scene);
        } else {
            assert_int_equal(err.status, WICK_BAD_FILE);
            assert_memory_equal(err.message, input, strlen(input));
            refused++;
        }
        wick_scene_free(scene);
    }
    assert_int_in_range(refused, 1, ROUNDS - 1);
    put_bytes(victim, original, size);
}

static void survives_damaged_files(void **state) {
    (void)state;
    put("set.tsj",
        "{'margin':1,'spacing':1,'tileoffset':{'x':1,'y':2}," SHEET ",'tiles':[{'id':1,"
        "'properties':[{'name':'wick.glow','value':2},{'name':'wick.light','value':true},"
        "{'name':'wick.reach','value':9},{'name':'wick.radius','value':1}]}]}");
    put("a.tx", "<template><tileset firstgid='1' source='set.tsj'/><object gid='2' width='3' "
                "height='4' rotation='5'/></template>");
    put("a.tmx",
        XML_GRID " infinite='1' backgroundcolor='#102030'><tileset firstgid='1' source='set.tsj'/>"
                 "<group name='g' offsetx='1' opacity='1'><layer><data encoding='base64' "
                 "compression='zlib'><chunk x='0' y='1' width='2' height='1'>eJxjYmBgYARiAAAcAAQ="
                 "</chunk></data></layer><objectgroup><object template='a.tx' x='1' y='2'/><object "
                 "width='2' height='3'><ellipse/></object><object><polygon points='0,0 1,2 3,1'/>"
                 "</object></objectgroup></group><imagelayer repeatx='1' offsetx='1'>"
                 "<image source='sheet.png' trans='000000'/></imagelayer></map>");
    put("a.tmj", "{" JSON_GRID ",'tilesets':[{'firstgid':1,'tiles':[{'id':0,'image':'sheet.png',"
                 "'x':1,'width':2}]}],'layers':[{'type':'tilelayer','width':2,'height':1,'data':"
                 "[1,0]},{'type':'objectgroup','properties':[{'name':'wick.glow','value':1}],"
                 "'objects':[{'gid':1,'x':1,'width':2},{'polyline':[{'x':0,'y':1},{'x':2}]}]}]}");
    put("a.json",
        "{'wick':1,'size':[64,48],'camera':{'center':[1,2],'zoom':1},'map':{'path':"
        "'a.tmx','position':[1,2],'scale':2,'layers':{'g':{'emission':[1,2,3]}}},"
        "'shapes':[{'type':'box','center':[1,2],'size':[3,4],'albedo':[0,1,0]},{'type':"
        "'polygon','points':[[0,0],[1,2],[3,1]]},{'type':'sprite','image':'sheet.png',"
        "'source':[1,2,3,4]}],'lights':[{'center':[1,2],'radius':1,'emission':[1,2,3]}]}");
    static const char *const victims[] = {"a.json", "a.tmx", "a.tx", "set.tsj", "sheet.png"};
    for (size_t i = 0; i < WK_COUNT(victims); i++)
        damage(victims[i], "a.json");
    damage("a.tmj", "a.tmj");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_damaged_files),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
