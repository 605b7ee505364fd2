find_package(CLI11 REQUIRED)
_troupe_import(boost_headers boost/beast.hpp libboost-dev)
_troupe_import(rapidjson rapidjson/reader.h rapidjson-dev)
_troupe_import(utf8cpp utf8.h libutfcpp-dev)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
list(FILTER sources EXCLUDE REGEX "/src/(viewer/[^/]+|cli/(join_page|play|view|without_viewer)\\.cpp)$") # viewer.cmake chooses.

set(simulation_sources ${sources})
set(above_simulation "/runtime/src/(io|net|udp|cli)/")
list(FILTER simulation_sources EXCLUDE REGEX "${above_simulation}")
list(FILTER sources INCLUDE REGEX "${above_simulation}")

# The layers up to `world`, and then those that read files, play online, serve pages and take a command line.
add_library(troupe_world STATIC ${simulation_sources})
add_library(troupe_runtime STATIC ${sources})
foreach(library world runtime)
  # Most files are small beside the headers that they include, so compiling several as one is three times as quick. The
  # price is that names in anonymous namespaces must be unique in the whole library.
  set_target_properties(troupe_${library} PROPERTIES EXPORT_NAME ${library} POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
  target_compile_options(troupe_${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  target_include_directories(troupe_${library} PRIVATE src)
endforeach()
target_compile_features(troupe_world PUBLIC cxx_std_20)
target_include_directories(troupe_world
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(troupe_world PRIVATE troupe::bullet troupe::recastnavigation troupe::sleef troupe::xxhash fmt::fmt $<BUILD_INTERFACE:troupe::utf8cpp>)
target_link_libraries(troupe_runtime PUBLIC troupe_world
  PRIVATE troupe::mbed troupe::zstd fmt::fmt yaml-cpp Threads::Threads
          $<BUILD_INTERFACE:troupe::boost_headers> $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:troupe::rapidjson>)
_troupe_add_described(troupe_world src)

# Every file that includes Troupe gets these. A fused multiply-add would change results, and one object file that has
# it can replace an inline function for the whole program. Without the next two, a hook that branches or takes a square
# root is not vectorised.
target_compile_options(troupe_world PUBLIC
  $<$<COMPILE_LANGUAGE:CXX>:${troupe_no_fma} -fno-trapping-math -fno-math-errno -fno-semantic-interposition
                            -fvisibility-inlines-hidden>)

# Only the x86-64 shared library chooses its vector width at run time.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES troupe::xxhash)
check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h TROUPE_XXH_DISPATCH)
set_source_files_properties(src/core/hash.cpp PROPERTIES
  COMPILE_DEFINITIONS $<$<BOOL:${TROUPE_XXH_DISPATCH}>:TROUPE_XXH_DISPATCH>)
# Each of these compiles the solver's templates for its own instructions.
set_source_files_properties(src/physics/solver/batches_avx2.cpp src/physics/solver/batches_avx512.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
# So that the system's socket headers, with their macros, reach no other file.
set_source_files_properties(src/udp/socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(src/cli/tool.cpp PROPERTIES COMPILE_DEFINITIONS TROUPE_VERSION="${PROJECT_VERSION}")

include(../viewer/viewer.cmake)

add_library(troupe_main STATIC src/cli/main.cpp)
add_library(troupe::main ALIAS troupe_main)
set_target_properties(troupe_main PROPERTIES EXPORT_NAME main)
target_link_libraries(troupe_main PUBLIC troupe_runtime)
