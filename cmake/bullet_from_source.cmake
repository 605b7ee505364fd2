# Makes troupe::bullet from the part of Bullet's source that builds convex hulls. It is installed with
# Troupe, whose users then need no Bullet of their own.

cmake_path(SET bullet NORMALIZE "${TROUPE_BULLET_SOURCE_DIR}/src")
set(unit "${bullet}/btLinearMathAll.cpp")
if(NOT EXISTS "${unit}")
  message(FATAL_ERROR "TROUPE_BULLET_SOURCE_DIR must be the top folder of Bullet's source, but ${unit} does not exist.")
endif()

add_library(troupe_bullet STATIC "${unit}")
add_library(troupe::bullet ALIAS troupe_bullet)
set_target_properties(troupe_bullet PROPERTIES
  EXPORT_NAME bullet POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(troupe_bullet SYSTEM PUBLIC "$<BUILD_INTERFACE:${bullet}>")
# Like Debian's build, it has single precision, no threads and no assertions, which takes no definitions at all.
target_compile_options(troupe_bullet PRIVATE ${troupe_no_fma} -fvisibility-inlines-hidden -w)
