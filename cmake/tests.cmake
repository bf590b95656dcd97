find_package(cmocka REQUIRED)
find_program(WICK_PYTHON python3 REQUIRED)

# wick_add_test(NAME SOURCES ... [LIBRARIES ...]) builds a cmocka program and registers it.
function(wick_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${test_SOURCES})
  target_include_directories(test_${name} PRIVATE
    "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_BINARY_DIR}/generated")
  target_link_libraries(test_${name} PRIVATE wick cmocka::cmocka ${test_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# wick_add_python_test(NAME [VARIABLE=VALUE ...]) registers the unittest module test_NAME.py.
function(wick_add_python_test name)
  add_test(NAME ${name} COMMAND "${WICK_PYTHON}" -B -m unittest test_${name}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "CMAKE=${CMAKE_COMMAND};${ARGN}")
endfunction()
