find_package(SDL3 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WICK_BENCH REQUIRED IMPORTED_TARGET jansson)

set(app "${PROJECT_SOURCE_DIR}/app")
add_executable(wick-crowd crowd.c cave.c "${app}/timing.c" "${app}/options.c" "${app}/report.c")
target_compile_definitions(wick-crowd PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(wick-crowd PRIVATE wick-io SDL3::SDL3 PkgConfig::WICK_BENCH)
