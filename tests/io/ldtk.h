/* Small LDtk projects. Their tileset is the sheet, in tiles of 2x2 pixels. */
#ifndef TESTS_IO_LDTK_H
#define TESTS_IO_LDTK_H

#include "support.h"

/* Up to four strings, with commas between them. */
#define LIST(...) FIFTH(__VA_ARGS__, LIST4, LIST3, LIST2, LIST1, 0)(__VA_ARGS__)
#define FIFTH(a, b, c, d, fifth, ...) fifth
#define LIST1(a) a
#define LIST2(a, b) a "," b
#define LIST3(a, b, c) a "," b "," c
#define LIST4(a, b, c, d) a "," b "," c "," d
#define OBJECT(...) "{" LIST(__VA_ARGS__) "}"
#define ARRAY(key, ...) "'" key "':[" LIST(__VA_ARGS__) "]"

/* The least members of each kind of object. */
#define TILESET "'uid':9,'relPath':'sheet.png','embedAtlas':null,'tileGridSize':2,'__cWid':4"
#define LEVEL(name) "'identifier':'" name "','pxWid':8,'pxHei':4,'bgRelPath':null"
#define LAYER(type, name, uid)                                                                     \
    "'__type':'" type "','__identifier':'" name "','layerDefUid':" uid ",'__gridSize':2,"          \
    "'__cWid':4,'__cHei':2"
#define TILES(name, ...)                                                                           \
    LAYER("Tiles", name, "1") ",'__tilesetDefUid':9," ARRAY("gridTiles", __VA_ARGS__)
#define INT_GRID(name, cells) LAYER("IntGrid", name, "2") "," ARRAY("intGridCsv", cells)
#define ENTITIES(...) LAYER("Entities", "Things", "1") "," ARRAY("entityInstances", __VA_ARGS__)
#define ENTITY(name) "'__identifier':'" name "','defUid':7,'px':[0,0],'width':8,'height':4"
#define FIELDS(...) ARRAY("fieldInstances", __VA_ARGS__)

/* Whole objects. */
#define TILE(x, y, source_x, source_y) "{'px':[" #x "," #y "],'src':[" #source_x "," #source_y "]}"
#define FIELD(name, value) "{'__identifier':'" name "','__value':" value "}"

/* What a project of one level holds beyond the least. Members start with a comma. */
typedef struct project {
    const char *layers; /* Top first. */
    const char *level, *layer_definition, *entity_definition, *tileset;
    const char *values; /* Of the IntGrid. */
} project;

static inline const char *or_none(const char *text) {
    return text ? text : "";
}

/* Writes a.ldtk. Layer 1 is plain, 2 is an IntGrid, and 3 has rules that read 2. */
static inline const char *put_project(project parts) {
    return put("a.ldtk",
               "{'jsonVersion':'1.5.3','defaultGridSize':2,'worlds':[],'defs':{'layers':["
               "{'uid':1%s},{'uid':2,'intGridValues':[%s]},{'uid':3,'autoSourceLayerDefUid':2}],"
               "'entities':[{'uid':7%s}],'tilesets':[{%s%s},{'uid':10,'relPath':null,"
               "'embedAtlas':'LdtkIcons','tileGridSize':16}]},"
               "'levels':[{%s%s,'layerInstances':[%s]}]}",
               or_none(parts.layer_definition), or_none(parts.values),
               or_none(parts.entity_definition), TILESET, or_none(parts.tileset), LEVEL("One"),
               or_none(parts.level), or_none(parts.layers));
}

#define LOAD_PROJECT(...) load(put_project((project){.layers = __VA_ARGS__}))

/* Writes a scene file that places a.ldtk. */
static inline const char *put_placement(const char *members) {
    return put("a.json", "{'wick':1,'map':{'path':'a.ldtk',%s}}", members);
}

#endif
