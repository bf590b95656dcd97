/* Completions for bash, zsh and fish. */
#include <stdio.h>
#include <string.h>

#include "help.h"
#include "manual/manual.h"

static bool takes(const command_spec *command, const option_spec *spec) {
    return (spec->uses & (int)command->id) != 0;
}

static bool is_output(const option_spec *spec) {
    return strcmp(spec->name, "--output") == 0;
}

static void print_choices(const option_spec *spec) {
    for (size_t i = 0; spec->choices && spec->choices[i]; i++)
        printf("%s%s", i > 0 ? " " : "", spec->choices[i]);
}

/* For within double quotes, in zsh and fish alike. */
static void print_quoted(const char *text) {
    for (; *text; text++) {
        if (strchr("\"$\\", *text))
            putchar('\\');
        putchar(*text);
    }
}

void print_bash_completions(void) {
    puts("_wick() {\n"
         "    local word=$2 previous=$3 words=\n"
         "    # Bash splits --quality=low into three words.\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case $previous in");
    for (const option_spec *spec = SPECS; spec->name; spec++) {
        if (!spec->value || spec->uses & NAMES_FILE)
            continue;
        printf("    %s) words=\" ", spec->name);
        print_choices(spec);
        puts("\" ;;");
    }
    printf("    esac\n"
           "    if ((COMP_CWORD == 1)); then\n"
           "        words=\"--help --version");
    for (const command_spec *command = COMMANDS; command->name; command++)
        printf(" %s", command->name);
    puts("\"\n"
         "    elif [[ -z $words && $word == -* ]]; then\n"
         "        case ${COMP_WORDS[1]} in");
    for (const command_spec *command = COMMANDS; command->name; command++) {
        printf("        %s) words=\"--help", command->name);
        for (const option_spec *spec = SPECS; spec->name; spec++)
            if (takes(command, spec))
                printf(" %s", spec->name);
        puts("\" ;;");
    }
    puts("        esac\n"
         "    fi\n"
         "    [[ -z $words ]] && compopt -o default\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -F _wick wick");
}

/* Any option may be given again, and some are meant to be. */
static void print_zsh_option(const option_spec *spec, const char *name) {
    printf(" \\\n        \"*%s[", name);
    print_quoted(spec->purpose);
    putchar(']');
    if (spec->value)
        printf(":%s:", spec->name + strlen("--"));
    if (spec->choices) {
        putchar('(');
        print_choices(spec);
        putchar(')');
    } else if (spec->value) {
        fputs(spec->uses & NAMES_FILE ? "_files" : " ", stdout);
    }
    putchar('"');
}

void print_zsh_completions(void) {
    puts("#compdef wick\n"
         "if ((CURRENT == 2)); then\n"
         "    local -a entries=(");
    for (const command_spec *command = COMMANDS; command->name; command++) {
        printf("        \"%s:", command->name);
        print_quoted(command->purpose);
        puts("\"");
    }
    puts("        --help --version\n"
         "    )\n"
         "    _describe command entries\n"
         "    return\n"
         "fi\n"
         "shift words\n"
         "((CURRENT--))\n"
         "case $words[1] in");
    for (const command_spec *command = COMMANDS; command->name; command++) {
        printf("%s)\n    _arguments -S --help '*:file:_files'", command->name);
        for (const option_spec *spec = SPECS; spec->name; spec++) {
            if (!takes(command, spec))
                continue;
            char name[64];
            snprintf(name, sizeof name, "%s%s", spec->name, spec->value ? "=" : "");
            print_zsh_option(spec, name);
            if (is_output(spec))
                print_zsh_option(spec, "-o");
        }
        puts("\n    ;;");
    }
    puts("esac");
}

static void print_fish_option(const option_spec *spec) {
    printf("complete -c wick -n \"__fish_seen_subcommand_from");
    for (const command_spec *command = COMMANDS; command->name; command++)
        if (takes(command, spec))
            printf(" %s", command->name);
    printf("\" -l %s%s", spec->name + strlen("--"), is_output(spec) ? " -s o" : "");
    if (spec->value)
        fputs(spec->uses & NAMES_FILE ? " -r" : " -x", stdout);
    if (spec->choices) {
        fputs(" -a \"", stdout);
        print_choices(spec);
        putchar('"');
    }
    fputs(" -d \"", stdout);
    print_quoted(spec->purpose);
    puts("\"");
}

void print_fish_completions(void) {
    puts("complete -c wick -l help -s h\n"
         "complete -c wick -l version");
    for (const command_spec *command = COMMANDS; command->name; command++) {
        printf("complete -c wick -n __fish_use_subcommand -f -a %s -d \"", command->name);
        print_quoted(command->purpose);
        puts("\"");
    }
    for (const option_spec *spec = SPECS; spec->name; spec++)
        print_fish_option(spec);
}
