/* What a view shows, and replacing that only once the next thing is known to work. */
#ifndef WEB_SHOW_H
#define WEB_SHOW_H

#include "viewer.h"

/* Makes its GPU objects in the viewer's context, or destroys them. */
wick_status show_upload(web_show *show);
void show_unload(web_show *show);

/* Tells a board's editor the viewer's size. */
wick_status show_resize(const web_show *show);

#endif
