cmake_minimum_required(VERSION 3.25)
project(board_game CXX)

if(NOT COMMAND troupe_add_game)
  find_package(troupe REQUIRED)
endif()
troupe_add_game(noughts DEFS defs LIBRARY)

add_executable(sleeping_room sleeping_room.cpp)
target_link_libraries(sleeping_room PRIVATE noughts)
