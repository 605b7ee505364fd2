# The fuzzer of the readers. It needs clang, and the flags of a -fuzz build of tools/determinism.
troupe_add_game(fuzz_game DEFS game LIBRARY)

add_executable(fuzz fuzzer.cpp mutation.cpp online.cpp parts.cpp readers.cpp seeds.cpp)
set_target_properties(fuzz fuzz_game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzz PRIVATE ../../runtime/src)
target_compile_definitions(fuzz PRIVATE "TROUPE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(fuzz PRIVATE fuzz_game troupe::format)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
