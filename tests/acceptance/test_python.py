"""A game as a Python module."""

import subprocess
import sys

from scenes import actor, floor, join

PROGRAM = """
import sys
sys.path.insert(0, "build/python")
import mine

world = mine.World("level.json", seed=0)
world.submit({"do": "join", "seat": 0})
world.step(10)
before = world.snapshot()
world.step(50)
heights = world.column("Pebble", "position")[:, 1]
assert heights.shape == (3,) and abs(heights - 0.5).max() < 0.03 and not heights.flags.writeable
last = world.hash()
world.restore(before)
world.step(50)
assert world.hash() == last
print(last)
"""


def test_python_steps_a_world_to_the_hash_of_the_command_line(python_workshop):
    python_workshop.build(
        pebble="actor: Pebble\ncomponents:\n  root: {type: sphere, collision: block, body: dynamic}\n"
    )
    run = python_workshop.run([floor(), *[actor("Pebble", at=(3 + 2 * i, 1, 0)) for i in range(3)]], [join()], steps=60)
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=python_workshop.folder, capture_output=True, text=True, check=False
    )
    assert done.stdout.split() == [run.hashes[-1].split()[1]], done.stderr
