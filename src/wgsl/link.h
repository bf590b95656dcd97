/* Joins WGSL modules that import from each other, in WESL's syntax, into one shader. */
#ifndef WK_WGSL_LINK_H
#define WK_WGSL_LINK_H

#include <wick/context.h>

/* The module at "light2d/trace.wgsl" is imported as package::light2d::trace. */
typedef struct wk_wgsl_module {
    const char *path;
    const char *text;
} wk_wgsl_module;

typedef struct wk_wgsl_request {
    const wk_wgsl_module *modules; /* Ends with a null path. */
    const char *root;              /* The path of the module that holds the entry points. */
    const char *features;          /* The names that are true in @if, between spaces; or NULL. */
    const struct wk_code *code;    /* Users' modules, or NULL. */
} wk_wgsl_request;

/* Every .wgsl file under src/, embedded by the build. */
extern const wk_wgsl_module wk_wgsl_builtin_modules[];

typedef struct wk_wgsl_shader wk_wgsl_shader;

/* Keeps the root's declarations, under their own names, and whatever they use. */
wick_status wk_wgsl_link(const wick_allocator *allocator, const wk_wgsl_request *request,
                         wk_wgsl_shader **out, wick_error *err);
void wk_wgsl_free(const wick_allocator *allocator, wk_wgsl_shader *shader);

/* It then has to be freed once more. Accepts NULL. */
void wk_wgsl_share(wk_wgsl_shader *shader);

const char *wk_wgsl_text(const wk_wgsl_shader *shader);

/* Turns a compiler's message about the linked text into an error that names the original file and
 * line. */
wick_status wk_wgsl_explain(const wk_wgsl_shader *shader, const char *message, wick_error *err);

/* The same for a pipeline, whose faults lie at a variable or else at its entry point. */
wick_status wk_wgsl_explain_pipeline(const wk_wgsl_shader *shader, const char *entry,
                                     const char *message, wick_error *err);

/* The same for a message with no line. */
wick_status wk_wgsl_explain_unplaced(const char *name, const char *message, wick_error *err);

#endif
