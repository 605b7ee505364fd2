find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(TROUPE_ENTT_INCLUDE_DIR entt/entt.hpp REQUIRED)

add_library(bench_main STATIC main.cpp ratios.cpp)
target_link_libraries(bench_main PUBLIC troupe_runtime benchmark::benchmark troupe::format)

# A program has one game, so there is one for each.
troupe_add_game(standard_scene DEFS defs LIBRARY)
target_include_directories(standard_scene PUBLIC .)
target_sources(standard_scene PRIVATE scene.cpp)
set_target_properties(standard_scene PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_executable(bench_standard standard.cpp stepping.cpp loading.cpp bodies.cpp overlaps.cpp rays.cpp
               second_world.cpp vehicles.cpp agents.cpp
               plain_arrays.cpp entt_groups.cpp entt_sorted.cpp virtual_objects.cpp)
target_include_directories(bench_standard SYSTEM PRIVATE "${TROUPE_ENTT_INCLUDE_DIR}")
find_path(TROUPE_bullet_world_INCLUDE_DIR btBulletDynamicsCommon.h PATH_SUFFIXES bullet)
_troupe_import(bullet_world btBulletDynamicsCommon.h libbullet-dev BulletDynamics BulletCollision LinearMath)
target_link_libraries(bench_standard PRIVATE bench_main standard_scene troupe::bullet_world nlohmann_json::nlohmann_json)
target_include_directories(bench_standard PRIVATE ../runtime/src) # The peers hash with the runtime's XXH3.

add_executable(bench_scaling scaling.cpp scaling_scenes.cpp)
target_link_libraries(bench_scaling PRIVATE standard_scene benchmark::benchmark troupe::format)

troupe_add_game(third_person DEFS ../defs LIBRARY PYTHON LEVELS ../levels)
set_target_properties(third_person PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_executable(bench_third_person third_person.cpp)
target_link_libraries(bench_third_person PRIVATE bench_main third_person)
add_executable(bench_many_worlds many_worlds.cpp)
target_link_libraries(bench_many_worlds PRIVATE third_person benchmark::benchmark troupe::format)

if(NOT TARGET horde) # The tests build it too.
  troupe_add_game(horde DEFS ../examples/horde/defs LIBRARY)
endif()
add_executable(bench_horde horde.cpp)
target_link_libraries(bench_horde PRIVATE bench_main horde)

add_custom_target(troupe_bench DEPENDS bench_standard bench_third_person bench_horde bench_many_worlds third_person_python)
