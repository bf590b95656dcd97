/* Wick: real-time global illumination for C, on WebGPU. All of its headers keep these conventions.
 *
 * Arguments  They are copied, and a descriptor's field that is zero means the default. No call
 *            prints, aborts or, unless its comment says so, blocks.
 * Objects    What lives on the GPU is an id in a context: 0 is none, and a stale one is refused.
 *            The rest, such as a board, are pointers that need no context. Destroying a null one
 *            does nothing. A context, with all that is in it, belongs to one thread at a time.
 * Errors     A call that returns a wick_status takes a wick_error * last, and if it fails, leaves
 *            NULL in place of a new object. Any other call on a context gives zero if it fails, and
 *            wick_end or wick_take_error reports the first such failure.
 * Frames     A wick_begin of any kind opens one, wick_add_ calls fill it, and wick_end submits it.
 * Units      Angles are degrees. 2D and boards follow the screen, with y down; 3D follows glTF,
 *            with y up. A wick_rgb is linear, except a 2D light's `color`, which like a board's
 *            wick_color and an image's bytes is sRGB, as level editors and paint programs give it.
 */
#ifndef WICK_WICK_H
#define WICK_WICK_H

#include <wick/bake.h>
#include <wick/board.h>
#include <wick/canvas.h>
#include <wick/context.h>
#include <wick/editor.h>
#include <wick/embed.h>
#include <wick/frame3d.h>
#include <wick/meshes.h>
#include <wick/orbit.h>
#include <wick/scene.h>
#include <wick/shader.h>
#include <wick/shapes.h>
#include <wick/sheet.h>
#include <wick/space.h>
#include <wick/statics.h>

#endif
