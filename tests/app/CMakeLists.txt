set(wick "WICK=$<TARGET_FILE:wick-app>" "PYTHONPATH=${PROJECT_SOURCE_DIR}")
set(root "ROOT=${PROJECT_SOURCE_DIR}")

wick_add_python_test(render "${wick}")
wick_add_python_test(command3d "${wick}")
wick_add_python_test(failures "${wick}")
wick_add_python_test(frames "${wick}")
wick_add_python_test(drawings "${wick}")
wick_add_python_test(video "${wick}")
wick_add_python_test(interrupts "${wick}")
wick_add_python_test(replay "${wick}")
wick_add_python_test(shaders "${wick}" "${root}")
wick_add_python_test(reports "${wick}" "VERSION=${PROJECT_VERSION}")
wick_add_python_test(examples "${wick}" "${root}" "FIRST_LIGHT=$<TARGET_FILE:first_light>"
                     "SPINNING_CUBE=$<TARGET_FILE:spinning_cube>" "SOFT_SHADOWS=$<TARGET_FILE:soft_shadows>"
                     "BLEEDING_SPHERES=$<TARGET_FILE:bleeding_spheres>" "OPENING_DOOR=$<TARGET_FILE:opening_door>")

wick_add_python_test(view "${wick}")
wick_add_python_test(view3d "${wick}")
wick_add_python_test(view_shaders "${wick}" "${root}")
wick_add_python_test(view_drawings "${wick}")
wick_add_python_test(record "${wick}")
set(games "KEEP=$<TARGET_FILE:keep>" "CRYPT=$<TARGET_FILE:crypt>")
wick_add_python_test(games "${wick}" ${games})
wick_add_python_test(game_window "${wick}" ${games})
set_tests_properties(view view3d view_shaders view_drawings record game_window video interrupts
                     PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")

wick_add_python_test(scenes2d "${wick}")
wick_add_python_test(scenes3d "${wick}")
wick_add_python_test(models "${wick}")
wick_add_python_test(real_drawings "${wick}")
set_tests_properties(scenes2d scenes3d models real_drawings PROPERTIES LABELS conformance)

find_package(SDL3 CONFIG REQUIRED)
wick_add_test(input SOURCES test_input.c "${PROJECT_SOURCE_DIR}/app/view/input.c" LIBRARIES wick-test-support SDL3::SDL3)
target_include_directories(test_input PRIVATE "${PROJECT_SOURCE_DIR}/app")
