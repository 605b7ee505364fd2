# troupe::simulation is all that a world needs to step: the premade classes, on top of the layers up to `world`.
add_library(troupe_premade STATIC)
add_library(troupe::simulation ALIAS troupe_premade)
set_target_properties(troupe_premade PROPERTIES EXPORT_NAME simulation POSITION_INDEPENDENT_CODE ${troupe_pic} UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 16)
target_link_libraries(troupe_premade PUBLIC troupe_world)
_troupe_add_premade(troupe_premade)
if(EMSCRIPTEN)
  target_compile_options(troupe_premade PRIVATE -Oz) # A player downloads it, and most of it only describes the classes.
endif()

# troupe::troupe adds files, the viewer and the command line.
add_library(troupe_all INTERFACE)
add_library(troupe::troupe ALIAS troupe_all)
set_target_properties(troupe_all PROPERTIES EXPORT_NAME troupe)
target_link_libraries(troupe_all INTERFACE troupe_premade troupe_runtime)
