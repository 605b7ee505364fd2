"""The build for the platform that TROUPE_PLATFORM names, beside the native one. ./dev determinism runs this."""

import json
import os
import shutil
import subprocess
import time

import pytest

from outsider import BUILD, REPOSITORY

PLATFORM = os.environ.get("TROUPE_PLATFORM") or pytest.skip("./dev determinism runs it", allow_module_level=True)
RUNNER, SUFFIX = {
    "arm64": (["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"], ""),
    "wasm": (["node"], ".js"),
    "windows": (["wine"], ".exe"),
}[PLATFORM]
NATIVE = [BUILD / "troupe"]
GOLDEN = {"troupe": "levels", **{path.parent.name: path for path in REPOSITORY.glob("examples/*/replays")}}
LEVEL = REPOSITORY / "levels/third_person/level.yaml"
needs_sockets = pytest.mark.skipif(PLATFORM == "wasm", reason="WebAssembly plays online only in a browser")


def foreign(game="troupe"):
    return [*RUNNER, BUILD / "matrix" / PLATFORM / (game + SUFFIX)]


def call(program, *args, cwd, status=0):
    command = [*program, *map(str, args), "--json"]
    done = subprocess.run(command, cwd=cwd, capture_output=True, check=False, timeout=900)
    assert done.returncode == status, (done.stdout + done.stderr).decode(errors="replace")
    return json.loads(done.stdout)


@pytest.mark.parametrize("game", GOLDEN)
def test_every_golden_replay_verifies(game):
    result = call(foreign(game), "verify", GOLDEN[game], cwd=REPOSITORY)
    assert len(result["replays"]) == len(list((REPOSITORY / GOLDEN[game]).rglob("*.replay")))
    assert result["warnings"] == []


@pytest.mark.parametrize("level", ["circuit", "quarry", "showcase"])
def test_a_save_has_the_same_bytes_as_a_native_one_and_continues_alike(level, tmp_path):
    """So a save of any platform continues on any other."""
    shutil.copytree(REPOSITORY / "levels" / level, tmp_path, dirs_exist_ok=True)
    for program, save in ((NATIVE, "native.json"), (foreign(), "foreign.json")):
        call(program, "run", "level.yaml", "--script", "script.yaml", "--steps", 300, "--save", save, cwd=tmp_path)
    assert (tmp_path / "foreign.json").read_bytes() == (tmp_path / "native.json").read_bytes()
    whole = call(NATIVE, "run", "level.yaml", "--script", "script.yaml", "--steps", 500, cwd=tmp_path)
    for program, save in ((NATIVE, "foreign.json"), (foreign(), "native.json")):
        rest = call(program, "run", "--load", save, "--script", "script.yaml", "--steps", 200, cwd=tmp_path)
        assert rest["hash"] == whole["hash"]


def test_a_recording_replaces_a_file_whose_name_is_not_ascii_and_verifies_natively(tmp_path):
    folder = tmp_path / "Zoë の𝄞"
    folder.mkdir()
    shutil.copy(LEVEL, folder)
    for steps in (5, 100):
        call(
            foreign(),
            "run",
            "Zoë の𝄞/level.yaml",
            "--bots",
            2,
            "--steps",
            steps,
            "--record",
            "Zoë の𝄞/é.replay",
            cwd=tmp_path,
        )
    assert sorted(path.name for path in folder.iterdir()) == ["level.yaml", "é.replay"]
    assert call(NATIVE, "verify", folder, cwd=tmp_path)["replays"][0]["step"] == 100


@pytest.mark.parametrize("args", [("run", "missing.yaml"), ("run", "folder"), ("validate", "faulty.yaml")])
def test_bad_input_gets_the_native_error(args, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "faulty.yaml").write_bytes("format: 1\r\nactors: [{class: Tür}]\r\n".encode())
    assert call(foreign(), *args, cwd=tmp_path, status=2) == call(NATIVE, *args, cwd=tmp_path, status=2)


def test_an_input_is_not_written_over(tmp_path):
    shutil.copy(LEVEL, tmp_path)
    call(foreign(), "run", "level.yaml", "--steps", 1, "--save", "./level.yaml", cwd=tmp_path, status=2)
    assert (tmp_path / "level.yaml").read_bytes() == LEVEL.read_bytes()


def test_a_batch_writes_the_native_lines(tmp_path):
    for program, results in ((NATIVE, "native.jsonl"), (foreign(), "foreign.jsonl")):
        call(program, "run", LEVEL, "--seeds", "1..3", "--bots", 2, "--steps", 100, "--results", results, cwd=tmp_path)
    lines = (tmp_path / "foreign.jsonl").read_bytes()
    assert [json.loads(line)["seed"] for line in lines.splitlines()] == [1, 2, 3]
    assert lines == (tmp_path / "native.jsonl").read_bytes()


def test_a_simulated_match_has_the_native_outcome(tmp_path):
    args = ("nettest", LEVEL, "--loss", 5, "--jitter", 20, "--steps", 200)
    assert call(foreign(), *args, cwd=tmp_path)["hash"] == call(NATIVE, *args, cwd=tmp_path)["hash"]


@needs_sockets
@pytest.mark.parametrize("host", ["native", "foreign"])
def test_it_plays_a_match_with_a_native_process(host, tmp_path):
    server, client = (NATIVE, foreign()) if host == "native" else (foreign(), NATIVE)
    serving = [*server, "serve", LEVEL, "--port", "0", "--steps", "120", "--hashes", "server.txt"]
    with subprocess.Popen(serving, cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        try:
            while not (tmp_path / "invite.txt").exists() and process.poll() is None:
                time.sleep(0.05)
            assert call(client, "join", "invite.txt", "--bot", "--hashes", "client.txt", cwd=tmp_path)["desyncs"] == 0
            assert process.wait(60) == 0
        finally:
            process.kill()
    served, confirmed = ((tmp_path / name).read_text().splitlines() for name in ("server.txt", "client.txt"))
    assert confirmed[-1] == served[-1]
    assert set(confirmed) <= set(served)
