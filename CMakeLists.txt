cmake_minimum_required(VERSION 3.21)
project(wick VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Werror)

find_path(WEBGPU_INCLUDE_DIR webgpu.h REQUIRED)
find_library(WEBGPU_LIBRARY wgpu_native REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/io/")
add_library(wick ${sources})
target_include_directories(wick PUBLIC include PRIVATE src)
target_include_directories(wick SYSTEM PUBLIC ${WEBGPU_INCLUDE_DIR})
target_compile_definitions(wick PRIVATE WICK_VERSION="${PROJECT_VERSION}")
target_link_libraries(wick PUBLIC ${WEBGPU_LIBRARY} m)

include(cmake/shaders.cmake)
wick_add_shaders(wick "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")

enable_testing()
find_package(cmocka REQUIRED)

# wick_add_test(NAME SOURCES... LIBRARIES...) builds a cmocka program and registers it.
function(wick_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${test_SOURCES})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests
                             ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(test_${name} PRIVATE wick cmocka::cmocka ${test_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS src/io/CMakeLists.txt app/CMakeLists.txt
     examples/CMakeLists.txt tests/*/CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
