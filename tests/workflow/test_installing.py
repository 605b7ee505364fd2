"""The starter, built from each form in which Troupe comes. Every path has a space, and no source is written to.

Building takes long, so only ./dev routes builds it in every way.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from links import broken_links
from outsider import BUILD, REPOSITORY, cmake

EVERY_ROUTE = "TROUPE_EVERY_ROUTE" in os.environ
needs_dpkg = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="only Debian's tools can open a .deb")


def output_of(*command: str | Path, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def package(folder: Path, generator: str) -> Path:
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", folder)
    (made,) = (path for path in folder.iterdir() if path.is_file())
    return made


def dates(folder: Path) -> dict[Path, int]:
    return {path: path.lstat().st_mtime_ns for path in (folder, *folder.rglob("*"))}


@pytest.fixture(scope="module")
def tarball_prefix(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("tarball")
    shutil.unpack_archive(package(folder, "TGZ"), folder / "un packed")
    (top,) = (folder / "un packed").iterdir()
    return top


@pytest.fixture(scope="module")
def deb(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return package(tmp_path_factory.mktemp("deb"), "DEB")


@pytest.fixture(scope="module")
def deb_prefix(deb: Path) -> Path:
    output_of("dpkg-deb", "--extract", deb, deb.parent / "un packed")
    return deb.parent / "un packed/usr"


def build_starter(source: Path, binaries: Path, tool: str, *options: str) -> None:
    """Except in ./dev routes, it stops once the classes are generated."""
    cmake("-S", source, "-B", binaries, "-G", tool, *options)
    cmake("--build", binaries, "--target", "all" if EVERY_ROUTE else "troupe_generate_all")
    assert (binaries / "generated/starter/coin.gen.hpp").exists()
    if EVERY_ROUTE:
        assert "0 tests failed out of 2" in output_of("ctest", "--test-dir", binaries)


@pytest.mark.skipif(not EVERY_ROUTE, reason="./dev routes runs it")
@pytest.mark.parametrize(
    ("route", "tool"),
    [("prefix", "Unix Makefiles"), ("tarball_prefix", "Ninja"), pytest.param("deb_prefix", "Ninja", marks=needs_dpkg)],
)
def test_the_installed_starter_builds_where_it_is(
    request: pytest.FixtureRequest, tmp_path: Path, route: str, tool: str
) -> None:
    prefix = request.getfixturevalue(route)
    before = dates(prefix)
    build_starter(prefix / "share/troupe/starter", tmp_path / "my build", tool, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert dates(prefix) == before


@pytest.mark.skipif(not EVERY_ROUTE, reason="./dev routes runs it")
def test_one_option_ships_the_installed_starter_to_the_web(prefix: Path, tmp_path: Path) -> None:
    game = shutil.copytree(prefix / "share/troupe/starter", tmp_path / "my game")
    before = dates(prefix)
    build_starter(game, game / "build", "Unix Makefiles", f"-DCMAKE_PREFIX_PATH={prefix}", "-DSTARTER_WEB=ON")
    assert dates(prefix) == before
    folder = game / "build/web/starter"
    assert (game / "levels/level.yaml").read_bytes() in (folder / "game.data").read_bytes()
    assert [file.name for file in folder.iterdir() if bytes(tmp_path) in file.read_bytes()] == []
    assert "/game/levels/level.yaml" in (folder / "game.js").read_text()


def test_installing_over_an_earlier_release_leaves_none_of_its_definitions(tmp_path: Path) -> None:
    prefix = tmp_path / "my prefix"
    moved = prefix / "share/troupe/premade/kill_volume.yaml"
    moved.parent.mkdir(parents=True)
    moved.write_text("actor: KillVolume\n")
    cmake("--install", BUILD, "--prefix", prefix)
    build_starter(prefix / "share/troupe/starter", tmp_path / "build", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}")


def test_the_starter_fetches_troupe_from_git(tmp_path: Path) -> None:
    source = shutil.copytree(REPOSITORY / "examples/starter", tmp_path / "my game")
    before = dates(source)
    commit = output_of("git", "rev-parse", "HEAD", cwd=REPOSITORY).strip()
    binaries = tmp_path / "my build"
    build_starter(source, binaries, "Ninja", f"-DTROUPE_GIT_URL={REPOSITORY.as_uri()}", f"-DTROUPE_GIT_TAG={commit}")
    assert dates(source) == before
    assert output_of("git", "status", "--porcelain", "--ignored", cwd=binaries / "_deps/troupe-src") == ""
    cmake("--install", binaries, "--prefix", tmp_path / "installed")
    assert not (tmp_path / "installed").exists()  # What a game installs is up to the game.


def test_a_copy_of_the_starter_passes_its_own_ci(tarball_prefix: Path, tmp_path: Path) -> None:
    game = shutil.copytree(tarball_prefix / "share/troupe/starter", tmp_path / "my game")
    printed = output_of(game / "ci.sh", "-G", "Unix Makefiles", f"-DCMAKE_PREFIX_PATH={tarball_prefix}")
    assert "0 tests failed out of 2" in printed
    version = re.search(r"project\(troupe VERSION (\S+)", (REPOSITORY / "CMakeLists.txt").read_text())[1]
    assert output_of(game / "build/starter", "--version").startswith(f"starter 1\nTroupe {version}, ")
    for schema in re.findall(r"\$schema=\.\./(\S+)", "".join(path.read_text() for path in game.glob("*/*.yaml"))):
        assert (game / schema).exists()


@needs_dpkg
def test_the_deb_depends_on_the_package_of_every_library_that_a_game_links(
    deb: Path, deb_prefix: Path, tmp_path: Path
) -> None:
    cmake("-S", deb_prefix / "share/troupe/starter", "-B", tmp_path, "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={deb_prefix}")
    linked = set(re.findall(r" /usr/lib/[\w/-]*?(lib[\w-]+\.so)", (tmp_path / "build.ninja").read_text()))
    owners = output_of("dpkg-query", "--search", *(f"/usr/lib/*/{library}" for library in linked))
    depends = set(re.findall(r"[\w.+-]+", output_of("dpkg-deb", "--field", deb, "Depends")))
    assert linked
    assert {line.split(":")[0] for line in owners.splitlines()} <= depends


def test_a_package_has_the_notices(tarball_prefix: Path) -> None:
    assert (tarball_prefix / "share/doc/troupe/NOTICES").read_bytes() == (REPOSITORY / "NOTICES").read_bytes()


def test_every_link_of_the_installed_manual_leads_to_a_file_and_a_heading_in_the_prefix(prefix: Path) -> None:
    pages = sorted(prefix.rglob("*.md"))
    assert {prefix / "share/doc/troupe" / page.name for page in REPOSITORY.glob("docs/*.md")} <= set(pages)
    assert [(page.name, link) for page in pages for link in broken_links(page, prefix)] == []
