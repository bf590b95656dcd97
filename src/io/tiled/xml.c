#include "io/tiled/xml.h"

#include "io/text.h"
#include "io/values.h"
#include "io/xml_error.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#define MAX_DEPTH 256
#define NO_MEMORY XML_ErrorString(XML_ERROR_NO_MEMORY)

/* How an element joins the object of the element around it. */
typedef enum joining {
    APPEND,
    MEMBER,
    MERGE,
    FLAG,
    POINTS,
    CELL
} joining;

typedef struct rule {
    const char *element;
    const char *parent; /* NULL for any. */
    joining how;
    const char *key;
    const char *type;
} rule;

static const rule rules[] = {
    {"tile", "data", CELL, "data", NULL},
    {"tile", "chunk", CELL, "data", NULL},
    {"tile", "tileset", APPEND, "tiles", NULL},
    {"tileset", "template", MEMBER, "tileset", NULL},
    {"tileset", "map", APPEND, "tilesets", NULL},
    {"tileoffset", "tileset", MEMBER, "tileoffset", NULL},
    {"image", NULL, MERGE, NULL, NULL},
    {"data", "image", FLAG, WK_EMBEDDED_KEY, NULL},
    {"animation", "tile", MERGE, NULL, NULL},
    {"frame", "animation", APPEND, "animation", NULL},
    {"layer", NULL, APPEND, "layers", "tilelayer"},
    {"objectgroup", NULL, APPEND, "layers", "objectgroup"},
    {"imagelayer", NULL, APPEND, "layers", "imagelayer"},
    {"group", NULL, APPEND, "layers", "group"},
    {"data", "layer", MERGE, NULL, NULL},
    {"chunk", "data", APPEND, "chunks", NULL},
    {"object", "template", MEMBER, "object", NULL},
    {"object", "objectgroup", APPEND, "objects", NULL},
    {"ellipse", "object", FLAG, "ellipse", NULL},
    {"capsule", "object", FLAG, "capsule", NULL},
    {"point", "object", FLAG, "point", NULL},
    {"polygon", "object", POINTS, "polygon", NULL},
    {"polyline", "object", POINTS, "polyline", NULL},
    {"text", "object", MEMBER, "text", NULL},
    {"properties", NULL, MERGE, NULL, NULL},
    {"property", "properties", APPEND, "properties", NULL},
};

typedef struct open_element {
    const char *name;
    json_t *object; /* NULL while an unknown element is skipped, as the format asks. */
} open_element;

typedef struct reader {
    XML_Parser parser;
    const char *failure;
    json_t *root;
    open_element open[MAX_DEPTH];
    size_t depth;
    WK_ARRAY(char) text;
} reader;

static void stop(reader *xml, const char *failure) {
    if (!xml->failure)
        XML_StopParser(xml->parser, XML_FALSE);
    xml->failure = xml->failure ? xml->failure : failure;
}

/* These two take over `value`, and return it, or NULL if memory ran out. */
static json_t *set(reader *xml, json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0)
        return value;
    stop(xml, NO_MEMORY);
    return NULL;
}

static json_t *append(reader *xml, json_t *object, const char *key, json_t *value) {
    json_t *list = json_object_get(object, key);
    if (!json_is_array(list))
        list = set(xml, object, key, json_array());
    if (json_array_append_new(list, value) == 0)
        return value;
    stop(xml, NO_MEMORY);
    return NULL;
}

static json_t *new_object(const reader *xml) {
    return json_pack("{sI}", WK_LINE_KEY, (json_int_t)XML_GetCurrentLineNumber(xml->parser));
}

/* XML has no types, so an attribute's name decides. What is wrong for it stays a string, and is
 * rejected if it is ever read. */
static json_t *attribute_value(const char *name, const char *text) {
    const char *const *strings = WK_NAMES("name", "type", "value", "source", "image", "template",
                                          "transparentcolor", "tintcolor", "backgroundcolor");
    if (wk_find_name(strings, name) >= 0)
        return json_string(text);
    if (wk_find_name(WK_NAMES("visible", "infinite", "repeatx", "repeaty"), name) >= 0 &&
        wk_find_name(WK_NAMES("0", "1"), text) >= 0)
        return json_boolean(text[0] == '1');
    return wk_parse_scalar(text, strlen(text));
}

/* An image's attributes move to its owner, under other names. */
static const char *image_key(const char *attribute) {
    if (strcmp(attribute, "source") == 0)
        return "image";
    return strcmp(attribute, "trans") == 0 ? "transparentcolor" : NULL;
}

static void copy_attributes(reader *xml, json_t *object, const char *element,
                            const char **attributes) {
    for (; attributes[0]; attributes += 2) {
        const char *key = strcmp(element, "image") == 0 ? image_key(attributes[0]) : attributes[0];
        if (key)
            set(xml, object, key, attribute_value(key, attributes[1]));
    }
}

