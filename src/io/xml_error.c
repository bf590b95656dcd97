#include "io/xml_error.h"

#include <string.h>

void wk_explain_xml(XML_Parser parser, const char *path, const char *cause, wick_error *err) {
    if (!cause)
        cause = XML_ErrorString(XML_GetErrorCode(parser));
    if (strcmp(cause, XML_ErrorString(XML_ERROR_NO_MEMORY)) == 0)
        wk_out_of_memory(err);
    else
        wk_fail(err, WICK_BAD_FILE, "%s:%llu: invalid XML: %s", path,
                (unsigned long long)XML_GetCurrentLineNumber(parser), cause);
}
