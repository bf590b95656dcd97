/* Every public function, in a table that list_calls.py makes from the headers. */
#ifndef WICK_TESTS_CONVENTIONS_CALLS_H
#define WICK_TESTS_CONVENTIONS_CALLS_H

#include <wick/wick.h>

/* Every other argument is zero or NULL. */
typedef struct arguments {
    wick_context *ctx;
    wick_board *board;
    wick_editor *editor;
    uint64_t id; /* Of any kind. */
    void *out;   /* The address of a pointer to any new object. */
    wick_error *err;
} arguments;

typedef struct public_call {
    const char *name;
    /* Gives a status, an id or a truth value as it is, and 0 for any other result. */
    uint64_t (*call)(const arguments *with);
    bool returns_status, takes_context, takes_error, ends_in_error, takes_id, makes_object;
    bool takes_pointer; /* Other than those of `arguments`. */
} public_call;

/* Each ends with a NULL name. */
extern const public_call CALLS[];
extern const char *const ID_TYPES[];

#endif
