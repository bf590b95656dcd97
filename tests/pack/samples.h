/* Small scenes with a bit of everything. Each is written into the scratch folder, and loaded as by
 * `load`. */
#ifndef TESTS_PACK_SAMPLES_H
#define TESTS_PACK_SAMPLES_H

#include "bytes.h"
#include "gltf/builder.h"

wick_scene *load_level(void);
wick_scene *load_drawing(void);
wick_scene *load_rigged_model(void);

#endif
