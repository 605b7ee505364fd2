# troupe_add_game(), troupe_add_replay_tests(), and the functions with which Troupe's own build generates its classes.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/troupe_glob.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/troupe_add_web.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/troupe_add_python.cmake")

# troupe_add_game(<name> DEFS <folder> [SOURCES <file>...] [OUTPUT <folder>] [LIBRARY [SIMULATION_ONLY]] [WEB] [PYTHON] [LEVELS <folder>])
#
# Builds the definitions in DEFS into the executable <name> or, with LIBRARY, into the static library <name> and the
# executable <name>_tool. With SIMULATION_ONLY, that library links no parser, server or command line. With WEB, it also
# makes the static folder web/<name>, and with PYTHON the package python/<name>. Both have the files of LEVELS.
function(troupe_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "LIBRARY;SIMULATION_ONLY;WEB;PYTHON" "DEFS;OUTPUT;LEVELS" "SOURCES")
  set(usage "Usage: troupe_add_game(<name> DEFS <folder> [SOURCES <file>...] [OUTPUT <folder>] [LIBRARY [SIMULATION_ONLY]] [WEB] [PYTHON] [LEVELS <folder>])")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    list(JOIN arg_UNPARSED_ARGUMENTS " " unknown)
    message(FATAL_ERROR "troupe_add_game: unknown arguments: ${unknown}\n${usage}")
  endif()
  if(NOT DEFINED arg_DEFS OR "OUTPUT" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "troupe_add_game: DEFS is required, and DEFS and OUTPUT each take a folder.\n${usage}")
  endif()
  if(NOT DEFINED arg_OUTPUT)
    set(arg_OUTPUT "generated/${name}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_DEFS BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" NORMALIZE OUTPUT_VARIABLE definitions)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE output)
  if(NOT IS_DIRECTORY "${definitions}")
    message(FATAL_ERROR "troupe_add_game: the DEFS folder ${definitions} does not exist.")
  endif()

  if(arg_LIBRARY)
    add_library(${name} STATIC ${arg_SOURCES})
    # main() is in troupe::main, but CMake wants a source for every executable.
    set(stub "${CMAKE_CURRENT_BINARY_DIR}/${name}_tool.cpp")
    file(CONFIGURE OUTPUT "${stub}" CONTENT "// The commands come from troupe::main, and the classes from ${name}.\n")
    add_executable(${name}_tool "${stub}")
    target_link_libraries(${name}_tool PRIVATE troupe::main ${name})
  else()
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE troupe::main)
  endif()
  if(arg_SIMULATION_ONLY)
    target_link_libraries(${name} PUBLIC troupe::simulation)
  else()
    target_link_libraries(${name} PUBLIC troupe::troupe)
  endif()
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${output}>" PRIVATE "${definitions}")
  if(NOT arg_LEVELS)
    set(arg_LEVELS levels)
  endif()
  cmake_path(ABSOLUTE_PATH arg_LEVELS NORMALIZE)
  set(at_run_time "${definitions}")
  if(arg_WEB)
    _troupe_add_web(${name} "${arg_LEVELS}" at_run_time)
  endif()
  target_compile_definitions(${name} PRIVATE "TROUPE_DEFINITIONS=\"${at_run_time}\"") # For the game file's level.
  target_compile_options(${name} PRIVATE "$<$<NOT:$<CONFIG:Debug>>:-O3>")

  _troupe_premade_folder(premade)
  _troupe_generate(${name} "${output}" DEFINITIONS "${definitions}"
    FILES classes.cpp classes.md definition.schema.json level.schema.json manifest.schema.json script.schema.json
    ARGUMENTS game "${definitions}" "${output}" --name ${name} --premade "${premade}")
  if(arg_PYTHON)
    _troupe_add_python(${name} "${arg_LEVELS}")
  endif()
endfunction()

# troupe_add_replay_tests(<game> <folder>...)
# Adds a CTest test, <game>.<folder>/<path>, for each *.replay under the folders. The build configures again when they change.
function(troupe_add_replay_tests game)
  if(NOT TARGET ${game} OR ARGC LESS 2)
    message(FATAL_ERROR "Usage: troupe_add_replay_tests(<game> <folder>...), after troupe_add_game(<game> ...)")
  endif()
  set(program ${game})
  if(TARGET ${game}_tool)
    set(program ${game}_tool)
  endif()
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    if(NOT IS_DIRECTORY "${folder}")
      message(FATAL_ERROR "troupe_add_replay_tests: the folder ${folder} does not exist.")
    endif()
    _troupe_glob_of("${folder}" pattern)
    file(GLOB_RECURSE replays CONFIGURE_DEPENDS "${pattern}/*.replay")
    foreach(replay IN LISTS replays)
      cmake_path(GET folder PARENT_PATH above)
      cmake_path(RELATIVE_PATH replay BASE_DIRECTORY "${above}" OUTPUT_VARIABLE name)
      add_test(NAME "${game}.${name}" COMMAND ${program} verify "${replay}")
      set_tests_properties("${game}.${name}" PROPERTIES LABELS replay)
    endforeach()
  endforeach()
endfunction()

