include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/troupe")
set(data_dir "${CMAKE_INSTALL_DATADIR}/troupe")

install(TARGETS troupe_world troupe_runtime troupe_premade troupe_all troupe_main EXPORT troupe-targets)
if(TROUPE_BULLET_SOURCE_DIR)
  install(TARGETS troupe_bullet EXPORT troupe-targets)
endif()
install(EXPORT troupe-targets NAMESPACE troupe:: DESTINATION "${config_dir}")
install(DIRECTORY runtime/include/troupe "${PROJECT_BINARY_DIR}/generated/premade/troupe"
        TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
install(DIRECTORY "${PROJECT_BINARY_DIR}/generated/runtime/troupe" TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp"
        REGEX "\\.(component|group)\\.gen\\.hpp$" EXCLUDE)
# The generator reads every definition in these two folders, so none of an earlier release may stay.
install(CODE "
  set(data_dir [[${data_dir}]])
  cmake_path(ABSOLUTE_PATH data_dir BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
  file(REMOVE_RECURSE \"\$ENV{DESTDIR}\${data_dir}/premade\" \"\$ENV{DESTDIR}\${data_dir}/runtime\")")
# The generator reads the runtime's descriptions.
file(GLOB_RECURSE descriptions CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" runtime/src/*.yaml)
foreach(description IN LISTS descriptions)
  cmake_path(GET description PARENT_PATH folder)
  install(FILES "${description}" DESTINATION "${data_dir}/${folder}")
endforeach()
# The generator reads the premade definitions, which games may extend.
install(DIRECTORY codegen premade DESTINATION "${data_dir}" PATTERN __pycache__ EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(FILES tools/troupe_gdb.py DESTINATION "${data_dir}")
install(DIRECTORY examples/starter DESTINATION "${data_dir}" USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE)
include("${CMAKE_CURRENT_LIST_DIR}/install_manual.cmake")

configure_package_config_file(cmake/troupe-config.cmake.in troupe-config.cmake
                              INSTALL_DESTINATION "${config_dir}" PATH_VARS data_dir)
write_basic_package_version_file(troupe-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/troupe_dependencies.cmake "${PROJECT_BINARY_DIR}/troupe-config.cmake"
              "${PROJECT_BINARY_DIR}/troupe-config-version.cmake"
        DESTINATION "${config_dir}")
