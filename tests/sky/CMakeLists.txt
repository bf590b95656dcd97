# The probes are shaders of the tests' own. They take the library's place, with those they import.
set(shaders "${CMAKE_CURRENT_BINARY_DIR}/shaders")
foreach(path IN ITEMS shaders/color shaders/numbers
                      render3d/brdf render3d/sky/layout render3d/sky/sky)
  configure_file("${PROJECT_SOURCE_DIR}/src/${path}.wgsl" "${shaders}/${path}.wgsl" COPYONLY)
endforeach()
foreach(name IN ITEMS layout surface environment)
  configure_file(probes/${name}.wgsl "${shaders}/probes/${name}.wgsl" COPYONLY)
endforeach()

foreach(name IN ITEMS brdf environment)
  wick_add_test(sky_${name} SOURCES test_${name}.c probe.c LIBRARIES wick-test-support)
  wick_add_shaders(test_sky_${name} "${shaders}" "${CMAKE_CURRENT_BINARY_DIR}/${name}")
endforeach()
target_sources(test_sky_environment PRIVATE skies.c)

wick_add_test(sky_calls SOURCES test_calls.c LIBRARIES wick-test-support)
wick_add_test(sky_frames SOURCES test_frames.c skies.c LIBRARIES wick-test-support)

find_package(OpenEXR CONFIG REQUIRED)
wick_add_test(sky_files SOURCES test_files.c exr_writer.c ../io/support.c
              LIBRARIES wick-io PkgConfig::WICK_IO OpenEXR::OpenEXRCore)
target_compile_definitions(test_sky_files PRIVATE _XOPEN_SOURCE=700)
