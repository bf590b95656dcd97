/* Every option: what it takes, and where that goes. */
#ifndef APP_OPTION_TABLE_H
#define APP_OPTION_TABLE_H

#include "options.h"

enum {
    DRAWING_COMMANDS = COMMAND_RENDER | COMMAND_VIEW | COMMAND_BENCH,
    SCENE_COMMANDS = DRAWING_COMMANDS | COMMAND_EXPORT,
    ONLY_2D = 0x100,
    ONLY_3D = 0x200,
    NAMES_FILE = 0x400,
    SCENE_2D = SCENE_COMMANDS | ONLY_2D,
    SCENE_3D = SCENE_COMMANDS | ONLY_3D
};

typedef struct option_spec {
    const char *name;
    const char *value; /* Its name in the help. NULL for a switch. */
    int uses; /* The commands that take it, any limit to the kind of scene, and NAMES_FILE. */
    bool (*set)(app_options *options, const char *text);
    const char *purpose, *expected;
    const char *const *choices; /* If its value is one of a few words. */
} option_spec;

/* Ended by one with no name. */
extern const option_spec SPECS[];

#endif
