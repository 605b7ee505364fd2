# The examples of a page are one game; see extract.py. Its C++ files outside defs/ are compiled with it, and its YAML
# files outside defs/ are validated by it.
function(_troupe_add_examples name page)
  set(page "${PROJECT_SOURCE_DIR}/${page}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}" extract.py)
  execute_process(COMMAND "${TROUPE_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/extract.py" "${page}" "${folder}"
                  COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB sources "${folder}/*.cpp")
  file(GLOB inputs "${folder}/*.yaml")

  troupe_add_game(docs_${name} DEFS "${folder}/defs" SOURCES ${sources})
  target_compile_options(docs_${name} PRIVATE -O0) # Quicker to build.
  if(inputs)
    add_test(NAME docs.${name} COMMAND docs_${name} validate ${inputs})
  else()
    add_test(NAME docs.${name} COMMAND docs_${name} describe)
  endif()
endfunction()

_troupe_add_examples(readme README.md)
_troupe_add_examples(definitions docs/definitions.md)
_troupe_add_examples(players docs/players.md)
_troupe_add_examples(parts docs/parts.md)
_troupe_add_examples(premade docs/premade.md)
