"""Usage, in the repository: python3 -m tools.bundle FOLDER"""

import sys
from pathlib import Path

from .classes import premade_classes
from .headers import declarations
from .pages import excerpt, index, summary
from .tables import pages_with_tables

# The bundle must stay under 150 KB, so it has what it takes to write a game, without hosts, formats and tuning.
# Each page is whole but for the sections that are named.
PAGES: dict[str, list[str]] = {
    "concepts": [],
    "recipes": [],
    "tool": ["Output files", "Profiles", "Saves", "Replays", "Bad input"],
    "definitions": ["Building"],
    "data": [],
    "runtime": [],
    "determinism": ["The promise", "How it is tested"],
    "physics": ["How bodies are solved", "Characters in tight places", "How projectiles bounce"],
    "joints": ["How joints are solved"],
    "vehicles": [],
    "navigation": ["How paths are found"],
    "players": [],
    "bots": [],
    "debugging": [],
    "parts": ["Without a world"],
    "premade": ["The sample games"],
}
API = {
    "world/actor": ["Actor", "Placement", "MotionModifiers", "JointInfo", "WheelInfo", "NavInfo"],
    "world/queries": ["Queries"],
    "world/context": ["Context", "SpawnOptions", "HitInfo"],
    "parts/damage": ["DamageInfo"],
    "world/scene": ["SceneHit", "SceneShape", "NavPath", "Scene"],
    "world/bot": ["BotContext"],
    "world/seat": ["Hud", "Button", "Message"],
    "core/ids": ["Seat", "Step"],
    "core/random": ["Rng"],
    "core/containers": ["List", "Text"],
    "core/vector": ["Color", "functions"],
    "core/transform": ["Quat", "Transform", "functions"],
    **{
        f"parts/{part.lower()}": [part]
        for part in ["Timers", "Tweens", "Inventory", "Abilities", "Quests", "Waves", "Turns"]
    },
}
API_HEADING = """# The C++ API of hooks

These are in `troupe::`, and shown without `const`, `&`, `std::` and `template`: `C` is a class, as in
`ctx.ofClass<Door>()`. A `Context` and a `BotContext` have all that `Queries` has.
A query is a range, with `first()` and `count()`.
Vectors have the usual operators, and `Quat * Vec3` rotates one. A `Context&` and an `Rng&` cannot be copied."""


def bundle() -> str:
    parts = [
        f"# Troupe\n\n{summary()}",
        "This file is enough to write a game; other pages that it names go further. It is generated.",
        *(excerpt(page, left_out) for page, left_out in PAGES.items()),
        premade_classes(),
        API_HEADING,
        "\n".join(declarations(header, name) for header, names in API.items() for name in names),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (folder / "docs").mkdir(exist_ok=True)
    for path, text in pages_with_tables().items():
        (folder / path).write_text(text, encoding="utf-8")
    (folder / "llms.txt").write_text(index(), encoding="utf-8")
    (folder / "llms-full.txt").write_text(bundle(), encoding="utf-8")
