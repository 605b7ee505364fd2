find_package(CLI11 REQUIRED)
_troupe_import(rapidjson rapidjson/reader.h rapidjson-dev)
_troupe_import(utf8cpp utf8.h libutfcpp-dev)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
list(FILTER sources EXCLUDE REGEX "/src/(viewer/[^/]+|cli/(play|view|without_viewer)\\.cpp)$") # viewer.cmake chooses.

add_library(troupe_runtime STATIC ${sources})
# Most files are small beside the headers that they include, so compiling several as one is three times as quick. The
# price is that names in anonymous namespaces must be unique in the whole library.
set_target_properties(troupe_runtime PROPERTIES EXPORT_NAME runtime POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
target_compile_options(troupe_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
target_compile_features(troupe_runtime PUBLIC cxx_std_20)
target_include_directories(troupe_runtime
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE src)
target_link_libraries(troupe_runtime
  PRIVATE troupe::bullet troupe::sleef troupe::xxhash troupe::zstd fmt::fmt yaml-cpp Threads::Threads
          $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:troupe::rapidjson> $<BUILD_INTERFACE:troupe::utf8cpp>)

# Every file that includes Troupe gets these. A fused multiply-add would change results, and one object file that has
# it can replace an inline function for the whole program. Without the next two, a hook that branches or takes a square
# root is not vectorised.
target_compile_options(troupe_runtime PUBLIC
  $<$<COMPILE_LANGUAGE:CXX>:${troupe_no_fma} -fno-trapping-math -fno-math-errno -fno-semantic-interposition
                            -fvisibility-inlines-hidden>)

# Only the x86-64 shared library chooses its vector width at run time.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES troupe::xxhash)
check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h TROUPE_XXH_DISPATCH)
set_source_files_properties(src/core/hash.cpp PROPERTIES
  COMPILE_DEFINITIONS $<$<BOOL:${TROUPE_XXH_DISPATCH}>:TROUPE_XXH_DISPATCH>)
set_source_files_properties(src/cli/tool.cpp PROPERTIES COMPILE_DEFINITIONS TROUPE_VERSION="${PROJECT_VERSION}")

include(../viewer/viewer.cmake)

add_library(troupe_main STATIC src/cli/main.cpp)
add_library(troupe::main ALIAS troupe_main)
set_target_properties(troupe_main PROPERTIES EXPORT_NAME main)
target_link_libraries(troupe_main PUBLIC troupe_runtime)
