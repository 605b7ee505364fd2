cmake_minimum_required(VERSION 3.25)
project(embed CXX)

if(NOT COMMAND troupe_add_game)
  find_package(troupe REQUIRED)
endif()
troupe_add_game(kickabout DEFS defs LIBRARY)

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE kickabout)
