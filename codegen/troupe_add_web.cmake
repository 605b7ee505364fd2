# What WEB adds to troupe_add_game(): the target <name>_web, which makes the game's static folder.

# Where the folder of the game's CMakeLists.txt is, among the files of a web module.
set(_troupe_web_project /game CACHE INTERNAL "")

# For WebAssembly, it changes `folder_variable` from a folder of the project to that folder's place in the module.
function(_troupe_add_web name levels folder_variable)
  set(TROUPE_WEB_DIR "${CMAKE_BINARY_DIR}/web" CACHE PATH "Where the static folders of games go")
  if(NOT EMSCRIPTEN)
    _troupe_build_again_for_web(${name})
    return()
  endif()
  if(NOT TARGET troupe_bindings)
    message(FATAL_ERROR "troupe_add_game: WEB needs npm, and TROUPE_BUILD_VIEWER.")
  endif()
  if(NOT IS_DIRECTORY "${levels}")
    message(FATAL_ERROR "troupe_add_game: the LEVELS folder ${levels} does not exist.")
  endif()
  _troupe_place_in_module("${${folder_variable}}" place)
  set(${folder_variable} "${place}" PARENT_SCOPE)
  _troupe_place_in_module("${levels}" place)
  _troupe_add_web_module(${name} "${levels}" "${place}")
endfunction()

function(_troupe_place_in_module folder result)
  cmake_path(RELATIVE_PATH folder)
  cmake_path(SET place NORMALIZE "${_troupe_web_project}/${folder}")
  set(${result} "${place}" PARENT_SCOPE)
endfunction()

function(_troupe_add_web_module name levels place)
  set(module ${name}_module)
  set(built "${CMAKE_CURRENT_BINARY_DIR}/${module}")
  file(CONFIGURE OUTPUT "${built}/stub.cpp" CONTENT "// The bindings come from troupe_bindings, and the classes from ${name}.\n")
  add_executable(${module} "${built}/stub.cpp" $<TARGET_OBJECTS:${name}>)
  set_target_properties(${module} PROPERTIES OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY "${built}")
  target_link_libraries(${module} PRIVATE troupe_bindings troupe::troupe
                        "$<FILTER:$<TARGET_PROPERTY:${name},LINK_LIBRARIES>,EXCLUDE,^troupe::main$>")

  # Replays and hidden files are not published.
  _troupe_glob_of("${levels}" pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${levels}" "${pattern}/*")
  list(FILTER files EXCLUDE REGEX "(^|/)\\.|\\.replay($|\\.)")
  foreach(file IN LISTS files)
    string(REPLACE "@" "@@" escaped "${levels}/${file};${place}/${file}")
    list(JOIN escaped "@" mapping)
    target_link_options(${module} PRIVATE "--preload-file=${mapping}")
    set_property(TARGET ${module} APPEND PROPERTY LINK_DEPENDS "${levels}/${file}")
  endforeach()
  target_link_options(${module} PRIVATE --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0)

  get_target_property(viewer troupe_bindings TROUPE_VIEWER_COPY)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(folder "${TROUPE_WEB_DIR}/${name}")
  add_custom_command(OUTPUT "${folder}/game.wasm"
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${viewer}/static" "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${built}/game.data" "${folder}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${TROUPE_SOURCES_DIR}/libmbedtls-dev/LICENSE" "${folder}/LICENSE-mbedtls"
    COMMAND "${viewer}/node_modules/.bin/esbuild" "${built}/game.js" --minify --log-level=error "--outfile=${folder}/game.js"
    COMMAND "${binaryen}/bin/wasm-opt" -O1 --strip-debug --enable-bulk-memory --enable-exception-handling --enable-multivalue
            --enable-nontrapping-float-to-int --enable-reference-types --enable-simd "${built}/game.wasm" -o "${folder}/game.wasm"
    DEPENDS ${module} "${viewer}/static/index.html"
    COMMENT "Writing the static folder ${folder}" VERBATIM)
  add_custom_target(${name}_web ALL DEPENDS "${folder}/game.wasm")
endfunction()

# Configures the whole project once more, for WebAssembly and with the same options.
function(_troupe_build_again_for_web name)
  find_program(TROUPE_EMCC emcc NO_CMAKE_FIND_ROOT_PATH DOC "Emscripten's compiler")
  if(NOT TROUPE_EMCC)
    message(FATAL_ERROR "troupe_add_game: WEB needs Emscripten. Put its emcc on the PATH, or name that in TROUPE_EMCC.")
  endif()
  if(NOT TARGET troupe_web_build)
    set(options "-DCMAKE_BUILD_TYPE:STRING=Release")
    get_cmake_property(variables CACHE_VARIABLES)
    foreach(variable IN LISTS variables)
      get_property(type CACHE ${variable} PROPERTY TYPE)
      if((type MATCHES "^(BOOL|STRING|UNINITIALIZED)$" AND NOT variable MATCHES "^(CMAKE_|TROUPE_BUILD_DEPENDENCIES)")
         OR variable MATCHES "^(troupe_DIR|TROUPE_(EMCC|PYTHON|SOURCES_DIR|WEB_DIR))$")
        string(REPLACE ";" "$<SEMICOLON>" value "$CACHE{${variable}}")
        list(APPEND options "-D${variable}:STRING=${value}")
      endif()
    endforeach()
    cmake_path(SET toolchain NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../cmake/toolchains/wasm.cmake")
    set(options -S "${CMAKE_SOURCE_DIR}" -B "${CMAKE_BINARY_DIR}/wasm" -G "${CMAKE_GENERATOR}" --toolchain "${toolchain}"
                --no-warn-unused-cli --log-level=WARNING ${options})
    add_custom_target(troupe_web_build COMMAND "${CMAKE_COMMAND}" ${options} USES_TERMINAL VERBATIM)
  endif()
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  add_custom_target(${name}_web ALL
    COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS
            "${CMAKE_COMMAND}" --build "${CMAKE_BINARY_DIR}/wasm" --target ${name}_web --parallel ${cores}
    USES_TERMINAL VERBATIM)
  # One after another, since they share a build folder.
  get_property(earlier GLOBAL PROPERTY TROUPE_WEB_TARGETS)
  add_dependencies(${name}_web troupe_web_build ${earlier})
  set_property(GLOBAL APPEND PROPERTY TROUPE_WEB_TARGETS ${name}_web)
endfunction()
