find_package(PkgConfig REQUIRED)
pkg_check_modules(WICK_IO REQUIRED IMPORTED_TARGET GLOBAL
                  jansson>=2.14 expat zlib libzstd libpng libturbojpeg libwebp plutosvg plutovg)
find_package(OpenEXR CONFIG REQUIRED)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS *.c)
add_library(wick-io ${io_sources})
target_include_directories(wick-io PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(wick-io PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(wick-io PUBLIC wick PRIVATE PkgConfig::WICK_IO OpenEXR::OpenEXRCore)
