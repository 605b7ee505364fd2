# Builds the browser page, and gives troupe_runtime the commands `view` and `play`. Without npm, they are
# built to say so.

set(lacks "")
if(TROUPE_BUILD_VIEWER)
  find_program(TROUPE_NPM npm NO_CMAKE_FIND_ROOT_PATH)
  if(NOT TROUPE_NPM)
    set(lacks "without npm. Install that, and configure and build Troupe again")
    message(WARNING "There will be no `view` and `play`: Troupe is built ${lacks}, or set TROUPE_BUILD_VIEWER=OFF.")
  endif()
else()
  set(lacks "with TROUPE_BUILD_VIEWER=OFF. Turn that on, and build Troupe again")
endif()

set(cli "${PROJECT_SOURCE_DIR}/runtime/src/cli")
function(_troupe_without_viewer why)
  target_sources(troupe_runtime PRIVATE "${cli}/without_viewer.cpp")
  set_source_files_properties("${cli}/without_viewer.cpp" PROPERTIES COMPILE_DEFINITIONS "TROUPE_VIEWER_LACKS=\"${why}\"")
endfunction()
if(lacks)
  _troupe_without_viewer("${lacks}")
  return()
endif()

# Node looks for packages beside the file that imports them, so all is done on a copy in the build tree.
set(source "${CMAKE_CURRENT_LIST_DIR}")
set(copy "${PROJECT_BINARY_DIR}/viewer")
set(task "${CMAKE_COMMAND}" "-DNPM=${TROUPE_NPM}" "-DCOPY=${copy}" -P "${source}/tasks.cmake" --)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS "${source}/src/*")

add_custom_command(OUTPUT "${copy}/installed" COMMAND ${task} install
                   DEPENDS "${source}/package.json" "${source}/package-lock.json"
                   COMMENT "Installing the viewer's npm packages" VERBATIM)

# A unity batch of its own, so that a host without the command line links neither the page nor a server.
file(GLOB layer CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/runtime/src/viewer/*.cpp")
set(server "${PROJECT_SOURCE_DIR}/runtime/src/viewer/server.cpp")
list(REMOVE_ITEM layer "${server}")
if(EMSCRIPTEN)
  list(APPEND layer "${PROJECT_SOURCE_DIR}/runtime/src/web/bindings.cpp")
else()
  list(APPEND layer "${cli}/join_page.cpp" "${cli}/play.cpp" "${cli}/view.cpp")
endif()
list(TRANSFORM layer REPLACE ".+" "#include \"\\0\"\n")
string(JOIN "" includes ${layer})
file(CONFIGURE OUTPUT "${copy}/batch.cpp" CONTENT "@includes@" @ONLY)
set_source_files_properties("${copy}/batch.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN) # What troupe_add_game makes a game's static folder from.
  _troupe_without_viewer("for WebAssembly, which has a page of its own")
  add_custom_command(OUTPUT "${copy}/static/index.html" COMMAND ${task} bundle_static
                     DEPENDS "${copy}/installed" "${source}/tasks.cmake" ${page_sources}
                     COMMENT "Bundling the page of the static folder" VERBATIM)
  add_library(troupe_bindings OBJECT "${copy}/batch.cpp" "${copy}/static/index.html")
  target_include_directories(troupe_bindings PRIVATE "${PROJECT_SOURCE_DIR}/runtime/src")
  target_compile_options(troupe_bindings PRIVATE -Oz)
  target_compile_definitions(troupe_bindings PRIVATE "TROUPE_WEB_PROJECT=\"${_troupe_web_project}\"")
  target_link_libraries(troupe_bindings PUBLIC troupe_runtime PRIVATE troupe::format troupe_headers)
  set_target_properties(troupe_bindings PROPERTIES TROUPE_VIEWER_COPY "${copy}")
  return()
endif()

add_custom_command(OUTPUT "${copy}/page.cpp" COMMAND ${task} bundle
                   DEPENDS "${copy}/installed" "${source}/tasks.cmake" ${page_sources}
                   COMMENT "Bundling the viewer's page" VERBATIM)
add_library(troupe_page OBJECT "${copy}/page.cpp")
target_compile_features(troupe_page PRIVATE cxx_std_20)
set_target_properties(troupe_page PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

add_custom_target(troupe_check_types COMMAND ${task} check VERBATIM)
add_dependencies(troupe_check_types troupe_page)
if(TROUPE_BUILD_TESTS)
  add_custom_target(troupe_viewer_tests ALL COMMAND ${task} bundle_tests VERBATIM)
  add_dependencies(troupe_viewer_tests troupe_page)
endif()

# Beast is slow to compile, and nothing here needs to be fast.
set_source_files_properties("${server}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
target_sources(troupe_runtime PRIVATE "${copy}/batch.cpp" "${server}" $<TARGET_OBJECTS:troupe_page>)
