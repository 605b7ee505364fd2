cmake_minimum_required(VERSION 3.25)
project(horde CXX)

if(NOT COMMAND troupe_add_game)
  find_package(troupe REQUIRED)
endif()
troupe_add_game(horde DEFS defs LIBRARY)

enable_testing()
troupe_add_replay_tests(horde replays)
