"""Plays the heist with four bots for each value of a field and each seed, and plots how often they win."""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import heist
from matplotlib.figure import Figure

from local_ray import keep_ray_local


def seed_range(text: str) -> range:
    first, last = map(int, text.split(".."))
    if not 0 <= first <= last:
        raise ValueError(text)
    return range(first, last + 1)


def number(text: str) -> float:
    return int(text) if text.lstrip("-").isdecimal() else float(text)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--field", default="weapons.guardGun.damage", help="TABLE.ROW.FIELD")
    parser.add_argument("--values", type=number, nargs="+", default=[5, 25, 50, 75, 100, 150], help="what it is set to")
    parser.add_argument("--seeds", type=seed_range, default="1..20", help="FIRST..LAST")
    parser.add_argument("--address", help="of a Ray cluster, in place of a local Ray")
    parser.add_argument("--output", type=Path, default="balance", help="the folder for results.jsonl and wins.png")
    options = parser.parse_args()
    options.values = sorted(set(options.values))
    try:
        for value in options.values:
            heist.World(tuning={options.field: value})
    except heist.Error as error:
        parser.exit(2, f"{error}\n")
    return options


def plot(field: str, rates: dict[float, float], matches: int, path: Path) -> None:
    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(list(rates), [100 * rate for rate in rates.values()], marker="o")
    axes.set(xlabel=field, ylabel="Wins (%)", ylim=(-5, 105), title=f"Four bots, {matches} matches for each value")
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=120)


def main() -> int:
    options = read_options()
    if options.address is None:
        keep_ray_local()
    from sweep import sweep  # Ray reads its settings as it is imported.

    options.output.mkdir(parents=True, exist_ok=True)
    wins: Counter[float] = Counter()
    failures = 0
    with (options.output / "results.jsonl").open("w", encoding="utf-8") as results:
        for line in sweep(options.field, options.values, options.seeds, options.address):
            print(json.dumps(line), file=results, flush=True)
            wins[line["value"]] += line.get("until") == "stage=won"
            if not line["ok"]:
                failures += 1
                print(f"value {line['value']}, seed {line['seed']}: {line['error']}", file=sys.stderr)
            if line["seed"] == options.seeds[-1]:
                print(f"{options.field}={line['value']}: {wins[line['value']]} of {len(options.seeds)} won", flush=True)
    rates = {value: wins[value] / len(options.seeds) for value in options.values}
    plot(options.field, rates, len(options.seeds), options.output / "wins.png")
    return 3 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
