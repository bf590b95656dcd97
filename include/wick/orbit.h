/* A camera that orbits a point, or flies, and follows a mouse or fingers. It needs no context and
 * no window. Angles are degrees. A call with a null orbit, or a number that is not finite, does
 * nothing. */
#ifndef WICK_ORBIT_H
#define WICK_ORBIT_H

#include <wick/frame3d.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What one pointer does. Two together always pan and pinch. */
typedef enum wick_drag {
    WICK_DRAG_TURN, /* About the target. */
    WICK_DRAG_PAN,
    WICK_DRAG_LOOK /* About the eye. */
} wick_drag;

typedef struct wick_orbit_pointer {
    uint64_t id;
    wick_vec2 place;
    wick_drag drag;
} wick_orbit_pointer;

/* Start with wick_orbit_from. The values may then be edited. */
typedef struct wick_orbit {
    wick_vec3 target;
    float distance;
    float yaw;          /* At 0 the eye is toward +z of the target, and at 90 toward +x. */
    float pitch;        /* At 90 it is above, and at -90 below. */
    float yfov, height; /* As in wick_camera_3d. */
    float scene_size;   /* Sets the speed of flight and the limits of zoom. */
    float spin;         /* Degrees of yaw a second. A press sets it to 0. */
    wick_orbit_pointer pointers[2];
    size_t pointer_count;
} wick_orbit;

/* Takes a camera over, in a scene of these bounds. Its roll and its clipping are dropped. */
wick_orbit wick_orbit_from(wick_camera_3d camera, wick_bounds scene);

wick_camera_3d wick_orbit_camera(const wick_orbit *orbit);

/* Keeps the direction, and moves so that the bounds are centred in a picture of this width over
 * height, and fill nine tenths of it. */
void wick_orbit_frame(wick_orbit *orbit, wick_bounds bounds, float aspect);

/* The same for points, which may follow a shape more closely than its bounds do. */
void wick_orbit_frame_points(wick_orbit *orbit, const wick_vec3 *points, size_t count,
                             float aspect);

void wick_orbit_turn(wick_orbit *orbit, float yaw, float pitch);

/* Makes what is at the target look this many times larger. */
void wick_orbit_zoom(wick_orbit *orbit, float factor);

/* Lets time pass: it spins, and flies to its right (x), the world's up (y) and its own back (z).
 * A speed of 1 crosses the scene in four seconds. */
void wick_orbit_advance(wick_orbit *orbit, wick_vec3 flight, float seconds);

/* A mouse or a finger, told apart by any id. Places are from the middle of the picture, to the
 * right and down, in picture heights. A third pointer is ignored. */
void wick_orbit_press(wick_orbit *orbit, uint64_t id, wick_vec2 place, wick_drag drag);
void wick_orbit_release(wick_orbit *orbit, uint64_t id);

/* Tells whether that pointer is pressed, and so moved the camera. */
bool wick_orbit_drag(wick_orbit *orbit, uint64_t id, wick_vec2 place);

#ifdef __cplusplus
}
#endif

#endif
