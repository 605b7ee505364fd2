# What PYTHON adds to troupe_add_game(): the target <name>_python, which makes the package python/<name>.

function(_troupe_add_python name levels)
  if(CMAKE_CROSSCOMPILING) # As when WEB builds the project again.
    return()
  endif()
  if(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "troupe_add_game: PYTHON needs a name that Python can import, not ${name}.")
  endif()
  cmake_path(SET troupe NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..")
  _troupe_add_python_bindings("${troupe}")
  set(package "${CMAKE_BINARY_DIR}/python/${name}")

  target_compile_options(${name} PRIVATE -fPIC)
  add_library(${name}_python MODULE $<TARGET_OBJECTS:troupe_python_bindings> $<TARGET_OBJECTS:${name}>)
  get_target_property(suffix troupe_python_bindings TROUPE_MODULE_SUFFIX)
  set_target_properties(${name}_python PROPERTIES OUTPUT_NAME _native PREFIX "" SUFFIX "${suffix}"
                        LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>")
  target_link_libraries(${name}_python PRIVATE troupe::troupe
                        "$<FILTER:$<TARGET_PROPERTY:${name},LINK_LIBRARIES>,EXCLUDE,^troupe::main$>")
  # Otherwise two games in one program would share the statics of inline functions.
  target_link_options(${name}_python PRIVATE "-Wl,--version-script=${troupe}/python/exports.map")

  _troupe_glob_of("${troupe}/python/game" pattern)
  file(GLOB files RELATIVE "${troupe}/python/game" "${pattern}/*.py" "${pattern}/*.pyi" "${pattern}/py.typed")
  list(REMOVE_ITEM files _build.py)
  foreach(file IN LISTS files)
    configure_file("${troupe}/python/game/${file}" "${package}/${file}" COPYONLY)
  endforeach()
  string(HEX "${levels}" hex)
  file(CONFIGURE OUTPUT "${package}/_build.py" CONTENT "import os\n\nSOURCE_LEVELS = os.fsdecode(bytes.fromhex(\"${hex}\"))\n")
  if(IS_DIRECTORY "${levels}")
    file(CREATE_LINK "${levels}" "${package}/levels" SYMBOLIC)
  endif()

  if(SKBUILD) # pip is making a wheel.
    list(TRANSFORM files PREPEND "${package}/")
    install(TARGETS ${name}_python LIBRARY DESTINATION ${name})
    install(FILES ${files} "${package}/_build.py" DESTINATION ${name})
    install(DIRECTORY "${levels}/" DESTINATION ${name}/levels OPTIONAL REGEX "\\.replay($|\\.)" EXCLUDE PATTERN ".*" EXCLUDE)
  endif()
endfunction()

# They are the same for every game, but not for every Python, so they are compiled once in a build.
function(_troupe_add_python_bindings troupe)
  if(TARGET troupe_python_bindings)
    return()
  endif()
  if(NOT DEFINED Python_EXECUTABLE)
    set(Python_EXECUTABLE "${TROUPE_PYTHON}")
  endif()
  find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
  execute_process(COMMAND "${Python_EXECUTABLE}" -B -c "import pybind11; print(pybind11.get_include())"
                  OUTPUT_VARIABLE own_pybind11 OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  find_path(TROUPE_pybind11_INCLUDE_DIR pybind11/pybind11.h HINTS "${own_pybind11}")
  if(NOT Python_FOUND OR NOT TROUPE_pybind11_INCLUDE_DIR)
    message(FATAL_ERROR "troupe_add_game: PYTHON needs the headers of ${Python_EXECUTABLE}, and pybind11. "
                        "On Debian, install python3-dev and pybind11-dev.")
  endif()
  add_library(troupe_python_bindings OBJECT "${troupe}/python/bindings.cpp")
  set_target_properties(troupe_python_bindings PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                        UNITY_BUILD OFF TROUPE_MODULE_SUFFIX ".${Python_SOABI}.so")
  target_include_directories(troupe_python_bindings PRIVATE "${troupe}/runtime/src")
  target_include_directories(troupe_python_bindings SYSTEM PRIVATE ${Python_INCLUDE_DIRS} "${TROUPE_pybind11_INCLUDE_DIR}")
  target_compile_options(troupe_python_bindings PRIVATE -Og) # Quicker to build, and no step runs it.
  target_link_libraries(troupe_python_bindings PRIVATE troupe::troupe)
endfunction()
