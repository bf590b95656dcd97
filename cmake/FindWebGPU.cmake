# Defines WebGPU::WebGPU: webgpu.h, and wgpu-native or the browser's.
# A host that has this target already keeps it.
if(TARGET WebGPU::WebGPU)
  set(WebGPU_FOUND TRUE)
  return()
endif()

if(EMSCRIPTEN)
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH wick_root)
  add_library(WebGPU::WebGPU INTERFACE IMPORTED GLOBAL)
  set_target_properties(WebGPU::WebGPU PROPERTIES
    INTERFACE_LINK_OPTIONS -sUSE_WEBGPU
    INTERFACE_INCLUDE_DIRECTORIES "${wick_root}/src/gpu/web")
  set(WebGPU_FOUND TRUE)
  return()
endif()

# An installed Wick keeps its copy in folders of its own.
find_path(WEBGPU_INCLUDE_DIR webgpu.h PATH_SUFFIXES webgpu wick/webgpu)
find_library(WEBGPU_LIBRARY wgpu_native PATH_SUFFIXES wick)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(WebGPU
  REQUIRED_VARS WEBGPU_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Run make in Wick's folder, or add wgpu-native's to CMAKE_PREFIX_PATH.")

if(WebGPU_FOUND)
  add_library(WebGPU::WebGPU INTERFACE IMPORTED)
  set_property(TARGET WebGPU::WebGPU PROPERTY INTERFACE_INCLUDE_DIRECTORIES "${WEBGPU_INCLUDE_DIR}")
  if(WEBGPU_LIBRARY)
    # wgpu-native has no SONAME. Given as an imported file, its whole path would end up in programs.
    set_property(TARGET WebGPU::WebGPU PROPERTY INTERFACE_LINK_LIBRARIES "${WEBGPU_LIBRARY}")
  else()
    message(NOTICE "Wick found webgpu.h but not wgpu_native: link that yourself, or set WEBGPU_LIBRARY.")
  endif()
endif()
