# The libraries that the runtime links, built from the parts of their sources that it needs. They are installed with
# Troupe, whose users then need none of their own.

set(TROUPE_SOURCES_DIR "${PROJECT_BINARY_DIR}/sources" CACHE PATH "Where the dependencies' sources are, or are to go")
set(sources "${TROUPE_SOURCES_DIR}")

# Each is in a folder with the name of Debian's package.
set(missing "")
foreach(package libbullet-dev libfmt-dev libmbedtls-dev librecast-dev libxxhash-dev libyaml-cpp-dev libzstd-dev)
  if(NOT EXISTS "${sources}/${package}")
    list(APPEND missing ${package})
  endif()
endforeach()
if(missing)
  list(JOIN missing ", " names)
  message(STATUS "Fetching the sources of ${names}")
  execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/fetch-sources" "${sources}" ${missing} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The sources of ${names} could not be fetched, which needs Debian's apt and dpkg-dev. "
                        "Otherwise, put each into a folder of that name in ${sources}.")
  endif()
endif()

enable_language(C)
set(troupe_built_dependencies "")

# _troupe_build(<name> <folder> HEADERS <folder> SOURCES <pattern>...) makes troupe::<name>.
function(_troupe_build name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" HEADERS SOURCES)
  _troupe_glob_of("${sources}/${folder}" pattern)
  list(TRANSFORM arg_SOURCES PREPEND "${pattern}/")
  file(GLOB files ${arg_SOURCES})
  add_library(troupe_${name} STATIC ${files})
  add_library(troupe::${name} ALIAS troupe_${name})
  set_target_properties(troupe_${name} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ${troupe_pic} UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_include_directories(troupe_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${sources}/${folder}/${arg_HEADERS}>")
  target_compile_features(troupe_${name} PRIVATE cxx_std_20)
  target_compile_options(troupe_${name} PRIVATE ${troupe_target_options} -w)
  set(troupe_built_dependencies ${troupe_built_dependencies} troupe_${name} PARENT_SCOPE)
endfunction()

# Like Debian's build, it has single precision, no threads and no assertions, which takes no definitions at all.
_troupe_build(bullet libbullet-dev HEADERS src SOURCES src/btLinearMathAll.cpp)
_troupe_build(format libfmt-dev HEADERS include SOURCES src/format.cc)
_troupe_build(mbed libmbedtls-dev HEADERS include SOURCES library/*.c)
_troupe_build(recastnavigation librecast-dev HEADERS Recast/Include SOURCES Recast/Source/*.cpp)
_troupe_build(xxhash libxxhash-dev HEADERS . SOURCES xxhash.c)
_troupe_build(yaml libyaml-cpp-dev HEADERS include SOURCES src/*.cpp)
_troupe_build(zstd libzstd-dev HEADERS lib SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c)

set_target_properties(troupe_mbed troupe_yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties("${sources}/libmbedtls-dev/library/ssl_srv.c"
                            "${sources}/libmbedtls-dev/library/ssl_ciphersuites.c" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(troupe_mbed PUBLIC
  "$<BUILD_INTERFACE:MBEDTLS_CONFIG_FILE=\"${CMAKE_CURRENT_LIST_DIR}/mbedtls_config.h\">")
target_link_libraries(troupe_mbed PRIVATE $<$<PLATFORM_ID:Windows>:advapi32>)
target_compile_definitions(troupe_zstd PRIVATE ZSTD_DISABLE_ASM)

# Recast sorts with ties, whose order qsort leaves to each system.
set_source_files_properties("${sources}/librecast-dev/Recast/Source/RecastContour.cpp" PROPERTIES
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_LIST_DIR}/stable_qsort.hpp")

if(EMSCRIPTEN)
  target_compile_options(troupe_xxhash PRIVATE -msse2) # Emscripten turns it into WebAssembly's own vectors.
  foreach(name bullet format mbed recastnavigation yaml zstd)
    target_compile_options(troupe_${name} PRIVATE -Oz)
  endforeach()
  target_compile_definitions(troupe_zstd PRIVATE ZSTD_NO_INLINE)
endif()
