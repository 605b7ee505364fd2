cmake_minimum_required(VERSION 3.25)
project(heist CXX)

if(NOT COMMAND troupe_add_game)
  find_package(troupe REQUIRED)
endif()
option(HEIST_PYTHON "Also make the Python package, which examples/balance needs" OFF)
if(HEIST_PYTHON)
  set(python PYTHON)
endif()
troupe_add_game(heist DEFS defs SOURCES bot.cpp ${python})

enable_testing()
troupe_add_replay_tests(heist replays)
