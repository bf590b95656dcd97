find_package(OpenEXR CONFIG REQUIRED)

foreach(name IN ITEMS scenes scenes3d images aseprite pictures maps map_lighting map_motion
                     large_maps bad_maps ldtk ldtk_lighting mutation drawing svg conformance)
  wick_add_test(io_${name} SOURCES test_${name}.c support.c damage.c
                LIBRARIES wick-io PkgConfig::WICK_IO OpenEXR::OpenEXRCore)
  target_compile_definitions(test_io_${name} PRIVATE _XOPEN_SOURCE=700)
endforeach()
set_tests_properties(io_conformance PROPERTIES LABELS conformance)
