find_package(PkgConfig REQUIRED)
pkg_check_modules(WICK_IO REQUIRED IMPORTED_TARGET GLOBAL
                  jansson>=2.14 expat zlib libzstd libpng libturbojpeg libwebp plutosvg plutovg)
find_package(OpenEXR CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
get_target_property(draco_file draco::draco LOCATION)
get_target_property(meshoptimizer_file meshoptimizer::meshoptimizer LOCATION)

# A C++ runtime that lies beside Draco may be newer than the compiler's, and Draco then needs it.
cmake_path(GET draco_file PARENT_PATH draco_dir)
find_library(DRACO_RUNTIME stdc++ PATHS "${draco_dir}" NO_DEFAULT_PATH)
set(runtime "${DRACO_RUNTIME}")
if(NOT DRACO_RUNTIME)
  set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
endif()
set(WICK_MESH_FILES "${draco_file}" "${meshoptimizer_file}" ${runtime} ${CMAKE_THREAD_LIBS_INIT})

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(wick-io ${io_sources})
target_include_directories(wick-io PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_features(wick-io PRIVATE cxx_std_17)
target_compile_definitions(wick-io PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(wick-io PUBLIC wick PRIVATE PkgConfig::WICK_IO OpenEXR::OpenEXRCore
                      draco::draco meshoptimizer::meshoptimizer ${runtime} Threads::Threads)
