/* What a layer's name says about it, and what a scene file says about a layer of that name. */
#ifndef WK_IO_LEVEL_NAMES_H
#define WK_IO_LEVEL_NAMES_H

#include "io/level/stage.h"

bool wk_is_named_like_backdrop(const char *name);

/* Applies the scene file's settings for `name`, which is a layer's own or its path. */
void wk_apply_override(wk_stage *stage, const char *name, wk_lighting *lighting, bool *is_visible);

/* Rejects settings for a name that no layer turned out to have. */
void wk_check_overrides(const wk_stage *stage);

#endif
