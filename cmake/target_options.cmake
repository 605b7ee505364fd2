# Sets troupe_target_options and troupe_link_options, which all code in a game needs, and troupe_pic.

# A fused multiply-add would change results, and one object file that has it can replace an inline function for the
# whole program.
set(troupe_target_options -ffp-contract=off)

# g++ 12's vectoriser ignores that where additions and subtractions alternate, as in a product of quaternions, so it
# must not have the instructions at all. AVX-512 has its own.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(affected "$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>")
  list(APPEND troupe_target_options "$<${affected}:-mno-fma>" "$<${affected}:-mno-fma4>" "$<${affected}:-mno-avx512f>")
endif()

set(troupe_link_options "")
set(troupe_pic ON)
set(stack_bytes 8388608) # As on Linux.
if(EMSCRIPTEN)
  list(APPEND troupe_target_options -fwasm-exceptions -msimd128)
  # Emscripten is slow to optimise as it links, and fails to if its Binaryen is older than it expects.
  set(troupe_link_options -fwasm-exceptions -O1 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=${stack_bytes})
  set(troupe_pic OFF)
elseif(MINGW)
  # g++ spills vectors of 32 bytes as if the stack were aligned to that, and on Windows it is not.
  list(APPEND troupe_target_options -Wa,-muse-unaligned-vector-move)
  set(troupe_link_options -Wl,--stack,${stack_bytes})
endif()
