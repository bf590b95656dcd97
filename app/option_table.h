/* Every option: what it takes, and where that goes. */
#ifndef APP_OPTION_TABLE_H
#define APP_OPTION_TABLE_H

#include "options.h"

enum {
    DRAWING_COMMANDS = COMMAND_RENDER | COMMAND_VIEW | COMMAND_BENCH,
    SCENE_COMMANDS = DRAWING_COMMANDS | COMMAND_EXPORT,
    ONLY_2D = 0x100,
    ONLY_3D = 0x200,
    SCENE_2D = SCENE_COMMANDS | ONLY_2D,
    SCENE_3D = SCENE_COMMANDS | ONLY_3D
};

typedef struct option_spec {
    const char *name;
    const char *value; /* Its name in the help. NULL for a switch. */
    int uses;          /* The commands that take it, and any limit to the kind of scene. */
    bool (*set)(app_options *options, const char *text);
    const char *purpose, *expected;
} option_spec;

/* Ended by one with no name. */
extern const option_spec SPECS[];

#endif
