#define XML_DTD /* For the limit on entities. */

#include "io/svg/tree.h"

#include "io/file.h"
#include "io/text.h"
#include "io/xml_error.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WORK 8e9

/* How far entities, default attributes and styles may swell the file. */
#define BASE_BYTES (8 << 20)
#define MAX_SWELLING 10

typedef struct reader {
    wk_svg *svg;
    XML_Parser parser;
    json_t *open[WK_SVG_MAX_DEPTH];
    size_t depth, element_count;
} reader;

const char *wk_svg_get(const json_t *element, const char *attribute) {
    const char *value = json_string_value(json_object_get(element, attribute));
    return value ? value : "";
}

void wk_svg_set(wk_svg *svg, json_t *element, const char *attribute, const char *value) {
    size_t size = strlen(attribute) + strlen(value) + strlen(" =''");
    if (size > svg->bytes_left) {
        wk_reject(wk_svg_place(svg, element),
                  "entities, defaults and styles make the drawing over %d times its size",
                  MAX_SWELLING);
        return;
    }
    svg->bytes_left -= size;
    int failed = json_object_set_new_nocheck(element, attribute, json_string_nocheck(value));
    wk_check_memory(svg->document.loader, !failed);
}

bool wk_svg_has(const json_t *element, const char *attribute, const char *value) {
    return strcmp(wk_svg_get(element, attribute), value) == 0;
}

json_t *wk_svg_follow(const wk_svg *svg, const char *reference) {
    if (wk_starts_with(reference, "url("))
        reference += strlen("url(");
    reference += strspn(reference, WK_SVG_BLANKS "\"'");
    if (*reference++ != '#')
        return NULL;
    return json_object_getn(svg->ids, reference, strcspn(reference, "\"')"));
}

bool wk_svg_spend(wk_svg *svg, json_t *element, double work) {
    svg->work += work;
    if (!(svg->work <= MAX_WORK))
        wk_reject(wk_svg_place(svg, element),
                  "the drawing is too complex; simplify it, or export it as a PNG");
    return wk_svg_ok(svg);
}

void wk_svg_leave_out(wk_svg *svg, const char *what) {
    wk_text warning = {0};
    wk_append(&warning, "cannot draw %s", what);
    wk_warn(svg->document.loader, svg->document.path, warning.chars);
}

static const char *without_prefix(const char *name, const char *prefix) {
    return wk_starts_with(name, prefix) ? name + strlen(prefix) : name;
}

static void copy_attributes(wk_svg *svg, json_t *element, const char **attributes) {
    for (; attributes[0]; attributes += 2) {
        const char *name = wk_ends_with(attributes[0], ":href") ? "href" : attributes[0];
        wk_svg_set(svg, element, name, attributes[1] + strspn(attributes[1], WK_SVG_BLANKS));
    }
    const char *id = wk_svg_get(element, "id");
    if (*id && !json_object_get(svg->ids, id))
        wk_check_memory(svg->document.loader, json_object_set(svg->ids, id, element) == 0);
}

static bool adopt(json_t *parent, json_t *child) {
    if (!json_object_get(parent, WK_SVG_CHILDREN))
        json_object_set_new(parent, WK_SVG_CHILDREN, json_array());
    return json_array_append_new(json_object_get(parent, WK_SVG_CHILDREN), child) == 0;
}

static void XMLCALL start_element(void *user, const char *name, const char **attributes) {
    reader *xml = user;
    wk_svg *svg = xml->svg;
    json_t *element = json_pack("{sssI}", WK_SVG_NAME, without_prefix(name, "svg:"), WK_LINE_KEY,
                                (json_int_t)XML_GetCurrentLineNumber(xml->parser));
    if (xml->depth == 0)
        svg->document.root = element;
    bool is_kept = element && (xml->depth == 0 || adopt(xml->open[xml->depth - 1], element));
    if (wk_check_memory(svg->document.loader, is_kept)) {
        copy_attributes(svg, element, attributes);
        xml->open[xml->depth++] = element;
    }
    wk_node place = wk_svg_place(svg, element);
    if (xml->depth == 1 && !wk_svg_has(element, WK_SVG_NAME, "svg"))
        wk_reject(place, "not an SVG drawing: it starts with <%s>", name);
    if (xml->depth == WK_SVG_MAX_DEPTH)
        wk_reject(place, "elements are nested %d deep, which is past the limit", WK_SVG_MAX_DEPTH);
    if (++xml->element_count > WK_SVG_MAX_ELEMENTS)
        wk_reject(place, "the drawing passes the limit of %d elements", WK_SVG_MAX_ELEMENTS);
    if (!wk_svg_ok(svg))
        XML_StopParser(xml->parser, XML_FALSE);
}

static void XMLCALL end_element(void *user, const char *name) {
    (void)name;
    reader *xml = user;
    xml->depth -= xml->depth > 0;
}

static void XMLCALL add_text(void *user, const char *text, int length) {
    reader *xml = user;
    wk_svg *svg = xml->svg;
    if (xml->depth == 0 || !wk_svg_has(xml->open[xml->depth - 1], WK_SVG_NAME, "style") ||
        !wk_check_memory(svg->document.loader,
                         WK_RESERVE(NULL, &svg->style_sheet, (size_t)length + 1)))
        return;
    memcpy(svg->style_sheet.items + svg->style_sheet.count, text, (size_t)length);
    svg->style_sheet.count += (size_t)length;
    svg->style_sheet.items[svg->style_sheet.count] = '\0';
}

/* Illustrator declares entities. Expat limits how far they expand, and reads no external ones. */
static void parse(wk_svg *svg, wk_bytes file) {
    wk_loader *loader = svg->document.loader;
    if (file.size >= 2 && memcmp(file.data, "\x1f\x8b", 2) == 0) {
        wk_fail(&loader->error, WICK_BAD_FILE, "%s: the file is compressed; save it as plain SVG",
                svg->document.path);
        return;
    }
    reader xml = {.svg = svg, .parser = XML_ParserCreate(NULL)};
    if (!wk_check_memory(loader, xml.parser != NULL))
        return;
    svg->bytes_left = BASE_BYTES + MAX_SWELLING * file.size;
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(xml.parser, MAX_SWELLING);
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    if (!XML_Parse(xml.parser, (const char *)file.data, (int)file.size, XML_TRUE) && wk_ok(loader))
        wk_explain_xml(xml.parser, svg->document.path, NULL, &loader->error);
    XML_ParserFree(xml.parser);
}

bool wk_svg_parse(wk_svg *svg, wk_loader *loader, const char *path) {
    *svg = (wk_svg){.document = {.loader = loader, .path = wk_format("%s", path), .is_xml = true},
                    .ids = json_object()};
    wk_bytes file;
    if (!wk_check_memory(loader, svg->document.path && svg->ids) ||
        wk_read_file(path, WICK_MAX_SCENE_TEXT - loader->text_size, &file, &loader->error))
        return false;
    loader->text_size += file.size;
    parse(svg, file);
    free(file.data);
    wk_note_file(loader, path);
    return wk_ok(loader);
}

void wk_svg_release(wk_svg *svg) {
    json_decref(svg->ids);
    json_decref(svg->document.root);
    free(svg->document.path);
    free(svg->style_sheet.items);
}
