#!/bin/sh
# Builds the game and runs its tests. Arguments go to CMake, as in: ./ci.sh -DCMAKE_PREFIX_PATH=/opt/troupe
set -eu
cd "$(dirname "$0")"

cmake -S . -B build "$@"
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --output-on-failure --no-tests=error
build/starter synctest levels/level.yaml --script levels/script.yaml # Finds state that a hook keeps outside its fields.
