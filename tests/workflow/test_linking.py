"""What a host has to link."""

import subprocess

from outsider import OutsideGame

PROJECT = """cmake_minimum_required(VERSION 3.25)
project(mine CXX)
find_package(troupe REQUIRED)
troupe_add_game(mine DEFS defs LIBRARY SIMULATION_ONLY)
add_executable(host host.cpp)
target_link_libraries(host PRIVATE mine)
"""
HOST = """#include <troupe/troupe.hpp>

int main() {
  troupe::World world(troupe::makeGame());
  world.submit(troupe::command::Spawn{{.actorClass = {"Plain"}, .name = {"one"}}});
  world.step();
  return world.named("one") ? 0 : 1;
}
"""


def test_the_simulation_links_without_parsers_the_server_or_the_command_line(tmp_path, prefix):
    (tmp_path / "defs").mkdir()
    for name, text in {"CMakeLists.txt": PROJECT, "host.cpp": HOST, "defs/plain.yaml": "actor: Plain\n"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    outside = OutsideGame(tmp_path, prefix)
    outside.build()
    subprocess.run([outside.binaries / "host"], check=True)
    subprocess.run([outside.binaries / "mine_tool", "describe"], check=True)

    commands = ["ninja", "-C", outside.binaries, "-t", "commands", "host"]
    link = subprocess.run(commands, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()[-1]
    assert "libtroupe_world" in link
    assert [word for word in ("libtroupe_runtime", "yaml", "zstd", "mbedtls") if word in link] == []
