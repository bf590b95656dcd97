/* wick info */
#include <stdio.h>

#include "commands.h"
#include "stage.h"

static void print_adapter(const wick_adapter_info *adapter) {
    printf("  %s: %s, %s, driver %s\n", adapter->name, adapter->kind, adapter->backend,
           adapter->driver);
}

static void print_adapters(void) {
    wick_adapter_info adapters[64];
    int saved = mute_drivers();
    size_t count = wick_list_adapters(adapters, SDL_arraysize(adapters));
    unmute_drivers(saved);

    printf("\nAdapters:\n%s", count == 0 ? "  none\n" : "");
    for (size_t i = 0; i < count && i < SDL_arraysize(adapters); i++)
        print_adapter(&adapters[i]);
}

static void print_limit(const char *name, double value, const char *unit) {
    printf(value < 1e11 ? "  %-12s %.0f %s\n" : "  %-12s %g %s\n", name, value, unit);
}

static void print_device(const wick_device_info *device) {
    puts("\nIn use:");
    print_adapter(&device->adapter_info);
    puts("\nThe device's limits:");
    print_limit("texture", device->max_texture_size, "pixels on a side");
    print_limit("buffer", (double)device->max_buffer_bytes, "bytes");
    printf("  %-12s %s\n", "timestamps", device->has_timestamps ? "yes" : "no");
}

static void print_own_limits(void) {
    puts("\nWick's limits:");
    print_limit("canvas", WICK_MAX_CANVAS_SIZE, "pixels on a side");
    print_limit("shapes", WICK_MAX_SHAPES, "in view");
    print_limit("polygon", WICK_MAX_POLYGON_POINTS, "points");
    print_limit("coordinate", WICK_MAX_COORDINATE, "world units");
    print_limit("emission", WICK_MAX_EMISSION, "in a channel");
    print_limit("image", WICK_MAX_IMAGE_SIZE, "pixels on a side");
    print_limit("image file", WICK_MAX_IMAGE_FILE, "bytes");
    print_limit("all images", WICK_MAX_SCENE_PIXELS, "pixels in a scene");
    print_limit("text", WICK_MAX_SCENE_TEXT, "bytes of JSON and XML in a scene");
    print_limit("map", WICK_MAX_MAP_CELLS, "cells in visible tile layers");
    print_limit("model file", WICK_MAX_MODEL_FILE, "bytes");
    print_limit("model text", WICK_MAX_MODEL_TEXT, "bytes of JSON");
    print_limit("model data", WICK_MAX_MODEL_BYTES, "bytes, unpacked");
    print_limit("model images", WICK_MAX_MODEL_PIXELS, "pixels");
    print_limit("nodes", WICK_MAX_MODEL_NODES, "in a model");
    print_limit("triangles", WICK_MAX_MODEL_TRIANGLES, "in a model");
    print_limit("mesh", WICK_MAX_VERTICES, "vertices");
    print_limit("instances", WICK_MAX_INSTANCES, "of meshes in a frame");
    print_limit("textures", WICK_MAX_TEXTURES, "on 3D surfaces");
    print_limit("UV sets", WICK_MAX_UV_SETS, "in a mesh");
    print_limit("joints", WICK_MAX_INFLUENCES, "that move one vertex");
    print_limit("morphs", WICK_MAX_MORPH_TARGETS, "targets in a mesh");
    print_limit("extent", WICK_MAX_EXTENT, "units of 3D position");
    print_limit("intensity", WICK_MAX_INTENSITY, "of a 3D light");
}

exit_status run_info(const app_options *options) {
    printf("wick %s\n", wick_version());
    print_adapters();

    wick_context *ctx = NULL;
    wick_error err;
    if (open_context(options, &ctx, &err)) {
        fflush(stdout);
        report("%s", err.message);
        return STATUS_FAILED;
    }
    wick_device_info device = wick_device_describe(ctx);
    print_device(&device);
    print_own_limits();
    wick_destroy(ctx);
    return STATUS_DONE;
}
