/* A room of boxes, 4 by 2.5 by 4 metres inside, and ways to measure pictures of it. */
#ifndef WICK_TESTS_GI3D_ROOM_H
#define WICK_TESTS_GI3D_ROOM_H

#include "render3d/support.h"

typedef struct room {
    float unit; /* The length of a metre. */
    wick_mesh cube;
    wick_surface surface;
    float door;     /* How far the wall at +x has slid open, in metres. */
    bool is_parted; /* A wall along x = 0 makes it two. */
    bool is_open_above;
} room;

wick_surface lambert(wick_context *ctx, float albedo, float emission);

room make_room(wick_context *ctx, float unit, float albedo, float emission);

/* In metres. */
wick_instance block(const room *in, wick_vec3 center, wick_vec3 size);

/* Its walls are 2 cm thick, and stand on wider ground. The shot keeps a pointer to it. */
shot inside(const room *in, int frames);

/* Of one channel. The first is over the columns from one share of the width to another. */
double band_mean(const picture *from, int channel, double left, double right);
double mean_red(const picture *from);

/* The root mean square of the difference between two pictures. */
double rms_between(const picture *a, const picture *b);

/* Takes a shot, and frees it. */
double mean_of_shot(wick_context *ctx, const shot *taken);

shot as_reference(shot taken, int frames);

#endif
