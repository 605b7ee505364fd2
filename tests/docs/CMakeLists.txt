# The examples of some pages are one game, in a folder of this name; see extract.py. Each of its C++ files outside defs/
# is a program of its own. test_manual.py runs them all.
function(_troupe_add_examples name)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN} extract.py)
  execute_process(COMMAND "${TROUPE_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/extract.py" "${folder}" ${ARGN}
                  COMMAND_ERROR_IS_FATAL ANY)

  troupe_add_game(docs_${name} DEFS "${folder}/defs" LIBRARY)
  target_compile_options(docs_${name} PRIVATE -O0) # Quicker to build.
  file(GLOB programs "${folder}/*.cpp")
  foreach(source IN LISTS programs)
    cmake_path(GET source STEM program)
    add_executable(docs_${program} "${source}")
    target_link_libraries(docs_${program} PRIVATE docs_${name})
    target_compile_options(docs_${program} PRIVATE -O0)
  endforeach()
endfunction()

# These have game files of their own.
file(GLOB others CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
foreach(name bots online parts players)
  list(REMOVE_ITEM others "${PROJECT_SOURCE_DIR}/docs/${name}.md")
  _troupe_add_examples(${name} "${PROJECT_SOURCE_DIR}/docs/${name}.md")
endforeach()
_troupe_add_examples(manual "${PROJECT_SOURCE_DIR}/README.md" ${others})
