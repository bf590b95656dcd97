/* Drawing frames. */
#ifndef WEB_PICTURE_H
#define WEB_PICTURE_H

#include "viewer.h"

/* The scene as it is shown, but for the user's steering: a pack's, or else one that stands in for
 * the sketch or the shader. It borrows all of its arrays. */
wick_scene picture_scene(void);

/* Whether another frame would change the picture. */
bool picture_is_wanted(void);

#endif
