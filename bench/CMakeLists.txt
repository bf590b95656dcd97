find_package(SDL3 CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(WICK_BENCH REQUIRED IMPORTED_TARGET jansson)

set(app "${PROJECT_SOURCE_DIR}/app")
add_library(wick-bench OBJECT picture.c stopwatch.c "${app}/timing.c" "${app}/report.c"
            "${app}/options.c" "${app}/option_table.c" "${app}/settings.c")
target_compile_definitions(wick-bench PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(wick-bench PUBLIC wick-io SDL3::SDL3 PkgConfig::WICK_BENCH)

add_executable(wick-crowd crowd.c cave.c)
target_link_libraries(wick-crowd PRIVATE wick-bench)

add_executable(wick-bare-loop bare_loop.c)
target_link_libraries(wick-bare-loop PRIVATE wick-bench)

add_executable(wick-frames three/frames.c three/job.c three/swarm.c)
target_link_libraries(wick-frames PRIVATE wick-bench)

add_executable(wick-board board/board.c board/scribbles.c)
target_link_libraries(wick-board PRIVATE wick-bench)

add_executable(wick-stages stages.c)
target_link_libraries(wick-stages PRIVATE wick-bench)
