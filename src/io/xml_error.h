/* Why Expat stopped. */
#ifndef WK_IO_XML_ERROR_H
#define WK_IO_XML_ERROR_H

#include "base/error.h"

#include <expat.h>

/* `cause` is a handler's own reason for stopping it, or NULL. */
void wk_explain_xml(XML_Parser parser, const char *path, const char *cause, wick_error *err);

#endif
