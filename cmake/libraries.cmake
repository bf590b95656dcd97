# Makes and installs the libraries that other people link. With ELF each is static and shared, and
# shows only wick_ symbols. Elsewhere it is the plain archive.

# A target that is built into install/ and never run there. It is linked with its final RPATH,
# because CMake would pad any other with empty entries, which mean the current folder.
function(wick_install_target target name)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} INSTALL_RPATH "${ARGN}" BUILD_WITH_INSTALL_RPATH ON
    ARCHIVE_OUTPUT_DIRECTORY install LIBRARY_OUTPUT_DIRECTORY install RUNTIME_OUTPUT_DIRECTORY install)
  if(NOT WICK_BUNDLE)
    cmake_path(GET WEBGPU_LIBRARY PARENT_PATH webgpu_dir)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "${webgpu_dir}")
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
  endif()
  install(TARGETS ${target})
  add_dependencies(wick-installed ${target})
endfunction()

# wick_install_library(NAME [HELPERS TARGET] LIBRARIES ...)
function(wick_install_library name)
  cmake_parse_arguments(PARSE_ARGV 1 library "" HELPERS LIBRARIES)
  if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    install(TARGETS ${name})
    add_dependencies(wick-installed ${name})
    return()
  endif()

  set(object "${PROJECT_BINARY_DIR}/${name}.o")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/seal.cmake")
  set(helpers "")
  if(library_HELPERS)
    set(helpers "$<TARGET_FILE:${library_HELPERS}>")
  endif()
  add_custom_command(
    OUTPUT "${object}"
    COMMAND ${CMAKE_COMMAND} "-DCC=${CMAKE_C_COMPILER}" "-DNM=${CMAKE_NM}" "-DOBJCOPY=${CMAKE_OBJCOPY}"
            "-DARCHIVE=$<TARGET_FILE:${name}>" "-DHELPERS=${helpers}" "-DOUTPUT=${object}" -P "${script}"
    DEPENDS ${name} ${library_HELPERS} "${script}"
    COMMENT "Hiding the internals of ${name}"
    VERBATIM)

  add_library(${name}-static STATIC "${object}")
  set_target_properties(${name}-static PROPERTIES LINKER_LANGUAGE C)
  wick_install_target(${name}-static ${name})
  install(CODE "if(CMAKE_INSTALL_DO_STRIP)
    execute_process(COMMAND \"${CMAKE_STRIP}\" --strip-debug \"${staged_libdir}/lib${name}.a\")
  endif()")

  if(has_shared_libraries)
    add_library(${name}-shared SHARED "${object}")
    add_dependencies(${name}-shared ${name}-static)
    set_target_properties(${name}-shared PROPERTIES
      LINKER_LANGUAGE C VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_link_libraries(${name}-shared PRIVATE ${library_LIBRARIES})
    target_link_options(${name}-shared PRIVATE LINKER:--no-undefined)
    wick_install_target(${name}-shared ${name} "$ORIGIN/wick" "$ORIGIN")
  endif()
endfunction()

set(has_shared_libraries OFF)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND WEBGPU_LIBRARY)
  set(has_shared_libraries ON)
endif()

wick_install_library(wick LIBRARIES WebGPU::WebGPU ${system_libraries})
if(WICK_IO)
  wick_install_library(wick-io HELPERS wick LIBRARIES wick-shared wick-io-dependencies WebGPU::WebGPU ${system_libraries})
endif()
