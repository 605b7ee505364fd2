# Sets troupe_no_fma to the options that keep a compiler from fusing a multiplication with an addition.
set(troupe_no_fma -ffp-contract=off)

# g++ 12's vectoriser ignores that where additions and subtractions alternate, as in a product of quaternions, so it
# must not have the instructions at all. AVX-512 has its own.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(affected "$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>")
  list(APPEND troupe_no_fma "$<${affected}:-mno-fma>" "$<${affected}:-mno-fma4>" "$<${affected}:-mno-avx512f>")
endif()
