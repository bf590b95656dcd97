/* The commands of a raster pass. */
#include <string.h>

#include "graph/internal.h"

static WGPURenderPassEncoder begin(const wk_graph *graph, const wk_pass *pass,
                                   WGPUCommandEncoder encoder,
                                   const WGPURenderPassTimestampWrites *stamps) {
    WGPURenderPassColorAttachment colors[WK_MAX_TARGETS] = {0};
    WGPURenderPassDepthStencilAttachment depth = {0};
    WGPURenderPassDescriptor descriptor = {.colorAttachments = colors, .timestampWrites = stamps};
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->bindings[i];
        if (binding.access != WK_ACCESS_TARGET && binding.access != WK_ACCESS_DEPTH_TEST)
            continue;
        const wk_storage *storage = &wk_object_of(graph, binding.resource)->storage;
        bool is_new = wk_version_of(graph, binding.resource)->earlier == WK_NO_INDEX;
        WGPULoadOp load = is_new && wk_writes(binding) ? WGPULoadOp_Clear : WGPULoadOp_Load;
        if (storage->format == WK_DEPTH_FORMAT) {
            depth = (WGPURenderPassDepthStencilAttachment){
                .view = storage->view, .depthLoadOp = load, .depthStoreOp = WGPUStoreOp_Store};
            descriptor.depthStencilAttachment = &depth;
            continue;
        }
        colors[binding.index] =
            (WGPURenderPassColorAttachment){.view = storage->view,
                                            .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                            .loadOp = load,
                                            .storeOp = WGPUStoreOp_Store};
        if (binding.index >= descriptor.colorAttachmentCount)
            descriptor.colorAttachmentCount = binding.index + 1;
    }
    return wgpuCommandEncoderBeginRenderPass(encoder, &descriptor);
}

static void bind(const wk_graph *graph, const wk_graph_pass *pass, WGPURenderPassEncoder raster) {
    wgpuRenderPassEncoderSetBindGroup(raster, 0, pass->bind_group, 1, &pass->uniform_offset);
    for (size_t i = 0; i < WK_MAX_BINDINGS; i++) {
        wk_binding binding = pass->desc.bindings[i];
        if (binding.access == WK_ACCESS_INDICES)
            wgpuRenderPassEncoderSetIndexBuffer(
                raster, wk_object_of(graph, binding.resource)->storage.buffer,
                WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE);
    }
}

static void draw_all(const wk_graph_pass *pass, WGPURenderPassEncoder raster) {
    const wk_draw nothing = {.style = WK_MAX_STYLES};
    const wk_draw *last = &nothing;
    for (size_t i = 0; i < pass->desc.draw_count; i++) {
        const wk_draw *draw = &pass->desc.draws[i];
        const uint16_t *area = draw->viewport;
        if (draw->style != last->style)
            wgpuRenderPassEncoderSetPipeline(raster, pass->styles[draw->style]->render);
        if (draw->second_group && draw->second_group != last->second_group)
            wgpuRenderPassEncoderSetBindGroup(raster, 1, draw->second_group, 0, NULL);
        if (memcmp(area, last->viewport, sizeof draw->viewport) != 0) {
            wgpuRenderPassEncoderSetViewport(raster, area[0], area[1], area[2], area[3], 0, 1);
            wgpuRenderPassEncoderSetScissorRect(raster, area[0], area[1], area[2], area[3]);
        }
        wgpuRenderPassEncoderDrawIndexed(raster, draw->index_count, draw->instance_count,
                                         draw->first_index, 0, draw->first_instance);
        last = draw;
    }
}

void wk_record_raster_pass(const wk_graph *graph, const wk_graph_pass *pass,
                           WGPUCommandEncoder encoder,
                           const WGPUComputePassTimestampWrites *stamps) {
    WGPURenderPassTimestampWrites own = {0};
    if (stamps)
        own = (WGPURenderPassTimestampWrites){stamps->querySet, stamps->beginningOfPassWriteIndex,
                                              stamps->endOfPassWriteIndex};
    WGPURenderPassEncoder raster = begin(graph, &pass->desc, encoder, stamps ? &own : NULL);
    if (pass->pipeline)
        bind(graph, pass, raster);
    if (pass->pipeline && pass->desc.kernel.entry) {
        wgpuRenderPassEncoderSetPipeline(raster, pass->pipeline->render);
        wgpuRenderPassEncoderDraw(raster, 3, 1, 0, 0);
    }
    draw_all(pass, raster);
    wgpuRenderPassEncoderEnd(raster);
    wgpuRenderPassEncoderRelease(raster);
}
