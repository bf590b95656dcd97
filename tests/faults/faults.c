#include "faults.h"

#include <stdio.h>
#include <wgpu.h>

#include "support/rig.h"

void order_fault(const char *function, int result, long spared) {
    FILE *order = fopen("fault", "w");
    assert_non_null(order);
    fprintf(order, "%s %d %ld 1\n", function, result, spared);
    fclose(order);
}

bool cancel_fault(void) {
    return remove("fault") == 0;
}

void end_without_leaks(session *run, const heap *memory) {
    WGPUInstance instance = wick_device_describe(run->ctx).instance;
    wgpuInstanceAddRef(instance);
    end_session(run);
    assert_int_equal(memory->live_blocks, 0);

    WGPUGlobalReport report = {0};
    wgpuGenerateReport(instance, &report);
    wgpuInstanceRelease(instance);
    const WGPUHubReport *of = &report.hub;
    const WGPURegistryReport kinds[] = {
        of->adapters,         of->devices,          of->queues,     of->pipelineLayouts,
        of->shaderModules,    of->bindGroupLayouts, of->bindGroups, of->renderPipelines,
        of->computePipelines, of->querySets,        of->buffers,    of->textures,
        of->textureViews,     of->samplers};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (kinds[i].numKeptFromUser > 0)
            fail_msg("%zu objects of kind %zu are left", kinds[i].numKeptFromUser, i);
}