# Gives a target the headers that come from the descriptions under `folder`: one for each.
function(_troupe_add_described target folder)
  set(output "${PROJECT_BINARY_DIR}/generated/runtime")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  _troupe_definition_stems("${folder}" headers)
  list(TRANSFORM headers APPEND ".gen.hpp")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${output}>")
  _troupe_generate(${target} "${output}/troupe/described" FILES ${headers} ARGUMENTS runtime "${output}/troupe/described")
endfunction()

# Adds the premade classes to an existing target.
function(_troupe_add_premade target)
  _troupe_premade_folder(premade)
  set(output "${PROJECT_BINARY_DIR}/generated/premade")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${output}>" PRIVATE "${premade}")
  _troupe_generate(${target} "${output}/troupe/premade" DEFINITIONS "${premade}"
    FILES classes.cpp classes.hpp
    ARGUMENTS premade "${premade}" "${output}")
endfunction()

# Keeps a copy of a target's generated files in `destination`. They are not declared as outputs, or `clean` would
# delete them. Further arguments go to the generator.
function(_troupe_mirror target destination)
  cmake_path(ABSOLUTE_PATH destination NORMALIZE)
  get_target_property(generated ${target} TROUPE_GENERATED_DIR)
  _troupe_generator_command(generator)
  add_custom_target(${target}_mirror ALL
    COMMAND ${generator} mirror "${generated}" "${destination}" ${ARGN}
    COMMENT "Mirroring the classes of ${target}"
    VERBATIM)
  add_dependencies(${target}_mirror ${target}_generate)
  add_dependencies(${target} ${target}_mirror)
endfunction()

# Runs the generator with ARGUMENTS before every build of `target`, and compiles what it writes to `output`: FILES, and
# two files for each of the DEFINITIONS. The generator leaves unchanged files alone, so that nothing is compiled needlessly.
# As the OUTPUT of a custom command instead, those files would look out of date for ever to Make.
function(_troupe_generate target output)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "DEFINITIONS" "FILES;ARGUMENTS")
  set(stems "")
  if(DEFINED arg_DEFINITIONS)
    _troupe_definition_stems("${arg_DEFINITIONS}" stems)
  endif()
  set(files ${arg_FILES})
  foreach(stem IN LISTS stems)
    list(APPEND files "${stem}.gen.hpp" "${stem}.gen.cpp")
  endforeach()
  list(TRANSFORM files PREPEND "${output}/")

  _troupe_generator_command(generator)
  add_custom_target(${target}_generate
    COMMAND ${generator} --stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.stamp" ${arg_ARGUMENTS}
    BYPRODUCTS ${files}
    COMMENT "Generating the classes of ${target}"
    VERBATIM)
  add_dependencies(${target} ${target}_generate)
  if(NOT TARGET troupe_generate_all) # For editors and linters, which need the headers but no object files.
    add_custom_target(troupe_generate_all)
  endif()
  add_dependencies(troupe_generate_all ${target}_generate)
  list(FILTER files INCLUDE REGEX "\\.cpp$")
  target_sources(${target} PRIVATE ${files})
  set_target_properties(${target} PROPERTIES TROUPE_GENERATED_DIR "${output}")
endfunction()

# The names of the definitions, without folder or extension. The build configures again when they change.
function(_troupe_definition_stems folder result)
  _troupe_glob_of("${folder}" pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/*.yaml" "${pattern}/*.yml")
  list(FILTER files EXCLUDE REGEX "(^|/)\\.")
  list(TRANSFORM files REPLACE "^.*/" "")
  list(TRANSFORM files REPLACE "\\.ya?ml$" "")
  list(REMOVE_DUPLICATES files) # The generator reports them, with a better message than CMake's.
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(_troupe_premade_folder result)
  cmake_path(SET folder NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../premade")
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

function(_troupe_generator_command result)
  find_program(TROUPE_PYTHON
    NAMES python3 python NAMES_PER_DIR
    VALIDATOR _troupe_check_python NO_CMAKE_FIND_ROOT_PATH
    DOC "Python 3.10 or later, with jinja2 and ruamel.yaml, for Troupe's generator")
  set(usable TRUE)
  _troupe_check_python(usable "${TROUPE_PYTHON}") # The search does not check one that the user has set.
  if(NOT usable)
    message(FATAL_ERROR
      "Troupe's generator needs Python 3.10 or later with jinja2 and ruamel.yaml, and TROUPE_PYTHON is "
      "${TROUPE_PYTHON}. Install them (on Debian: python3-jinja2 python3-ruamel.yaml), or set TROUPE_PYTHON to an "
      "interpreter that has them.")
  endif()
  set(${result}
    "${CMAKE_COMMAND}" -E env --modify "PYTHONPATH=path_list_prepend:${CMAKE_CURRENT_FUNCTION_LIST_DIR}"
    "${TROUPE_PYTHON}" -B -m troupe_codegen
    PARENT_SCOPE)
endfunction()

function(_troupe_check_python result candidate)
  execute_process(
    COMMAND "${candidate}" -B -c "import sys, jinja2, ruamel.yaml; sys.exit(sys.version_info < (3, 10))"
    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
