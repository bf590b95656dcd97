add_library(journeys STATIC faults.c journeys.c in_2d.c in_3d.c board.c player.c)
target_include_directories(journeys PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(journeys PUBLIC wick-test-support WebGPU::WebGPU)

find_package(Threads REQUIRED)
wick_add_test(memory SOURCES test_memory.c LIBRARIES journeys)
wick_add_test(threads SOURCES test_threads.c LIBRARIES journeys Threads::Threads)
wick_add_test(limits SOURCES test_limits.c LIBRARIES wick-test-support)
add_test(NAME memory_2d COMMAND test_memory 2D)
set_tests_properties(memory threads PROPERTIES LABELS faults)

find_library(WICK_LAVAPIPE vulkan_lvp)
if(NOT WICK_LAVAPIPE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_library(faulty_driver MODULE driver.c)
target_compile_definitions(faulty_driver PRIVATE _DEFAULT_SOURCE "LAVAPIPE=\"${WICK_LAVAPIPE}\"")
target_link_libraries(faulty_driver PRIVATE ${CMAKE_DL_LIBS} Threads::Threads)
file(GENERATE OUTPUT driver.json CONTENT [[{"file_format_version": "1.0.1",
"ICD": {"api_version": "1.3.0", "library_path": "$<TARGET_FILE:faulty_driver>"}}]])
set(driver "VK_DRIVER_FILES=${CMAKE_CURRENT_BINARY_DIR}/driver.json")

wick_add_test(loss SOURCES test_loss.c LIBRARIES journeys)
add_test(NAME gpu_buffers COMMAND test_memory * vkCreateBuffer)
add_test(NAME gpu_textures COMMAND test_memory * vkCreateImage)
foreach(name IN ITEMS loss gpu_buffers gpu_textures)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(MAKE_DIRECTORY "${folder}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${driver}" WORKING_DIRECTORY "${folder}" LABELS faults)
endforeach()

add_library(scarce_memory MODULE scarce_memory.c)
target_compile_definitions(scarce_memory PRIVATE _GNU_SOURCE)

foreach(name IN ITEMS command_faults window_faults clamping)
  wick_add_python_test(${name} "${driver}" "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}"
                       "ROOT=${PROJECT_SOURCE_DIR}" "FULL_DISK=$<TARGET_FILE:full_disk>"
                       "SCARCE_MEMORY=$<TARGET_FILE:scarce_memory>")
  set_tests_properties(${name} PROPERTIES LABELS faults)
endforeach()
