/* What --help, the manual page and the shells' completions say, besides the table of options. */
#ifndef APP_HELP_H
#define APP_HELP_H

#include "option_table.h"

typedef struct command_spec {
    const char *name;
    command_id id;
    const char *arguments, *purpose;
} command_spec;

typedef struct option_group {
    const char *heading;
    int kind; /* ONLY_2D, ONLY_3D or neither. */
} option_group;

/* Each is ended by one with no name or heading. */
extern const command_spec COMMANDS[];
extern const option_group OPTION_GROUPS[];

extern const char HELP_SUMMARY[];
extern const char HELP_INPUTS[];
extern const char HELP_KEYS[];

bool is_in_group(const option_spec *spec, const option_group *group);

void print_help(void);

#endif
