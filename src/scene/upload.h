/* What uploading scenes and models have in common. */
#ifndef WK_SCENE_UPLOAD_H
#define WK_SCENE_UPLOAD_H

#include <wick/context.h>

/* Passes on why the context refused part of the file `name`. The device's memory is one limit that
 * loading cannot check. */
wick_status wk_report_upload(wick_context *ctx, const char *name, wick_error *err);

#endif
