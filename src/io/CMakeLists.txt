find_package(PkgConfig REQUIRED)
pkg_check_modules(WICK_IO REQUIRED IMPORTED_TARGET GLOBAL
                  jansson>=2.14 expat zlib libdeflate libzstd libpng libturbojpeg libwebp plutosvg plutovg)
find_package(OpenEXR CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
find_package(glslang CONFIG REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
get_target_property(draco_file draco::draco LOCATION)

# A C++ runtime that lies beside Draco may be newer than the compiler's, and Draco then needs it.
cmake_path(GET draco_file PARENT_PATH draco_dir)
find_library(DRACO_RUNTIME stdc++ PATHS "${draco_dir}" NO_DEFAULT_PATH)
set(runtime "${DRACO_RUNTIME}")
if(NOT DRACO_RUNTIME)
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
endif()

set(targets OpenEXR::OpenEXRCore draco::draco meshoptimizer::meshoptimizer
            glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-opt)
if(TARGET SPIRV-Tools-static)
  list(APPEND targets SPIRV-Tools-static)
else()
  list(APPEND targets SPIRV-Tools)
endif()
add_library(wick-io-dependencies INTERFACE)
target_link_libraries(wick-io-dependencies INTERFACE PkgConfig::WICK_IO ${targets} ${runtime} Threads::Threads)

# The same as files, so that users of the installed library need not find each of them again.
set(files ${WICK_IO_LINK_LIBRARIES})
foreach(target IN LISTS targets)
  get_target_property(file ${target} LOCATION)
  list(APPEND files "${file}")
endforeach()
set(WICK_IO_FILES ${files} ${runtime} ${CMAKE_THREAD_LIBS_INIT} PARENT_SCOPE)

include(embed_text)
wick_read_as_c(glsl/prelude.glsl prelude)
file(CONFIGURE OUTPUT prelude.c CONTENT "const unsigned char wk_glsl_prelude[] = {\n${prelude}};\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS glsl/prelude.glsl)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(wick-io STATIC ${io_sources} "${CMAKE_CURRENT_BINARY_DIR}/prelude.c")
target_include_directories(wick-io PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
target_compile_features(wick-io PRIVATE cxx_std_17)
target_compile_definitions(wick-io PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(wick-io PUBLIC wick PRIVATE wick-io-dependencies)
