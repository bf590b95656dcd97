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
  target_sources(${target} PRIVATE "${generated}/builtin_modules.c")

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
