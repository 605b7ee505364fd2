"""Times 1,000 worlds of the sample game from Python and from C++, and adds the ratios to BUILD/bench.json.

Usage: PYTHONPATH=BUILD/python many_worlds.py BUILD
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
import third_person

WORLDS = 1000
STEPS = 60
REPETITIONS = 15

Outcome = tuple[float, list[str]]


def from_cpp(build: Path) -> Outcome:
    command = [str(build / "benchmarks/bench_many_worlds"), str(WORLDS), str(STEPS)]
    seconds, *hashes = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    return float(seconds), hashes


def from_python(threads: int) -> Outcome:
    batch = third_person.Batch(seeds=range(WORLDS), seats=1, threads=threads)
    batch.step()
    moves = np.full((WORLDS, 2), 0.5, np.float32)
    began = time.perf_counter()
    for step in range(STEPS):
        moves[:, 0] = (np.arange(WORLDS) + step) % 9 / 4 - 1
        batch.step(1, {"move": moves})
        batch.pawn_field("position")
    return time.perf_counter() - began, batch.hashes()


def main(build: Path) -> None:
    rounds = [(from_cpp(build), from_python(1), from_python(2)) for _ in range(REPETITIONS)]
    if any(hashes != rounds[0][0][1] for outcomes in rounds for _, hashes in outcomes):
        sys.exit("error: the worlds did not all end with the same hashes")
    cpp, one, two = (median(seconds for seconds, _ in column) / STEPS * 1e6 for column in zip(*rounds, strict=True))
    path = build / "bench.json"
    figures = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for key, ours, peer, target in (("python_vs_cpp", one, cpp, 1.2), ("python_on_two", two, one, 0.6)):
        figures[key] = round(ours / peer, 3)
        print(f"{key:<20}{ours:14.2f}{peer:14.2f}{ours / peer:8.2f}{target:9.2f}{'  missed' * (ours / peer > target)}")
    path.write_text(json.dumps(figures) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
