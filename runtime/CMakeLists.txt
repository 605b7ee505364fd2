# What depends on the system or on an option is added further down.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/(cli/main|platform/[^/]+|udp/(socket|web_sockets|browser_socket)|(web|python)/[^/]+)\\.cpp$")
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
  set_target_properties(troupe_${library} PROPERTIES EXPORT_NAME ${library} POSITION_INDEPENDENT_CODE ${troupe_pic} UNITY_BUILD ON)
  target_compile_options(troupe_${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  target_include_directories(troupe_${library} PRIVATE src)
  target_link_libraries(troupe_${library} PRIVATE troupe::format $<BUILD_INTERFACE:troupe_headers>)
endforeach()
target_compile_features(troupe_world PUBLIC cxx_std_20)
target_include_directories(troupe_world
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(troupe_world PRIVATE troupe::bullet troupe::recastnavigation troupe::xxhash)
target_link_libraries(troupe_runtime PUBLIC troupe_world PRIVATE troupe::mbed troupe::yaml troupe::zstd)
_troupe_add_described(troupe_world src)

# Every file that includes Troupe gets these. With traps or errno to keep, a hook that branches or takes a square
# root is not vectorised.
target_compile_options(troupe_world PUBLIC
  $<$<COMPILE_LANGUAGE:CXX>:${troupe_target_options} -fno-trapping-math -fno-math-errno
                            $<$<BOOL:${troupe_pic}>:-fno-semantic-interposition> -fvisibility-inlines-hidden>)
target_link_options(troupe_world PUBLIC ${troupe_link_options})

# Only the x86-64 shared library chooses its vector width at run time.
if(NOT TROUPE_BUILD_DEPENDENCIES)
  include(CheckCXXSymbolExists)
  set(CMAKE_REQUIRED_LIBRARIES troupe::xxhash)
  check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h TROUPE_XXH_DISPATCH)
endif()
set_source_files_properties(src/core/hash.cpp PROPERTIES
  COMPILE_DEFINITIONS $<$<BOOL:${TROUPE_XXH_DISPATCH}>:TROUPE_XXH_DISPATCH>)
# Each of these has code for instructions of its own.
set_source_files_properties(src/physics/solver/batches_avx2.cpp src/physics/solver/batches_avx512.cpp
  src/state/block_digest.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(src/cli/tool.cpp PROPERTIES COMPILE_DEFINITIONS TROUPE_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  set(of_system src/platform/posix.cpp src/udp/browser_socket.cpp)
  target_link_libraries(troupe_runtime PRIVATE embind)
  target_compile_options(troupe_runtime PRIVATE -Oz) # A player downloads it, and no step runs it.
elseif(WIN32)
  set(of_system src/platform/windows.cpp src/platform/mingw_paths.cpp src/udp/socket.cpp src/udp/web_sockets.cpp)
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_) # std::codecvt<wchar_t, char, mbstate_t>::do_in
  set_source_files_properties(src/platform/mingw_paths.cpp PROPERTIES COMPILE_DEFINITIONS TROUPE_WIDEN=__wrap_${widen})
  target_link_options(troupe_runtime INTERFACE LINKER:--wrap=${widen},--undefined=__wrap_${widen})
  target_link_libraries(troupe_runtime PRIVATE advapi32 mswsock shell32 ws2_32)
  target_compile_definitions(troupe_runtime PRIVATE _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  target_compile_options(troupe_runtime PRIVATE -Wa,-mbig-obj)
else()
  set(of_system src/platform/posix.cpp src/udp/socket.cpp src/udp/web_sockets.cpp)
  target_link_libraries(troupe_world PRIVATE -pthread)
  target_sources(troupe_runtime PRIVATE src/python/arrays.cpp src/python/match.cpp src/python/matches.cpp)
endif()
target_sources(troupe_runtime PRIVATE ${of_system})
# So that the system's headers, with their macros, reach no other file.
set_source_files_properties(${of_system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(src/udp/web_sockets.cpp PROPERTIES COMPILE_OPTIONS -Og) # Beast is slow to optimise.

include(../viewer/viewer.cmake)

add_library(troupe_main STATIC src/cli/main.cpp)
add_library(troupe::main ALIAS troupe_main)
set_target_properties(troupe_main PROPERTIES EXPORT_NAME main)
target_link_libraries(troupe_main PUBLIC troupe_runtime)
target_include_directories(troupe_main PRIVATE src)
if(EMSCRIPTEN) # Node runs the commands, on its own files.
  target_link_options(troupe_main INTERFACE -sNODERAWFS -sEXIT_RUNTIME)
endif()
