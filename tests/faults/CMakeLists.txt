add_library(journeys STATIC journeys.c in_2d.c in_3d.c board.c player.c)
target_include_directories(journeys PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(journeys PUBLIC wick-test-support WebGPU::WebGPU)

find_package(Threads REQUIRED)
wick_add_test(memory SOURCES test_memory.c LIBRARIES journeys)
wick_add_test(threads SOURCES test_threads.c LIBRARIES journeys Threads::Threads)
set_tests_properties(memory threads PROPERTIES LABELS faults)

find_library(WICK_LAVAPIPE vulkan_lvp)
if(NOT WICK_LAVAPIPE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_library(faulty_driver MODULE driver.c)
target_compile_definitions(faulty_driver PRIVATE _DEFAULT_SOURCE "LAVAPIPE=\"${WICK_LAVAPIPE}\"")
target_link_libraries(faulty_driver PRIVATE ${CMAKE_DL_LIBS})
file(GENERATE OUTPUT driver.json CONTENT [[{"file_format_version": "1.0.1",
"ICD": {"api_version": "1.3.0", "library_path": "$<TARGET_FILE:faulty_driver>"}}]])
set(driver "VK_DRIVER_FILES=${CMAKE_CURRENT_BINARY_DIR}/driver.json")

foreach(function IN ITEMS vkCreateBuffer vkCreateImage)
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${function}")
  add_test(NAME memory_${function} COMMAND test_memory ${function} WORKING_DIRECTORY ${function})
  set_tests_properties(memory_${function} PROPERTIES ENVIRONMENT "${driver}" LABELS faults)
endforeach()
