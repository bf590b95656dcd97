/* What names mean, and how glslang gets to see them. The user's own take a prefix, so that none
 * clashes with ours, or with the keywords and functions that Vulkan's GLSL has and WebGL's lacks.
 */
#ifndef WK_IO_GLSL_NAMES_H
#define WK_IO_GLSL_NAMES_H

#include "io/glsl/unit.h"

/* Marks the keywords, and what the site declares. */
void wk_glsl_learn_names(wk_glsl_unit *unit);

/* mainImage or mainCubemap, or NULL if memory runs out. */
wk_glsl_word *wk_glsl_entry(wk_glsl_unit *unit);

/* What goes before a name that is not being called. */
const char *wk_glsl_prefix(const wk_glsl_word *word);
/* What goes before the token at `index`. */
const char *wk_glsl_prefix_at(const wk_glsl_tokens *tokens, size_t index);

/* Takes the prefixes out of a message. */
void wk_glsl_restore_names(char *message);

#endif
