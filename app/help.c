#include "help.h"

#include <stdio.h>
#include <string.h>

const command_spec COMMANDS[] = {
    {"render", COMMAND_RENDER, "INPUT -o OUT [options]",
     "write .png, .exr, 'f%04d.png', .mp4 or .gif"},
    {"view", COMMAND_VIEW, "INPUT [options]", "open a window; reloads when a file changes"},
    {"paint", COMMAND_PAINT, "[BOARD] [options]",
     "draw on a .wickboard, or a copy of an .excalidraw; ? shows its keys"},
    {"bench", COMMAND_BENCH, "INPUT [options] [--json]", "time frames"},
    {"export", COMMAND_EXPORT, "INPUT -o DIR [options]", "write a static web page"},
    {"info", COMMAND_INFO, "[options]", "list adapters and limits"},
    {0},
};

const option_group OPTION_GROUPS[] = {
    {"Options", 0}, {"For 2D scenes", ONLY_2D}, {"For 3D scenes", ONLY_3D}, {0}};

const char HELP_SUMMARY[] =
    "Wick lights 2D and 3D scenes, plays shaders, and has a drawing board whose ink can shine.";

const char HELP_INPUTS[] = "  a 2D or 3D scene     .json\n"
                           "  an image             .png .jpg .webp .aseprite\n"
                           "  a Tiled or LDtk map  .tmx .tmj .ldtk\n"
                           "  a drawing            .svg .wickboard .excalidraw .excalidrawlib\n"
                           "  a glTF model         .gltf .glb\n"
                           "  a shader             .wgsl .glsl .frag, or Shadertoy's .json\n"
                           "  an exported pack     .wickpack";

const char HELP_KEYS[] =
    "In the window of 'wick view':\n"
    "  wheel   zoom                     T, Q    next tone map, next quality\n"
    "  R       reset the camera         +, -    exposure\n"
    "  Space   pause                    Escape  close\n"
    "  , .     step back, step          Backspace  rewind\n"
    "  F5 to F8  rewind, pause, step back and step, even if a shader takes the other keys\n"
    "In 2D:\n"
    "  drag    pan, or move a light     1 to 5  color, light, distance, albedo, emission\n"
    "  L       a drawing's light\n"
    "In 3D:\n"
    "  drag    orbit; the middle button or Shift pans, and the right button looks around\n"
    "  W A S D, E, C   fly, rise, sink  1 to 5  color, light, depth, albedo, emission\n"
    "  O       rotate by itself         6 to 9  normals, shadow maps, probes, distance field\n"
    "  N, V    next clip, next camera   F, M    next shadow filter, next shading\n"
    "  G       next kind of bounced light";

bool is_in_group(const option_spec *spec, const option_group *group) {
    return (spec->uses & (ONLY_2D | ONLY_3D)) == group->kind;
}

static void print_option(const option_spec *spec) {
    int padding = 20 - (int)strlen(spec->name);
    if (spec->value)
        printf("  %s %-*s%s: %s\n", spec->name, padding, spec->value, spec->purpose,
               spec->expected);
    else
        printf("  %s %*s%s\n", spec->name, padding, "", spec->purpose);
}

void print_help(void) {
    printf("%s\n\nUsage:\n", HELP_SUMMARY);
    for (const command_spec *command = COMMANDS; command->name; command++)
        printf("  wick %s %-*s%s\n", command->name, 31 - (int)strlen(command->name),
               command->arguments, command->purpose);
    puts("  wick --help, wick --version");
    printf("\nINPUT is:\n%s\n", HELP_INPUTS);
    for (const option_group *group = OPTION_GROUPS; group->heading; group++) {
        printf("\n%s:\n", group->heading);
        for (const option_spec *spec = SPECS; spec->name; spec++)
            if (is_in_group(spec, group))
                print_option(spec);
    }
    printf("\n%s\n", HELP_KEYS);
}
