include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/troupe")
set(data_dir "${CMAKE_INSTALL_DATADIR}/troupe")

install(TARGETS troupe_world troupe_runtime troupe_premade troupe_all troupe_main ${troupe_built_dependencies}
        EXPORT troupe-targets)
install(EXPORT troupe-targets NAMESPACE troupe:: DESTINATION "${config_dir}")
install(DIRECTORY runtime/include/troupe "${PROJECT_BINARY_DIR}/generated/premade/troupe"
        TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
install(DIRECTORY "${PROJECT_BINARY_DIR}/generated/runtime/troupe" TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp"
        REGEX "\\.(component|group)\\.gen\\.hpp$" EXCLUDE)
# The generator and the build take every file that they find in these folders, so none of an earlier release may stay.
set(source_folders cmake codegen premade python runtime viewer)
install(CODE "
  set(data_dir [[${data_dir}]])
  cmake_path(ABSOLUTE_PATH data_dir BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
  foreach(folder ${source_folders})
    file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${data_dir}/\${folder}\")
  endforeach()")
# The generator reads the runtime's descriptions and the premade definitions. A game that is built for another platform
# builds Troupe from the rest.
install(DIRECTORY ${source_folders} DESTINATION "${data_dir}" PATTERN __pycache__ EXCLUDE PATTERN node_modules EXCLUDE)
install(FILES CMakeLists.txt NOTICES DESTINATION "${data_dir}")
install(FILES tools/troupe_gdb.py DESTINATION "${data_dir}")
install(DIRECTORY examples/starter DESTINATION "${data_dir}" USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE)
include("${CMAKE_CURRENT_LIST_DIR}/install_manual.cmake")

configure_package_config_file(cmake/troupe-config.cmake.in troupe-config.cmake
                              INSTALL_DESTINATION "${config_dir}" PATH_VARS data_dir)
write_basic_package_version_file(troupe-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/troupe-config.cmake" "${PROJECT_BINARY_DIR}/troupe-config-version.cmake"
        DESTINATION "${config_dir}")
