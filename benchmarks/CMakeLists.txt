find_package(benchmark REQUIRED)
find_path(TROUPE_ENTT_INCLUDE_DIR entt/entt.hpp REQUIRED)

troupe_add_game(standard_scene DEFS defs LIBRARY)
target_include_directories(standard_scene PUBLIC .)

add_executable(troupe_bench main.cpp ratios.cpp rays.cpp scene.cpp
               plain_arrays.cpp entt_groups.cpp entt_sorted.cpp virtual_objects.cpp)
target_include_directories(troupe_bench SYSTEM PRIVATE "${TROUPE_ENTT_INCLUDE_DIR}")
target_link_libraries(troupe_bench PRIVATE standard_scene benchmark::benchmark fmt::fmt troupe::xxhash)
# The peers hash with the same XXH3 as the runtime.
target_compile_definitions(troupe_bench PRIVATE $<$<BOOL:${TROUPE_XXH_DISPATCH}>:TROUPE_XXH_DISPATCH>)
