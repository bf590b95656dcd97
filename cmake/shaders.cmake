set(is_web_package OFF)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  set(is_web_package ON)
endif()
option(WICK_MINIFY_SHADERS "Embed minified shaders; needs Node.js" ${is_web_package})

# Adds to a target a minified copy of the shaders in the C file `plain`. Whatever the C files under
# `root` name keeps its name.
function(wick_add_minified_shaders target root generated plain)
  set(tool "${PROJECT_SOURCE_DIR}/tools/minify")
  file(GLOB scripts CONFIGURE_DEPENDS "${tool}/*.mjs")
  file(GLOB linker CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/wgsl/*.c" "${PROJECT_SOURCE_DIR}/src/base/*.c")
  file(GLOB_RECURSE callers CONFIGURE_DEPENDS "${root}/*.[ch]")

  set(reader ${target}-shader-tokens)
  add_executable(${reader} EXCLUDE_FROM_ALL "${tool}/shader_tokens.c" "${plain}" ${linker})
  target_include_directories(${reader} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${reader} PRIVATE WebGPU::WebGPU ${system_libraries})
  target_link_options(${reader} PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-Wno-version-check -sSTACK_SIZE=1MB>)
  add_custom_command(
    OUTPUT "${generated}/minified_modules.c"
    COMMAND ${reader} > "${generated}/tokens.json"
    COMMAND node "${tool}/minify.mjs" "${generated}/tokens.json" "${generated}/minified_modules.c" ${callers}
    DEPENDS ${reader} ${scripts} ${callers}
    COMMENT "Minifying shaders"
    VERBATIM)
  target_sources(${target} PRIVATE "${tool}/unpack.c" "${generated}/minified_modules.c")
  target_include_directories(${target} PRIVATE "${tool}")
endfunction()

# Adds to a target the embedded copy of every shader under `root`, and the C mirror of each
# layout.wgsl there. The generated files go to `generated`.
function(wick_add_shaders target root generated)
  set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  file(GLOB_RECURSE shaders CONFIGURE_DEPENDS "${root}/*.wgsl")

  # Rewritten only when the list changes, so that removing a shader rebuilds too.
  file(CONFIGURE OUTPUT "${generated}/shaders.txt" CONTENT "${shaders}" @ONLY)
  add_custom_command(
    OUTPUT "${generated}/builtin_modules.c"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${root}" "-DOUTPUT=${generated}/builtin_modules.c"
            -P "${scripts}/embed_shaders.cmake"
    DEPENDS ${shaders} "${generated}/shaders.txt" "${scripts}/embed_shaders.cmake"
    COMMENT "Embedding shaders"
    VERBATIM)
  if(WICK_MINIFY_SHADERS AND target STREQUAL "wick")
    wick_add_minified_shaders(${target} "${root}" "${generated}" "${generated}/builtin_modules.c")
  else()
    target_sources(${target} PRIVATE "${generated}/builtin_modules.c")
  endif()

  list(FILTER shaders INCLUDE REGEX "/layout\\.wgsl$")
  foreach(layout IN LISTS shaders)
    cmake_path(RELATIVE_PATH layout BASE_DIRECTORY "${root}" OUTPUT_VARIABLE header)
    cmake_path(REPLACE_EXTENSION header .h)
    add_custom_command(
      OUTPUT "${generated}/${header}"
      COMMAND ${CMAKE_COMMAND} "-DINPUT=${layout}" "-DOUTPUT=${generated}/${header}"
              -P "${scripts}/mirror_layout.cmake"
      DEPENDS "${layout}" "${scripts}/mirror_layout.cmake"
      COMMENT "Generating ${header}"
      VERBATIM)
    target_sources(${target} PRIVATE "${generated}/${header}")
  endforeach()
  target_include_directories(${target} PRIVATE "${generated}")
endfunction()
