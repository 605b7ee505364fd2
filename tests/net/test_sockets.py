"""`serve` and `join` over real sockets, on loopback."""

import random
import signal
import time

import pytest

from matches import Match, Relay, loopback_socket, write_arena
from scenes import command, walk

KEY = "ab" * 32


def test_a_lossy_path_changes_no_hash_and_carries_nothing_readable(game):
    with Match(game) as match:
        server = match.serve(2, 240)
        with Relay(match.port, loss=0.2) as relay:
            players = [match.join(name, "--server", relay.address) for name in ("ann", "bo")]
            assert [process.wait(60) for process in (server, *players)] == [0] * 3
        assert match.agrees("ann") and match.agrees("bo")
    assert not any(b"the class" in datagram for datagram in relay.up), "the hello is encrypted"
    assert max(map(len, relay.up + relay.down)) <= 1200


def test_a_stranger_is_never_sent_more_than_it_has_sent_and_disturbs_nobody(game):
    with Match(game) as match:
        server = match.serve(1, 420)
        player = match.join("ann")
        game.write("wrong.txt", f"troupe://127.0.0.1:{match.port}/{KEY}")
        with Relay(match.port) as relay:
            assert "refuses the key" in game.call("join", "wrong.txt", "--bot", "--server", relay.address, status=2)
        assert sum(map(len, relay.down)) <= sum(map(len, relay.up))

        noise = random.Random(1)
        for datagram in (*relay.up, *(noise.randbytes(size) for size in (0, 1, 13, 100, 1400, 4000))):
            with loopback_socket() as stranger:
                stranger.settimeout(0.1)
                stranger.sendto(datagram, relay.server)
                try:
                    assert len(stranger.recv(2048)) <= len(datagram)
                except TimeoutError:
                    continue
        with loopback_socket() as stranger:
            for _ in range(20_000):
                stranger.sendto(relay.up[0], relay.server)
        assert [server.wait(60), player.wait(60)] == [0, 0]
        assert match.agrees("ann")
        assert match.log(server).count("has connected") == 1


def test_a_ticket_keeps_the_seat_of_a_player_that_was_killed_and_without_one_a_player_leaves(game):
    with Match(game) as match:
        server = match.serve(1, 100_000)
        first = match.join("ann", "--ticket", "ticket")
        match.wait_for(first, "joined as seat 0")
        assert (game.folder / "ticket").stat().st_mode & 0o077 == 0
        time.sleep(0.3)
        first.kill()
        other = match.join("bo")
        match.wait_for(other, "joined as seat 1")
        again = match.join("again", "--ticket", "ticket")
        match.wait_for(again, "joined as seat 0")
        time.sleep(0.3)
        other.send_signal(signal.SIGINT)
        assert other.wait(30) == 130
        match.wait_for(server, "seat 1 leaves")
        time.sleep(0.3)
        server.send_signal(signal.SIGINT)
        assert [server.wait(30), again.wait(30)] == [130, 0]
        assert match.agrees("again")
    run = game.run_with("match.replay")
    assert [event["actor"] for event in run.events("beginPlay", **{"class": "Player"})] == ["player0", "player1"]
    assert [seat["seat"] for seat in run.save["seats"]] == [0]


def test_a_script_plays_its_own_seat_from_the_step_at_which_it_joins(game):
    early = [walk(1, 1, 0), command(2, "destroy", actor="player0")]
    late = [command(2, "input", seat=5, set={"sprint": True}), command(280, "input", seat=5, set={"fire": True})]
    with Match(game) as match:
        server = match.serve(1, 360)
        players = []
        for name, commands in (("early", early), ("late", late)):
            game.write(f"{name}.json", {"format": 1, "commands": commands})
            players.append(match.start("join", "invite.txt", "--script", f"{name}.json"))
            match.wait_for(players[-1], "joined")
            time.sleep(0.5)
        players.append(match.start("join", "invite.txt", "--watch", "--bot", "--hashes", "watcher.txt"))
        assert [process.wait(60) for process in (server, *players)] == [0] * 4
        assert "1 of the script's commands are left out" in match.log(players[0])
        assert match.agrees("watcher")
    first, second = (seat["input"] for seat in game.run_with("match.replay").save["seats"])
    assert first["move"] == [1, 0]
    assert (second["sprint"]["down"], second["fire"]["down"]) == (False, True)


def test_an_invite_is_private_even_over_an_open_file_and_is_read_as_people_save_it(game):
    game.write("shared.txt", "old")
    (game.folder / "shared.txt").chmod(0o666)
    with Match(game) as match:
        server = match.start(
            "serve", write_arena(game), "--port", 0, "--players", 3, "--steps", 5, "--invite", "shared.txt"
        )
        match.wait_for(server, "serving")
        assert (game.folder / "shared.txt").stat().st_mode & 0o777 == 0o600
        line = game.read("shared.txt").strip()
        address, key = line.rsplit("/", 1)
        assert key not in match.log(server)
        copies = [
            f"\ufeff{line}\r\n".encode(),
            f"{line}\r\n".encode("utf-16"),
            f"\n  {address}/{key.upper()} \n\n".encode(),
        ]
        players = [match.start("join", game.write(f"{n}.txt", copy), "--bot") for n, copy in enumerate(copies)]
        assert [process.wait(60) for process in (server, *players)] == [0] * 4


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "an invite is one line"),
        (f"http://127.0.0.1:9/{KEY}", "an invite is one line"),
        (f"troupe://127.0.0.1/{KEY}", "HOST:PORT"),
        (f"troupe://127.0.0.1:70000/{KEY}", "HOST:PORT"),
        (f"troupe://127.0.0.1:9/{KEY[:-1]}", "64 hexadecimal digits"),
        (f"troupe://127.0.0.1:9/{KEY[:-1]}g", "64 hexadecimal digits"),
    ],
)
def test_a_faulty_invite_is_named_and_its_key_is_not_shown(game, line, words):
    said = game.call("join", game.write("bad.txt", line), "--bot", status=2)
    assert "bad.txt" in said and words in said and KEY[:8] not in said


def test_mistakes_are_refused_before_anything_is_written(game):
    level = write_arena(game)
    with loopback_socket() as taken:
        assert "cannot listen on 127.0.0.1" in game.call("serve", level, "--port", taken.getsockname()[1], status=2)
    assert "has 8 seats" in game.call("serve", level, "--port", 0, "--players", 9, status=2)
    assert "the same file" in game.call("serve", level, "--port", 0, "--invite", "x", "--record", "x", status=2)
    assert "the same file" in game.call("serve", level, "--port", 0, "--invite", level, status=2)
    assert "--loss must be" in game.call("nettest", level, "--loss", 100, status=2)
    assert [file.name for file in game.folder.iterdir()] == [level]
    invite = game.write("invite.txt", f"troupe://127.0.0.1:9/{KEY}")
    assert "no ticket" in game.call("join", invite, "--bot", "--ticket", invite, status=2)
