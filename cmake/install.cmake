# Installs the libraries, their headers, the CMake package, wick.pc and the command.
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/wick")
cmake_path(GET WEBGPU_LIBRARY PARENT_PATH webgpu_dir)

set(libraries wick)
if(WICK_IO)
  list(APPEND libraries wick-io)
  # The package names the very files that wick-io was built against, so that its users need not
  # find each of them again.
  get_directory_property(io_files DIRECTORY src/io DEFINITION WICK_IO_LINK_LIBRARIES)
  get_directory_property(mesh_files DIRECTORY src/io DEFINITION WICK_MESH_FILES)
  get_directory_property(glsl_files DIRECTORY src/io DEFINITION WICK_GLSL_FILES)
  find_package(OpenEXR CONFIG REQUIRED)
  get_target_property(exr_file OpenEXR::OpenEXRCore LOCATION)
  get_target_property(io_targets wick-io INTERFACE_LINK_LIBRARIES)
  set_property(TARGET wick-io PROPERTY INTERFACE_LINK_LIBRARIES
    "$<BUILD_INTERFACE:${io_targets}>"
    "$<INSTALL_INTERFACE:wick::wick;${io_files};${exr_file};${glsl_files};${mesh_files}>")
endif()
install(TARGETS ${libraries} EXPORT wick INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/wick TYPE INCLUDE)
if(WICK_PROGRAMS)
  # CMake leaves folders inside the project, as .deps is, out of an installed RPATH.
  set_property(TARGET wick-app APPEND PROPERTY INSTALL_RPATH "${webgpu_dir}")
  if(NOT BUILD_SHARED_LIBS)
    # Otherwise CMake pads the built command's RPATH with an empty entry, which means the current
    # folder: whoever supplied a scene could supply a library beside it.
    set_property(TARGET wick-app PROPERTY BUILD_WITH_INSTALL_RPATH ON)
  endif()
  install(TARGETS wick-app)
endif()

install(EXPORT wick NAMESPACE wick:: FILE wick-targets.cmake DESTINATION "${package_dir}")
configure_file(cmake/wick-config.cmake.in wick-config.cmake @ONLY)
write_basic_package_version_file(wick-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/FindWebGPU.cmake "${PROJECT_BINARY_DIR}/wick-config.cmake"
              "${PROJECT_BINARY_DIR}/wick-config-version.cmake" DESTINATION "${package_dir}")

# wick.pc is filled in twice, because its prefix may be chosen as late as when installing.
string(REPLACE " " "\\ " webgpu_dir "${webgpu_dir}")
set(prefix "@prefix@")
configure_file(cmake/wick.pc.in wick.pc.in @ONLY)
install(CODE [[
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
  string(REPLACE " " "\\ " prefix "${prefix}")]])
install(CODE "configure_file(\"${PROJECT_BINARY_DIR}/wick.pc.in\" \"${PROJECT_BINARY_DIR}/wick.pc\" @ONLY)")
install(FILES "${PROJECT_BINARY_DIR}/wick.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
