/* What can be seen of a model from each side of its bounds, from six small depth pictures. */
#ifndef WK_IO_SCENE3D_SURVEY_H
#define WK_IO_SCENE3D_SURVEY_H

#include "io/loader.h"

#include <wick/model.h>

typedef enum wk_side {
    WK_RIGHT, /* +x, and then each axis in turn, so side / 2 is the axis. */
    WK_LEFT,
    WK_TOP,
    WK_BOTTOM,
    WK_FRONT,
    WK_BACK,
    WK_SIDE_COUNT
} wk_side;

typedef struct wk_sight {
    float coverage; /* The share of the side in which something shows. */
    float depth;    /* How far in that lies on average, from 0 to 1. */
} wk_sight;

typedef struct wk_survey {
    wk_sight sights[WK_SIDE_COUNT];
    float hidden;         /* The share of its triangles that show from no side. */
    wick_bounds contents; /* Around those. */
    wick_vec3 *outline;   /* Its outermost vertices, to within a cell. The caller frees them. */
    size_t outline_count;
} wk_survey;

/* All zeros for a model that is too large to survey quickly. */
wk_survey wk_survey_model(wk_loader *loader, const wick_model *model);

#endif
