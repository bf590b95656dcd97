/* A damaged file is either refused by name, or gives a scene that libwick would accept. */
#include "ldtk.h"

/* 7x7 of them. */
#define CELLS                                                                                      \
    "1,2,1,2,0,3,1,2,1,2,1,2,0,3,1,2,1,2,1,2,0,3,1,2,1,2,1,2,0,3,1,2,1,2,1,2,0,3,1,2,1,2,1,2,0,3," \
    "1,2,1"

static void survives_damaged_scenes_and_maps(void **state) {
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

static void survives_damaged_tile_maps(void **state) {
    (void)state;
    put("b.tmx", XML_GRID
        " parallaxoriginx='1'><properties><property name='wick.sun_brightness' value='1'/>"
        "<property name='wick.sun_spread' value='2'/><property name='wick.ambient' "
        "value='0.5'/></properties>"
        "<tileset firstgid='1' " XML_SHEET
        "<tileoffset x='0' y='0'/><tile id='1'><animation><frame tileid='2' duration='700'/>"
        "<frame tileid='3' duration='600'/></animation></tile><tile id='2'><properties>"
        "<property name='wick.light' value='true'/><property name='wick.spread' value='30'/>"
        "<property name='wick.range' value='9'/></properties></tile></tileset>"
        "<layer width='7' height='7' offsetx='1' parallaxx='0.5'><data encoding='csv'>" CELLS
        "</data></layer></map>");
    assert_int_equal(load("b.tmx")->shapes[0].type, WICK_SHAPE_TILEMAP);
    damage("b.tmx", "b.tmx");
}

static void survives_damaged_drawings(void **state) {
    (void)state;
    put("a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 32'><style>.a{fill:#123}</style>"
        "<clipPath id='c'><rect width='9' height='8'/></clipPath><g id='g' transform='scale(2) "
        "rotate(3)'>"
        "<path class='a' d='M1 2l3 4a5 6 0 1 0 7 8z' stroke='red' stroke-dasharray='1 2' "
        "clip-path='url(#c)'/></g>"
        "<use href='#g' x='4'/><circle id='wick-light-x9' cx='5' cy='6' r='2' fill='#fc8'/></svg>");
    damage("a.svg", "a.svg");
}

static void survives_damaged_projects(void **state) {
    (void)state;
    put_project((project){
        .layers = LIST(
            OBJECT(ENTITIES(OBJECT(ENTITY("Door"), "'__pivot':[0.5,1]",
                                   "'__tile':{'tilesetUid':9,'x':1,'y':2,'w':4,'h':4}",
                                   FIELDS(FIELD("wick_light", "true"), FIELD("wick_reach", "9"))))),
            OBJECT(TILES("Art", "{'px':[1,2],'src':[2,2],'f':1,'a':1}"), "'__pxTotalOffsetX':1"),
            OBJECT("'__type':'IntGrid','__identifier':'Walls','layerDefUid':2",
                   "'__gridSize':1,'__cWid':7,'__cHei':7", ARRAY("intGridCsv", CELLS))),
        .level = ",'worldX':1,'worldDepth':0,'__bgColor':'#102030'",
        .layer_definition = ",'parallaxFactorX':0.5,'tilePivotX':0.5",
        .entity_definition = ",'tileRenderMode':'NineSlice','nineSliceBorders':[1,1,1,1]",
        .tileset =
            ",'padding':0,'spacing':0,'customData':[{'tileId':5,'data':'{\\'wick_glow\\':3}'}]",
        .values = "{'value':1,'color':'#102030'},{'value':2,'identifier':'wick_glass'}"});
    damage("a.ldtk", "a.ldtk");
    put("b.ldtkl", "{'bgRelPath':'sheet.png','bgPos':'Repeat','bgPivotX':0.5,'__bgPos':{'cropRect':"
                   "[0,1,7,6],'scale':[1,1],'topLeftPx':[0,0]},'layerInstances':[]}");
    put("b.ldtk",
        OBJECT("'jsonVersion':'1.5.3'",
               ARRAY("worlds",
                     OBJECT("'worldLayout':'LinearVertical'",
                            ARRAY("levels", OBJECT(LEVEL("A"), "'externalRelPath':'b.ldtkl'"),
                                  OBJECT(LEVEL("B"), "'externalRelPath':'b.ldtkl'"))))));
    damage("b.ldtkl", "b.ldtk");
    damage("b.ldtk", "b.ldtk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_damaged_scenes_and_maps),
        cmocka_unit_test(survives_damaged_tile_maps),
        cmocka_unit_test(survives_damaged_drawings),
        cmocka_unit_test(survives_damaged_projects),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
