"""A server and its players as processes, on this machine's loopback address."""

import random
import select
import socket
import subprocess
import threading
import time

from scenes import actor, command, pile, walk


class Match:
    """Ends whatever it started."""

    def __init__(self, game):
        self.game, self.processes = game, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    def start(self, *args):
        with (self.game.folder / f"{len(self.processes)}.log").open("w") as log:
            words = [self.game.executable, *map(str, args)]
            self.processes.append(subprocess.Popen(words, cwd=self.game.folder, stdout=log, stderr=log))
        return self.processes[-1]

    def serve(self, players, steps, *args):
        write_arena(self.game)
        outputs = ["--invite", "invite.txt", "--record", "match.replay", "--hashes", "server.txt"]
        server = self.start("serve", "arena.json", "--port", 0, "--players", players, "--steps", steps, *outputs, *args)
        deadline = time.monotonic() + 10
        while not (self.game.folder / "invite.txt").exists():
            assert server.poll() is None and time.monotonic() < deadline, self.game.read("0.log")
            time.sleep(0.05)
        return server

    def join(self, name, *args):
        """A player who runs at the pile and back, and jumps."""
        script = [walk(s, (s + len(name)) % 3 - 1, 1 if s % 200 < 100 else -1) for s in range(5, 2000, 25)]
        script += [command(s, "press", seat=0, button="jump") for s in range(40, 2000, 90)]
        self.game.write(f"{name}.json", {"format": 1, "commands": sorted(script, key=lambda c: c["step"])})
        return self.start("join", "invite.txt", "--script", f"{name}.json", "--hashes", f"{name}.txt", *args)

    def log(self, process):
        return self.game.read(f"{self.processes.index(process)}.log")

    def wait_for(self, process, words):
        deadline = time.monotonic() + 30
        while words not in self.log(process):
            assert time.monotonic() < deadline, self.log(process)
            time.sleep(0.02)

    @property
    def port(self):
        return int(self.game.read("invite.txt").split(":")[2].split("/")[0])

    def hashes(self, name):
        return {int(step): value for step, value in map(str.split, self.game.read(f"{name}.txt").splitlines())}

    def agrees(self, name):
        own, server = self.hashes(name), self.hashes("server")
        return max(own) == max(server) and own.items() <= server.items()


class Relay:
    """Stands between clients and a server on loopback. It keeps what passes, and drops a share of it."""

    def __init__(self, port, loss=0.0):
        self.server, self.loss, self.random = ("127.0.0.1", port), loss, random.Random(1)
        self.front, self.backs, self.up, self.down = loopback_socket(), {}, [], []
        self.address = "{}:{}".format(*self.front.getsockname())
        self.stop = threading.Event()
        self.thread = threading.Thread(target=self.carry)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.stop.set()
        self.thread.join()
        for each in (self.front, *self.backs.values()):
            each.close()

    def carry(self):
        while not self.stop.is_set():
            for ready in select.select([self.front, *self.backs.values()], [], [], 0.05)[0]:
                data, sender = ready.recvfrom(2048)
                (self.up if ready is self.front else self.down).append(data)
                if self.random.random() < self.loss:
                    continue
                if ready is not self.front:
                    self.front.sendto(data, next(client for client, back in self.backs.items() if back is ready))
                    continue
                if sender not in self.backs:
                    self.backs[sender] = loopback_socket()
                self.backs[sender].sendto(data, self.server)


def loopback_socket():
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.bind(("127.0.0.1", 0))
    return made


def write_arena(game):
    starts = [actor("PlayerStart", at=(2 * seat - 3, 0, -4)) for seat in range(4)]
    return game.write("arena.json", {"format": 1, "actors": [*pile(20), *starts]})
