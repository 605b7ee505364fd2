"""Drives two seats round levels/circuit, and prints their inputs as a script.

A script cannot see where its cars are, so after a change to the physics they may leave the track. Then write it anew:

    python3 tools/circuit_script.py build/troupe > levels/circuit/script.yaml
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

LEVEL = Path(__file__).parents[1] / "levels/circuit/level.yaml"
STEPS_A_LOOK = 15
TOP_SPEED = 25
#: The racing line: x, z and the throttle on the way there.
LINE = [
    *[(0, -20, 1), (0, 40, 1), (2, 56, 0.6), (14, 68, 0.5), (44, 70, 0.7), (58, 58, 0.5), (60, 36, 0.6)],
    *[(60, 14, 0.6), (60, -2, 0.6), (60, -34, 0.9), (58, -48, 0.6), (46, -61, 0.5), (16, -62, 0.8), (4, -50, 0.5)],
]

Json = dict[str, Any]


class Driver:
    """Steers for the next point of the line, and passes on to the one after when it is near."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.target = 0
        self.move = [0.0, 0.0]

    def look(self, car: Json) -> list[float]:
        x, _, z = car["position"]
        if math.dist((x, z), LINE[self.target][:2]) < 9:
            self.target = (self.target + 1) % len(LINE)
        to_x, to_z, throttle = LINE[self.target]
        qx, qy, qz, qw = car["rotation"]
        yaw = math.atan2(2 * (qx * qz + qy * qw), 1 - 2 * (qx * qx + qy * qy))
        to_the_left = math.remainder(math.atan2(to_x - x, to_z - z) - yaw, math.tau)
        is_too_fast = math.hypot(*car["velocity"]) > TOP_SPEED * throttle + 2
        return [round(max(-1, min(1, -2.5 * to_the_left)) * 5) / 5, -0.7 if is_too_fast else throttle]


def play(game: str, commands: list[Json], steps: int, folder: Path) -> Json:
    """Plays on from the last call, and returns the save."""
    script, save = folder / "script.json", folder / "save.json"
    script.write_text(json.dumps({"format": 1, "commands": commands}), encoding="utf-8")
    start = ["--load", str(save)] if save.exists() else [str(LEVEL)]
    options = ["--script", str(script), "--steps", str(steps), "--save", str(save)]
    subprocess.run([game, "run", *start, *options], check=True, stdout=subprocess.DEVNULL)
    content: Json = json.loads(save.read_text(encoding="utf-8"))
    return content


def race(game: str, folder: Path) -> list[Json]:
    drivers = [Driver(0), Driver(1)]
    commands: list[Json] = [{"step": 1, "do": "join", "seat": driver.seat} for driver in drivers]
    commands += [{"step": 15, "do": "press", "seat": driver.seat, "button": "interact"} for driver in drivers]
    for step in range(STEPS_A_LOOK, 7200, STEPS_A_LOOK):
        actors = {actor.get("name"): actor for actor in play(game, commands, STEPS_A_LOOK, folder)["actors"]}
        if actors["race"]["state"]["finishers"] == len(drivers):
            return commands + expectations(step)
        for driver in drivers:
            # The second sets off two seconds after the first.
            if step > 120 * driver.seat and (move := driver.look(actors[f"car{driver.seat}"])) != driver.move:
                driver.move = move
                commands.append({"step": step + 1, "do": "input", "seat": driver.seat, "set": {"move": move}})
    sys.exit("error: the cars did not finish within two minutes; change LINE")


def expectations(step: int) -> list[Json]:
    counts = {"entered": 2, "respawn": 0, "lapped": 6, "finished": 2}
    return [{"step": step, "do": "expect", "event": event, "count": count} for event, count in counts.items()]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        commands = race(sys.argv[1], Path(folder))
    print("# Written by tools/circuit_script.py.\nformat: 1\ncommands:")
    for command in commands:
        print("  -", json.dumps(command).replace('"', ""))


if __name__ == "__main__":
    main()
