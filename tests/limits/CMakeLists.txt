find_package(OpenEXR CONFIG REQUIRED)

add_library(watched_heap OBJECT watched_heap.c)
target_link_libraries(watched_heap PUBLIC pack_support)
target_link_options(watched_heap INTERFACE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=strdup,--wrap=json_loadb)

wick_add_test(limits_allocation
              SOURCES test_allocation.c ../pack/samples.c ../sky/exr_writer.c ../toys/toys.c
              LIBRARIES watched_heap quiet_recordings wick-test-support OpenEXR::OpenEXRCore)
wick_add_test(limits_excess SOURCES test_excess.c LIBRARIES watched_heap)