static const char *find_attribute(const char **attributes, const char *name, const char *fallback) {
    for (; attributes[0]; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return fallback;
}

/* `text` is "x,y x,y ...". */
static void add_points(reader *xml, json_t *object, const char *key, const char *text) {
    set(xml, object, key, json_array());
    for (text += strspn(text, " "); *text && !xml->failure; text += strspn(text, " ")) {
        json_t *point = append(xml, object, key, json_object());
        size_t length = strcspn(text, ", ");
        set(xml, point, "x", wk_parse_scalar(text, length));
        text += length + (text[length] == ',');
        length = strcspn(text, " ");
        set(xml, point, "y", wk_parse_scalar(text, length));
        text += length;
    }
}

/* Returns the object that takes the element's attributes and children, if any does. */
static json_t *join(reader *xml, const rule *match, json_t *parent, const char **attributes) {
    switch (match->how) {
    case APPEND:
        return append(xml, parent, match->key, new_object(xml));
    case MEMBER:
        return set(xml, parent, match->key, new_object(xml));
    case MERGE:
        return parent;
    case FLAG:
        set(xml, parent, match->key, json_true());
        break;
    case POINTS:
        add_points(xml, parent, match->key, find_attribute(attributes, "points", ""));
        break;
    case CELL: {
        const char *gid = find_attribute(attributes, "gid", "0");
        append(xml, parent, match->key, wk_parse_scalar(gid, strlen(gid)));
        break;
    }
    }
    return NULL;
}

static const rule *find_rule(const char *element, const char *parent) {
    for (size_t i = 0; i < WK_COUNT(rules); i++)
        if (strcmp(rules[i].element, element) == 0 &&
            (!rules[i].parent || strcmp(rules[i].parent, parent) == 0))
            return &rules[i];
    return NULL;
}

static void XMLCALL start_element(void *user, const char *name, const char **attributes) {
    reader *xml = user;
    if (xml->depth == MAX_DEPTH)
        stop(xml, "elements are nested too deeply");
    if (xml->failure)
        return;

    open_element element = {0};
    const char *type = NULL;
    if (xml->depth == 0) {
        xml->root = new_object(xml);
        set(xml, xml->root, "type", json_string(name));
        const char *const *roots = WK_NAMES("map", "tileset", "template");
        int kind = wk_find_name(roots, name);
        if (kind >= 0)
            element = (open_element){roots[kind], xml->root};
    } else if (xml->open[xml->depth - 1].object) {
        open_element parent = xml->open[xml->depth - 1];
        const rule *match = find_rule(name, parent.name);
        if (match) {
            element = (open_element){match->element, join(xml, match, parent.object, attributes)};
            type = match->type;
        }
    }
    if (element.object)
        copy_attributes(xml, element.object, name, attributes);
    if (type)
        set(xml, element.object, "type", json_string(type));
    xml->open[xml->depth++] = element;
    xml->text.count = 0;
}

static void XMLCALL add_text(void *user, const char *text, int length) {
    reader *xml = user;
    if (length > 0 && WK_RESERVE(NULL, &xml->text, (size_t)length)) {
        memcpy(xml->text.items + xml->text.count, text, (size_t)length);
        xml->text.count += (size_t)length;
    } else if (length > 0) {
        stop(xml, NO_MEMORY);
    }
}

static void XMLCALL end_element(void *user, const char *name) {
    reader *xml = user;
    if (xml->failure)
        return;
    json_t *object = xml->open[--xml->depth].object;
    if (object && xml->text.count > 0 && wk_find_name(WK_NAMES("data", "chunk"), name) >= 0 &&
        !json_object_get(object, "data"))
        set(xml, object, "data", json_stringn_nocheck(xml->text.items, xml->text.count));
}

/* Tiled writes none, and a few nested ones can expand to gigabytes. */
static void XMLCALL refuse_entities(void *user, const char *name, const char *system_id,
                                    const char *public_id, int has_internal_subset) {
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_internal_subset)
        stop(user, "a DOCTYPE that declares entities is not supported");
}

json_t *wk_parse_tiled_xml(const char *path, wk_bytes file, wick_error *err) {
    reader xml = {.parser = XML_ParserCreate(NULL)};
    if (!xml.parser) {
        wk_out_of_memory(err);
        return NULL;
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, refuse_entities);
    if (XML_Parse(xml.parser, (const char *)file.data, (int)file.size, XML_TRUE) != XML_STATUS_OK) {
        wk_explain_xml(xml.parser, path, xml.failure, err);
        json_decref(xml.root);
        xml.root = NULL;
    }
    XML_ParserFree(xml.parser);
    free(xml.text.items);
    return xml.root;
}
