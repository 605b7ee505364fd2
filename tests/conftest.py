import os
import shutil
from pathlib import Path

import pytest

from driver import Game
from outsider import BUILD, REPOSITORY, OutsideGame, Workshop, cmake


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Troupe, installed and then moved."""
    folder = tmp_path_factory.mktemp("troupe")
    cmake("--install", BUILD, "--prefix", folder / "installed")
    return (folder / "installed").rename(folder / "moved here")


@pytest.fixture(scope="session")
def acceptance_game(request, tmp_path_factory):
    """The game of tests/acceptance/game, unless TROUPE_GAME names one that is built already."""
    if "TROUPE_GAME" in os.environ:
        return Path(os.environ["TROUPE_GAME"]).resolve()
    folder = shutil.copytree(REPOSITORY / "tests/acceptance/game", tmp_path_factory.mktemp("outside") / "game")
    outside = OutsideGame(folder, request.getfixturevalue("prefix"))
    outside.build()
    return outside.binaries / "acceptance_game"


@pytest.fixture
def game(acceptance_game, tmp_path):
    return Game(acceptance_game, tmp_path)


@pytest.fixture
def workshop(tmp_path, prefix):
    return Workshop(tmp_path, prefix)


@pytest.fixture
def python_workshop(tmp_path, prefix):
    return Workshop(tmp_path, prefix, "PYTHON")
