# Cross-compiles for WebAssembly, with the Emscripten whose emcc is on the PATH. Tests run under Node.
find_program(TROUPE_EMCC emcc NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "Emscripten's compiler")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TROUPE_EMCC)
file(REAL_PATH "${TROUPE_EMCC}" _troupe_emcc)
cmake_path(REPLACE_FILENAME _troupe_emcc cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH) # So that an installed Troupe is found.
include("${_troupe_emcc}")
