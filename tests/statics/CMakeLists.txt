foreach(name IN ITEMS tilemaps groups misuse)
  wick_add_test(statics_${name} SOURCES test_${name}.c support.c LIBRARIES wick-test-support)
endforeach()

# It counts calls to WebGPU, which GNU's linkers can divert.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  wick_add_test(statics_warm SOURCES test_warm.c support.c LIBRARIES wick-test-support)
  foreach(kind IN ITEMS Buffer Texture BindGroup ComputePipeline QuerySet)
    target_link_options(test_statics_warm PRIVATE "LINKER:--wrap=wgpuDeviceCreate${kind}")
  endforeach()
  target_link_options(test_statics_warm PRIVATE "LINKER:--wrap=wgpuComputePassEncoderDispatchWorkgroups")
endif()

add_test(NAME statics_crowd
         COMMAND wick-crowd --sprites=50 --lights=5 --map=40 --width=64 --height=48 --frames=2)
set_tests_properties(statics_crowd PROPERTIES PASS_REGULAR_EXPRESSION "frames +2\ngpu_ms +[0-9]")
