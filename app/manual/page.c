/* The manual page, in roff. */
#include <stdio.h>

#include "help.h"
#include "manual/manual.h"

/* Unescaped, roff would set hyphens and quotes that cannot be pasted into a shell. */
static void print_text(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    for (; *text; text++) {
        if (*text == '-')
            fputs("\\-", stdout);
        else if (*text == '\'')
            fputs("\\(aq", stdout);
        else
            putchar(*text);
    }
    fputs(after, stdout);
}

static void print_option(const option_spec *spec) {
    print_text(".TP\n\\fB", spec->name, "\\fR");
    if (spec->value)
        print_text(" \\fI", spec->value, "\\fR");
    print_text("\n", spec->purpose, "");
    if (spec->value)
        print_text(": ", spec->expected, "");
    const char *separator = "\n.br\nWith ";
    for (const command_spec *command = COMMANDS; command->name; command++) {
        if (spec->uses & (int)command->id) {
            printf("%s\\fB%s\\fR", separator, command->name);
            separator = ", ";
        }
    }
    puts(".");
}

void print_manual_page(void) {
    printf(".TH WICK 1 \"\" \"Wick %s\"\n.nh\n.ad l\n", wick_version());
    print_text(".SH NAME\n", "wick - real-time global illumination on WebGPU", "\n");
    puts(".SH SYNOPSIS");
    for (const command_spec *command = COMMANDS; command->name; command++) {
        print_text(".TP\n\\fBwick ", command->name, "\\fR");
        print_text(" ", command->arguments, "\n");
        print_text("", command->purpose, "\n");
    }
    print_text(".PP\n\\fB", "wick --help, wick --version", "\\fR\n");
    print_text(".SH DESCRIPTION\n", HELP_SUMMARY, "\n");
    print_text(".SH INPUTS\n.nf\n", HELP_INPUTS, "\n.fi\n");
    puts(".SH OPTIONS");
    for (const option_group *group = OPTION_GROUPS; group->heading; group++) {
        if (group->kind)
            print_text(".SS ", group->heading, "\n");
        for (const option_spec *spec = SPECS; spec->name; spec++)
            if (is_in_group(spec, group))
                print_option(spec);
    }
    print_text(".SH KEYS\n.nf\n", HELP_KEYS, "\n.fi\n");
    print_text(".SH EXIT STATUS\n",
               "0 for success, 1 for bad input or a failure, and 2 for bad usage.\n"
               "A failure leaves an existing OUT as it was.",
               "\n");
    print_text(".SH EXAMPLES\n.nf\n",
               "wick render level.tmx -o level.png\n"
               "wick render model.glb -o turn.mp4 --duration 4 --size 1280x720\n"
               "wick view shader.wgsl",
               "\n.fi\n");
    puts(".SH SEE ALSO\nThe whole manual is installed in\n.IR share/doc/wick/docs .");
}
