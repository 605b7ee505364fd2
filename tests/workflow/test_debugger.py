"""A game under gdb."""

import subprocess

from outsider import cmake


def test_gdb_prints_an_actors_fields(workshop, prefix):
    workshop.write("defs/gun.cpp", '#include "gun.gen.hpp"\nvoid Gun::tick(Context&) { setShots(shots() + 1); }\n')
    cmake(workshop.outside.binaries, "-DCMAKE_BUILD_TYPE=Debug")
    workshop.build(gun="actor: Gun\nprops: {range: 14}\nstate: {shots: 0}\nhooks: [tick]\n")
    workshop.write("a.json", {"format": 1, "actors": [{"class": "Gun", "name": "g"}]})
    commands = [f"source {prefix}/share/troupe/troupe_gdb.py", "break Gun::tick", "run", "continue 2", "print *this"]
    shown = subprocess.run(
        ["gdb", "-batch", "-nx", *(f"-ex={each}" for each in commands), "--args", workshop.executable, "run", "a.json"],
        cwd=workshop.folder,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert all(line in shown.stdout for line in ('name = "g"', "range = 14", "shots = 2")), shown.stdout + shown.stderr
