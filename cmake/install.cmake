# Everything that docs/install.md lists. The target wick-installed builds just that.
include(CMakePackageConfigHelpers)
add_custom_target(wick-installed ALL)
set(generated "${PROJECT_BINARY_DIR}/install")

# For scripts that run while installing, which is when the prefix is known.
install(CODE [[
  get_filename_component(staged_prefix "${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
  string(PREPEND staged_prefix "$ENV{DESTDIR}")]])
set(staged_libdir "\${staged_prefix}/${CMAKE_INSTALL_LIBDIR}")

include(libraries)
install(DIRECTORY include/wick TYPE INCLUDE)
install(FILES LICENSE CHANGELOG.md README.md TYPE DOC)
# The API page links to the headers.
install(DIRECTORY docs examples include TYPE DOC)

function(wick_install_manual name installed_name folder)
  add_custom_command(OUTPUT "${generated}/${name}" COMMAND wick-manual ${name} > "${generated}/${name}"
                     DEPENDS wick-manual VERBATIM)
  target_sources(wick-installed PRIVATE "${generated}/${name}")
  install(FILES "${generated}/${name}" DESTINATION "${folder}" RENAME ${installed_name})
endfunction()

if(WICK_PROGRAMS)
  add_executable(wick-command app/main.c)
  if(has_shared_libraries)
    target_link_libraries(wick-command PRIVATE wick-app-parts wick-io-shared wick-shared wick-io-dependencies m)
  else()
    target_link_libraries(wick-command PRIVATE wick-app-parts wick-io)
  endif()
  file(RELATIVE_PATH libdir "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  wick_install_target(wick-command wick "$ORIGIN/${libdir}/wick" "$ORIGIN/${libdir}")

  wick_install_manual(wick.1 wick.1 "${CMAKE_INSTALL_MANDIR}/man1")
  wick_install_manual(wick.bash wick "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  wick_install_manual(_wick _wick "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
  wick_install_manual(wick.fish wick.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")

  # The runtime's files are named by their contents, so an earlier one's would pile up.
  install(CODE "file(REMOVE_RECURSE \"\${staged_prefix}/share/wick/web\")")
  install(DIRECTORY "${PROJECT_BINARY_DIR}/web/dist/" DESTINATION share/wick/web OPTIONAL)
endif()

# What a program must link besides Wick. In both kinds of package, ${prefix} is the install's.
if(WICK_BUNDLE)
  include(bundle)
  set(webgpu_headers "\${prefix}/${CMAKE_INSTALL_INCLUDEDIR}/wick/webgpu")
  set(webgpu_file "\${prefix}/${CMAKE_INSTALL_LIBDIR}/wick/libwgpu_native.so")
  set(io_files "\${prefix}/${CMAKE_INSTALL_LIBDIR}/wick/libwick-io-dependencies.so" -pthread)
else()
  set(webgpu_headers "${WEBGPU_INCLUDE_DIR}")
  set(webgpu_file "${WEBGPU_LIBRARY}")
  set(io_files ${WICK_IO_FILES})
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/wick")
configure_package_config_file(cmake/wick-config.cmake.in "${generated}/wick-config.cmake"
                              INSTALL_DESTINATION "${package_dir}"
                              NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file("${generated}/wick-config-version.cmake" COMPATIBILITY SameMinorVersion)
install(FILES cmake/FindWebGPU.cmake "${generated}/wick-config.cmake" "${generated}/wick-config-version.cmake"
        DESTINATION "${package_dir}")

include(pkg_config)

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
string(TOLOWER "wick-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
if(PROJECT_IS_TOP_LEVEL)
  include(CPack)
endif()
