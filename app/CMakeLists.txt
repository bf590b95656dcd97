find_package(SDL3 3.4 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WICK_APP REQUIRED IMPORTED_TARGET jansson plutovg)

file(GLOB_RECURSE app_sources CONFIGURE_DEPENDS *.c)
file(GLOB manual_sources CONFIGURE_DEPENDS manual/*.c)
list(REMOVE_ITEM app_sources ${manual_sources} "${CMAKE_CURRENT_SOURCE_DIR}/main.c")

# All of the command but main.c, and with no choice yet between Wick's static and shared libraries.
add_library(wick-app-parts STATIC ${app_sources})
target_include_directories(wick-app-parts PUBLIC . "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(wick-app-parts PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(wick-app-parts PUBLIC SDL3::SDL3 PkgConfig::WICK_APP WebGPU::WebGPU)

add_executable(wick-app main.c)
set_target_properties(wick-app PROPERTIES OUTPUT_NAME wick)
target_link_libraries(wick-app PRIVATE wick-app-parts wick-io)

add_executable(wick-manual ${manual_sources})
target_link_libraries(wick-manual PRIVATE wick-app-parts wick-io)
