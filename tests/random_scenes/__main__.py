"""Runs seeded random levels and scripts through every check of determinism that a Troupe game has.

The classes and their props come from `GAME describe --json`, so any game will do. Each scene goes through `synctest`,
record and `verify`, a save at a random step resumed in a fresh process, and `run REPLAY --save` resumed likewise.
A scene that fails stays in DIR/SEED; the exit status is then 1.
"""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

from checks import check, shrink
from scene import Scene


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", type=lambda path: Path(path).resolve())
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int)
    parser.add_argument("--steps", type=int, default=240)
    parser.add_argument("--out", type=Path, default=Path("scenes"))
    parser.add_argument("--shrink", action="store_true", help="make each failing scene as small as it can be")
    options = parser.parse_args()
    classes = json.loads(subprocess.check_output([options.game, "describe", "--json"]))["classes"]
    seeds, failed = range(options.first, options.last + 1), 0
    for seed in seeds:
        scene, folder = Scene(classes, seed, options.steps), options.out / str(seed)
        if fault := check(options, folder, scene.files, seed):
            failed += 1
            fault = shrink(options, folder, scene.files, seed, fault) if options.shrink else fault
            print(f"{seed} ({scene.style}): {fault}", flush=True)
        else:
            shutil.rmtree(folder)
    print(f"{len(seeds) - failed} of {len(seeds)} scenes passed, {options.steps} steps each")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
