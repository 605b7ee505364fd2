"""examples/balance, on Rays that stay on loopback."""

import ipaddress
import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from fields import batch
from outsider import BUILD, REPOSITORY

EXAMPLE = REPOSITORY / "examples/balance"
LOCAL = (
    f"import sys; sys.path.insert(0, {str(EXAMPLE)!r}); import local_ray; local_ray.keep_ray_local(); sys.path.pop(0)\n"
)
CLUSTER = """
import json, os, ray
address = ray.init("local", include_dashboard=False).address_info["gcs_address"]
print(json.dumps([address, dict(os.environ)]), flush=True)
sys.stdin.read()
"""


def start(folder, *arguments, environment=os.environ):
    command = [sys.executable, EXAMPLE / "balance.py", *map(str, arguments)]
    return psutil.Popen(
        command, cwd=folder, env={**environment, "PYTHONPATH": BUILD / "python"}, stdout=subprocess.PIPE, text=True
    )


def lines_of_the_command_line(tool, values, seeds):
    options = ["--seeds", seeds, "--bots", 4, "--until", "stage=won", "--until", "stage=lost", "--set"]
    return [
        {"value": value} | line
        for value in values
        for line in batch(tool, *options, f"weapons.guardGun.damage={value}")
    ]


def results(tool):
    return [json.loads(line) for line in tool.read("balance/results.jsonl").splitlines()]


def busy_worker(program):
    deadline = time.monotonic() + 120
    while program.poll() is None and time.monotonic() < deadline:
        for child in program.children(recursive=True):
            with suppress(psutil.Error):
                if "ray::play" in " ".join(child.cmdline()):
                    return child
        time.sleep(0.02)
    pytest.fail("no worker has played a match")


def addresses_of(program):
    found = set()
    for process in [program, *program.children(recursive=True)]:
        with suppress(psutil.Error):
            found |= {end.ip for each in process.net_connections() for end in (each.laddr, each.raddr) if end}
    return {ipaddress.ip_address(address.removeprefix("::ffff:")) for address in found}


def test_a_local_sweep_stays_on_loopback_and_loses_nothing_with_a_worker(heist_tool):
    expected = lines_of_the_command_line(heist_tool, [5, 100], "1..4")
    with start(heist_tool.folder, "--values", 5, 100, "--seeds", "1..4") as program:
        worker = busy_worker(program)
        assert worker.environ().get("RAY_USAGE_STATS_ENABLED", "0") == "0"
        worker.kill()
        addresses = addresses_of(program)
        printed = program.communicate(timeout=240)[0]
    assert addresses and [address for address in addresses if not address.is_loopback] == []
    assert (program.returncode, results(heist_tool)) == (0, expected)
    for value in (5, 100):
        wins = sum(line["value"] == value and line["globals"]["stage"] == "won" for line in expected)
        assert f"={value}: {wins} of 4 won" in printed
    assert (heist_tool.folder / "balance/wins.png").read_bytes().startswith(b"\x89PNG")


def test_a_cluster_that_lacks_the_game_is_sent_it(heist_tool):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", LOCAL + CLUSTER], cwd=heist_tool.folder, **pipes) as cluster:
        address, environment = json.loads(cluster.stdout.readline())
        with start(
            heist_tool.folder, "--values", 5, "--seeds", "7..8", "--address", address, environment=environment
        ) as program:
            program.communicate(timeout=240)
    assert (program.returncode, results(heist_tool)) == (0, lines_of_the_command_line(heist_tool, [5], "7..8"))


def test_under_the_local_settings_no_http_request_is_sent():
    request = "import requests; requests.get('http://127.0.0.1:1')"
    environment = os.environ | {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"}
    done = subprocess.run(
        [sys.executable, "-c", LOCAL + request], env=environment, capture_output=True, text=True, check=False
    )
    assert "InvalidProxyURL" in done.stderr


def test_a_misspelt_field_is_refused_before_ray_starts(tmp_path, capfd):
    with start(tmp_path, "--field", "weapons.guardGun.damag") as program:
        assert program.wait() == 2
    assert 'did you mean "damage"' in capfd.readouterr().err
