# Installs what Wick needs of the conda environment WICK_BUNDLE, into folders of Wick's own.
set(private_dir "${CMAKE_INSTALL_LIBDIR}/wick")
install(FILES "${WEBGPU_INCLUDE_DIR}/webgpu.h" "${WEBGPU_INCLUDE_DIR}/wgpu.h"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/wick/webgpu")
install(FILES tools/bundle/lavapipe.json DESTINATION "${private_dir}")

add_library(wick-vulkan SHARED tools/bundle/vulkan.c)
set_target_properties(wick-vulkan PROPERTIES
  OUTPUT_NAME vulkan SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY install/front
  INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON NO_SONAME ON)
target_include_directories(wick-vulkan PRIVATE src)
target_link_libraries(wick-vulkan PRIVATE -Wl,--no-as-needed "${WICK_BUNDLE}/lib/libvulkan.so.1" ${CMAKE_DL_LIBS})
install(TARGETS wick-vulkan DESTINATION "${private_dir}")
add_dependencies(wick-installed wick-vulkan)

set(binaries "\"${staged_libdir}/libwick.so.${PROJECT_VERSION}\"")
if(WICK_IO)
  string(APPEND binaries " --io \"${staged_libdir}/libwick-io.so.${PROJECT_VERSION}\"")
endif()
if(WICK_PROGRAMS)
  string(PREPEND binaries "\"\${staged_prefix}/${CMAKE_INSTALL_BINDIR}/wick\" ")
endif()
install(CODE "
  message(STATUS \"Bundling: ${staged_libdir}/wick\")
  execute_process(
    COMMAND \"${CMAKE_COMMAND}\" -E env \"PYTHONPATH=${PROJECT_SOURCE_DIR}\"
            \"${WICK_BUNDLE}/bin/python3\" -B -P -m tools.bundle.bundle ${binaries}
            --environment \"${WICK_BUNDLE}\" --into \"${staged_libdir}/wick\"
            --licences \"\${staged_prefix}/${CMAKE_INSTALL_DOCDIR}/licenses\"
    COMMAND_ERROR_IS_FATAL ANY)")
