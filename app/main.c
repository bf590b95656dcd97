/* The wick command. docs/command.md is its manual. */
#include <SDL3/SDL_main.h>
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "help.h"
#include "platform.h"
#include "trial.h"

static exit_status run_command(command_id command, const app_options *options) {
    switch (command) {
    case COMMAND_RENDER:
        return run_render(options);
    case COMMAND_VIEW:
        return run_view(options);
    case COMMAND_PAINT:
        return run_paint(options);
    case COMMAND_BENCH:
        return run_bench(options);
    case COMMAND_EXPORT:
        return run_export(options);
    case COMMAND_INFO:
        return run_info(options);
    }
    return STATUS_BAD_USAGE;
}

static bool asks_for(char **words, const char *option) {
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, option) == 0)
            return true;
    return false;
}

static exit_status run(char **words) {
    bool is_trial = words[0] && strcmp(words[0], TRIAL_WORD) == 0;
    words += is_trial;
    if (!words[0]) {
        report("name a command: render, view, paint, bench, export or info; see 'wick --help'");
        return STATUS_BAD_USAGE;
    }
    if (asks_for(words, "--help") || asks_for(words, "-h") || strcmp(words[0], "help") == 0) {
        print_help();
        return STATUS_DONE;
    }
    if (asks_for(words, "--version")) {
        printf("wick %s\n", wick_version());
        return STATUS_DONE;
    }
    for (size_t i = 0; COMMANDS[i].name; i++) {
        if (strcmp(words[0], COMMANDS[i].name) != 0)
            continue;
        app_options options;
        if (!options_parse(COMMANDS[i].id, words, &options))
            return STATUS_BAD_USAGE;
        return is_trial ? run_trial(&options) : run_command(COMMANDS[i].id, &options);
    }
    report("unknown command '%s'; the commands are render, view, paint, bench, export and info",
           words[0]);
    return STATUS_BAD_USAGE;
}

int main(int argc, char **argv) {
    platform_let_writes_fail();
    platform_fill_closed_streams();
    exit_status status = run(argc > 0 ? argv + 1 : argv);
    if (status == STATUS_DONE && !flush_stdout())
        status = STATUS_FAILED;
    return (int)status;
}
