/* Times the loading and posing of a model, and writes large ones to time:
 *   measure_gltf FILE
 *   measure_gltf FILE grid|soup|nodes|movers COUNT */
#include "builder.h"
#include "io/text.h"
#include "io/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define POSES 100

enum {
    GRID,
    SOUP,
    NODES,
    MOVERS
};

/* Hills with normals. In a soup, no triangles share a vertex. */
static void write_hills(const char *path, size_t triangles, bool is_soup) {
    size_t side = (size_t)sqrt((double)triangles / 2);
    size_t corners = 6 * side * side;
    size_t count = is_soup ? corners : (side + 1) * (side + 1);
    wick_vec3 *positions = calloc(2 * count + 1, sizeof *positions);
    uint32_t *indices = calloc(corners + 1, sizeof *indices);
    assert_true(positions && indices);
    for (size_t i = 0; i < corners; i++) {
        size_t column = i / 6 % side + (size_t)("001101"[i % 6] - '0');
        size_t row = i / 6 / side + (size_t)("010011"[i % 6] - '0');
        indices[i] = (uint32_t)(is_soup ? i : row * (side + 1) + column);
        float x = (float)column;
        positions[indices[i]] = (wick_vec3){x, 50 * sinf(x / 50), (float)row};
        positions[count + indices[i]] = (wick_vec3){-cosf(x / 50), 1, 0};
    }
    add_packed("VEC3", 5126, positions, count * sizeof *positions);
    add_packed("VEC3", 5126, positions + count, count * sizeof *positions);
    if (!is_soup)
        add_packed("SCALAR", 5125, indices, corners * sizeof *indices);
    save(path, SHOW("'attributes':{'POSITION':0,'NORMAL':1}%s"), is_soup ? "" : ",'indices':2");
    free(positions);
    free(indices);
}

static void write_nodes(const char *path, size_t count, bool do_move) {
    char *text = NULL;
    size_t size = 0;
    FILE *json = open_memstream(&text, &size);
    assert_non_null(json);
    for (size_t i = 0; i < count; i++)
        fprintf(json, "%s{'mesh':0,'translation':[%zu,0,%zu]}", i ? "," : "'nodes':[", i % 316,
                i / 316);
    for (size_t i = 0; do_move && i < count; i++)
        fprintf(json, "%s{'sampler':0,'target':{'node':%zu,'path':'rotation'}}",
                i ? "," : "],'animations':[{'channels':[", i);
    fprintf(json, do_move ? "],'samplers':[{'input':1,'output':2}]}]" : "]");
    assert_int_equal(fclose(json), 0);
    start_triangle();
    FLOATS("SCALAR", 0, 1, 2);
    FLOATS("VEC4", 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, -1);
    save(path, "%s," MESH(POSITIONS), text);
    free(text);
}

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int measure(const char *path) {
    wick_model *model = NULL;
    wick_error err;
    double start = milliseconds();
    if (wick_model_load(path, 0, &model, &err)) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    double loaded = milliseconds();
    for (int i = 1; i <= POSES; i++)
        wick_model_animate(model, i / 60.0);
    double posed = milliseconds();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%zu triangles: %.0f ms to load, %.2f ms a pose, %ld MiB at most\n",
           model->triangle_count, loaded - start, (posed - loaded) / POSES, usage.ru_maxrss / 1024);
    wick_model_free(model);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2)
        return measure(argv[1]);
    int kind = argc == 4 ? wk_find_name(WK_NAMES("grid", "soup", "nodes", "movers"), argv[2]) : -1;
    size_t count = kind >= 0 ? strtoul(argv[3], NULL, 10) : 0;
    if (count == 0) {
        fprintf(stderr, "usage: measure_gltf FILE [grid|soup|nodes|movers COUNT]\n");
        return 2;
    }
    if (kind <= SOUP)
        write_hills(argv[1], count, kind == SOUP);
    else
        write_nodes(argv[1], count, kind == MOVERS);
    return 0;
}
