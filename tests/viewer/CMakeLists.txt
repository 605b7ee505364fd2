# A game with each kind of control, a clip, a path and a debug line.
troupe_add_game(cockpit DEFS cockpit)
set_target_properties(cockpit PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(cockpit PRIVATE -O0) # Quicker to build.

# viewer/viewer.cmake bundles each of these for Node. TROUPE_CHROMIUM names a browser other than the PATH's chromium.
find_program(TROUPE_NODE NAMES node nodejs REQUIRED)
file(GLOB files CONFIGURE_DEPENDS *.test.ts)
foreach(file IN LISTS files)
  get_filename_component(name "${file}" NAME_WE)
  add_test(NAME viewer.${name} COMMAND "${TROUPE_NODE}" "${PROJECT_BINARY_DIR}/viewer/bundle/${name}.test.mjs"
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(viewer.${name} PROPERTIES ENVIRONMENT "TROUPE_BUILD=${PROJECT_BINARY_DIR}" TIMEOUT 900 COST 60)
endforeach()
