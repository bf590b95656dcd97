/* Making things go wrong on a journey. */
#ifndef WICK_TESTS_FAULTS_FAULTS_H
#define WICK_TESTS_FAULTS_FAULTS_H

#include "core/heap.h"
#include "journeys.h"

enum {
    VULKAN_OUT_OF_MEMORY = -2,
    VULKAN_DEVICE_LOST = -4
};

/* Has driver.c fail one call of a function, after so many. */
void order_fault(const char *function, int result, long spared);

/* Tells whether it was still to come. */
bool cancel_fault(void);

/* Fails if a block of the session's heap is left, or any object of WebGPU's. */
void end_without_leaks(session *run, const heap *memory);

/* A test, which finds the journey in *state. */
#define ON_JOURNEY(plan, test) {(plan).name, test, .initial_state = (void *)&(plan)}

#endif
