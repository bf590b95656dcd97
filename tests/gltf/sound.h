/* The promises that a loaded model makes to libwick. */
#ifndef TESTS_GLTF_SOUND_H
#define TESTS_GLTF_SOUND_H

#include <wick/model.h>

/* The first one that the model breaks in its present pose, or NULL. It reads every array to its
 * end, for the sanitizers' sake. */
const char *find_fault(const wick_model *model);

#endif
