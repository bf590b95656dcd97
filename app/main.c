/* The wick command. docs/command.md is its manual. */
#include <SDL3/SDL_main.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "trial.h"

static const struct {
    const char *name;
    command_id id;
    exit_status (*run)(const app_options *options);
} COMMANDS[] = {
    {"render", COMMAND_RENDER, run_render}, {"view", COMMAND_VIEW, run_view},
    {"paint", COMMAND_PAINT, run_paint},    {"bench", COMMAND_BENCH, run_bench},
    {"export", COMMAND_EXPORT, run_export}, {"info", COMMAND_INFO, run_info},
};

static void print_help(void) {
    puts("Wick lights 2D scenes, images, Tiled or LDtk levels, glTF models and 3D scenes,\n"
         "plays Shadertoy and WGSL shaders, and has a drawing board whose ink can shine.\n"
         "\n"
         "Usage:\n"
         "  wick render INPUT -o OUT [options]   write .png, .exr, 'f%04d.png', .mp4 or .gif\n"
         "  wick view INPUT [options]            open a window; reloads when a file changes\n"
         "  wick paint [BOARD]                   draw on a .wickboard, or a copy of an "
         ".excalidraw;\n"
         "                                       takes --size, --quality and --adapter; ? shows "
         "its keys\n"
         "  wick bench INPUT [options] [--json]  time frames\n"
         "  wick export INPUT -o DIR [options]   write a static web page; takes the options that\n"
         "                                       choose a scene and its look\n"
         "  wick info                            list adapters and limits\n"
         "  wick --help, wick --version");
    options_print_help();
    puts("\n"
         "In the window of 'wick view':\n"
         "  wheel   zoom                     T, Q    next tone map, next quality\n"
         "  R       reset the camera         +, -    exposure\n"
         "  Space   pause                    Escape  close\n"
         "  , .     step back, step          Backspace  rewind\n"
         "  F5 to F8  rewind, pause, step back and step, even if a shader takes the other keys\n"
         "In 2D:\n"
         "  drag    pan, or move a light     1 to 5  color, light, distance, albedo, emission\n"
         "In 3D:\n"
         "  drag    orbit; the middle button or Shift pans, and the right button looks around\n"
         "  W A S D, E, C   fly, rise, sink  1 to 5  color, light, depth, albedo, emission\n"
         "  O       rotate by itself         6, 7    normals, shadow maps\n"
         "  N, V    next clip, next camera   F, M    next shadow filter, next shading");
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
    for (size_t i = 0; i < SDL_arraysize(COMMANDS); i++) {
        if (strcmp(words[0], COMMANDS[i].name) != 0)
            continue;
        app_options options;
        bool parsed = options_parse(COMMANDS[i].id, words, &options);
        return parsed ? (is_trial ? run_trial : COMMANDS[i].run)(&options) : STATUS_BAD_USAGE;
    }
    report("unknown command '%s'; the commands are render, view, paint, bench, export and info",
           words[0]);
    return STATUS_BAD_USAGE;
}

int main(int argc, char **argv) {
#ifndef _WIN32
    /* A closed pipe or a limit on file size should be a failed write, with a message. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* A board or a socket would take the place of a closed stream, and get what is printed. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
#endif
    exit_status status = run(argc > 0 ? argv + 1 : argv);
    if (status == STATUS_DONE && !flush_stdout())
        status = STATUS_FAILED;
    return (int)status;
}
