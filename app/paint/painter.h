/* What the window of 'wick paint' holds. */
#ifndef APP_PAINT_PAINTER_H
#define APP_PAINT_PAINTER_H

#include "paint/devices.h"
#include "paint/document.h"
#include "paint/overlay.h"
#include "view/window.h"

typedef struct painter {
    app_stage stage; /* It has no scene. */
    view_window window;
    paint_devices devices;
    paint_overlay overlay;

    paint_document document;
    wick_editor *editor;
    wick_sheet sheet;

    uint64_t warned_ms; /* When closing was last refused because of a failed save, or 0. */
    bool is_closing;
} painter;

/* Shows and reports a failure, which does not end the program, and tells whether all was well. */
bool painter_check(painter *paint, wick_status status, const wick_error *err);

bool painter_edit(painter *paint, wick_edit edit);

/* Makes the editor and the sheet for the document, and frees them. */
bool painter_attach(painter *paint);
void painter_detach(painter *paint);

/* After a failure: if that was the loss of the device, goes on with another. */
bool painter_recover(painter *paint);

/* Writes what is new, unless a gesture is under way. */
void painter_save(painter *paint);

/* Ends any gesture, and tells whether the board and its view are all in the file. */
bool painter_save_all(painter *paint);

#endif
