# troupe::troupe is what games link: the premade classes, on top of the runtime.
add_library(troupe_premade STATIC)
add_library(troupe::troupe ALIAS troupe_premade)
set_target_properties(troupe_premade PROPERTIES EXPORT_NAME troupe POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 16)
target_link_libraries(troupe_premade PUBLIC troupe_runtime)
_troupe_add_premade(troupe_premade)
