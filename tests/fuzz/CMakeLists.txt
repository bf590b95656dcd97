find_package(SDL3 CONFIG REQUIRED)

set(app "${PROJECT_SOURCE_DIR}/app")
add_library(quiet_recordings STATIC recordings.c "${app}/view/recording.c" "${app}/view/recording_load.c"
                                    "${app}/option_table.c" "${app}/platform.c" "${app}/settings.c")
target_include_directories(quiet_recordings PUBLIC "${app}")
target_compile_definitions(quiet_recordings PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(quiet_recordings PUBLIC pack_support SDL3::SDL3)

# Every build compiles these, but only that of tools/fuzz.sh links them.
add_library(fuzz_harness OBJECT harness.c mutate.c readers.c scratch.c)
target_include_directories(fuzz_harness PUBLIC "${PROJECT_BINARY_DIR}/generated")
target_compile_definitions(fuzz_harness PRIVATE _GNU_SOURCE)
target_link_libraries(fuzz_harness PUBLIC quiet_recordings)

add_library(seed_tap OBJECT seed_tap.c)
target_include_directories(seed_tap PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(seed_tap PUBLIC wick-io PkgConfig::WICK_IO)

if(NOT CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  return()
endif()

add_executable(fuzz)
target_link_libraries(fuzz PRIVATE fuzz_harness -fsanitize=fuzzer)
target_link_options(fuzz PRIVATE LINKER:--wrap=wk_resolve_path,--wrap=glslang_shader_parse)

target_link_options(seed_tap INTERFACE LINKER:--wrap=wk_read_file,--wrap=wick_scene_load
                    LINKER:--wrap=wick_board_read,--wrap=wk_glsl_compile,--wrap=wk_wgsl_link)

# What these tests read becomes the seeds. Their folders are added after this one.
add_custom_target(seed_tests)
function(wick_tap_tests)
  foreach(name IN ITEMS io_scenes io_scenes3d io_svg io_aseprite io_maps io_map_lighting
                        io_map_motion io_ldtk io_ldtk_lighting sky_files board_format wgsl_link
                        player_uniforms player_passes glsl_dialect glsl_faults toys_site toys_files
                        toys_passes drawings_elements drawings_levels gltf_meshes gltf_compression
                        gltf_materials gltf_scenes gltf_motion)
    target_link_libraries(test_${name} PRIVATE seed_tap)
    add_dependencies(seed_tests test_${name})
    string(APPEND names "${name}\n")
  endforeach()
  file(WRITE "${PROJECT_BINARY_DIR}/seed-tests.txt" "${names}")
endfunction()
cmake_language(DEFER DIRECTORY "${PROJECT_SOURCE_DIR}" CALL wick_tap_tests)
