/* The standard webgpu.h, as far as Wick uses it, in terms of Emscripten's older one. What a name
 * cannot bridge is in platform.c. */
#ifndef WK_GPU_WEB_WEBGPU_H
#define WK_GPU_WEB_WEBGPU_H

#include <webgpu/webgpu.h>

typedef const char *WGPUStringView;
typedef WGPUShaderModuleWGSLDescriptor WGPUShaderSourceWGSL;
typedef WGPUImageCopyBuffer WGPUTexelCopyBufferInfo;
typedef WGPUImageCopyTexture WGPUTexelCopyTextureInfo;
typedef WGPUTextureDataLayout WGPUTexelCopyBufferLayout;

#define WK_STRING_VIEW(text) (text)
#define WGPUSType_ShaderSourceWGSL WGPUSType_ShaderModuleWGSLDescriptor
#define WGPUOptionalBool_False 0
#define WGPUOptionalBool_True 1
#define wgpuCommandEncoderAddRef wgpuCommandEncoderReference
#define wgpuDeviceAddRef wgpuDeviceReference
#define wgpuTextureAddRef wgpuTextureReference

#endif
