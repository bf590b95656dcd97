if(NOT DEFINED WICK_MINIFY_SHADERS AND EMSCRIPTEN)
  set(WICK_MINIFY_SHADERS ${PROJECT_IS_TOP_LEVEL} CACHE BOOL "")
endif()
option(WICK_MINIFY_SHADERS "Embed minified shaders; needs Node.js" OFF)

# `list` is a file of paths under `root`. Any further arguments are what `output` depends on.
function(wick_embed_shaders root list output)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_shaders.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND ${CMAKE_COMMAND} "-DROOT=${root}" "-DLIST=${list}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${ARGN} "${list}" "${script}"
    COMMENT "Embedding shaders"
    VERBATIM)
endfunction()

# Makes the C file `output`, which is `plain` with libwick's shaders minified.
function(wick_minify_shaders plain output)
  find_program(WICK_NODE node REQUIRED)
  set(tool "${PROJECT_SOURCE_DIR}/tools/minify")
  set(src "${PROJECT_SOURCE_DIR}/src")
  set(folder "${PROJECT_BINARY_DIR}/minified")
  file(GLOB linker CONFIGURE_DEPENDS "${src}/wgsl/*.c" "${src}/base/*.c")
  file(GLOB scripts CONFIGURE_DEPENDS "${tool}/*.mjs")
  file(GLOB_RECURSE callers CONFIGURE_DEPENDS "${src}/*.[ch]")

  add_executable(shader_tokens "${tool}/shader_tokens.c" "${plain}" ${linker})
  target_include_directories(shader_tokens PRIVATE "${src}" "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(shader_tokens PRIVATE WebGPU::WebGPU $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
  add_custom_command(
    OUTPUT "${folder}/shaders.txt"
    COMMAND shader_tokens > "${folder}.json"
    COMMAND "${WICK_NODE}" "${tool}/minify.mjs" "${folder}.json" "${folder}" ${callers}
    DEPENDS shader_tokens ${scripts} ${callers}
    COMMENT "Minifying shaders"
    VERBATIM)
  wick_embed_shaders("${folder}" "${folder}/shaders.txt" "${output}")
endfunction()

# Adds to a target the embedded copy of every shader under `root`, and the C mirror of each
# layout.wgsl there. The generated files go to `generated`.
function(wick_add_shaders target root generated)
  set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  file(GLOB_RECURSE shaders CONFIGURE_DEPENDS "${root}/*.wgsl")
  string(REPLACE "${root}/" "" paths "${shaders}")

  # Rewritten only when the list changes, so that removing a shader rebuilds too.
  file(CONFIGURE OUTPUT "${generated}/shaders.txt" CONTENT "${paths}" @ONLY)
  set(modules "${generated}/builtin_modules.c")
  wick_embed_shaders("${root}" "${generated}/shaders.txt" "${modules}" ${shaders})
  if(WICK_MINIFY_SHADERS AND target STREQUAL "wick")
    wick_minify_shaders("${modules}" "${generated}/minified_modules.c")
    set(modules "${generated}/minified_modules.c")
  endif()
  target_sources(${target} PRIVATE "${modules}")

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
