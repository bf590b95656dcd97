# Someone else's project, which takes Wick either installed or as a subproject.
cmake_minimum_required(VERSION 3.21)
project(consumer C)
enable_testing()

if(WICK_SOURCE)
  add_subdirectory("${WICK_SOURCE}" wick)
else()
  find_package(wick 0.1 REQUIRED)
  add_executable(load load.c)
  target_link_libraries(load wick::wick-io)
endif()

add_executable(version version.c)
target_link_libraries(version wick::wick)
