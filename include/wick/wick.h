/* Wick: real-time global illumination for C, on WebGPU.
 *
 * In every descriptor zero means the default, and arguments are copied. No call prints, aborts or,
 * unless its comment says so, blocks. A context belongs to one thread at a time. */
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
