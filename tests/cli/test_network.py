"""Real servers and clients, on loopback."""
import math
import os
import random
import subprocess
import tempfile
import threading

import unittest
import zlib
from pathlib import Path

from PIL import Image
from relay import HERE, Relay, local_socket

CLI = os.environ["DEDALE_CLI"]
CODE = "open-sesame"
LEVEL = """height 2
start 1 1 0
0 0 12 0 texture=wall.png
12 0 12 5
12 5 0 5
0 5 0 0
6 0 6 5 kind=door
treasure 4 1
treasure 11 4.5
player 1 3
"""
STRIDE = 1.8 * 2 / 60
Process = subprocess.Popen


def with_another_version(packet: bytes) -> bytes:
    """ENet's first packet ends in the version, and has a checksum that is seeded with nothing."""
    if len(packet) != 56:
        return packet
    body = packet[8:-1] + b"\x63"
    return packet[:4] + zlib.crc32(packet[:4] + bytes(4) + body).to_bytes(4, "big") + body


class Network(unittest.TestCase):
    def start(self, *words: object) -> Process:
        process = self.enterContext(Process(
            [CLI, *map(str, words)], text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE))
        self.addCleanup(process.kill)
        return process

    def setUp(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "a.maze").write_text(LEVEL)
        noise = random.Random(1).randbytes(24576)
        Image.frombytes("RGB", (128, 64), noise).save(folder / "wall.png")
        self.server = self.start("serve", folder / "a.maze", "--port", 0, "--code", CODE)
        watchdog = threading.Timer(40, self.server.kill)  # so that no wait for a line is endless
        watchdog.start()
        self.addCleanup(watchdog.cancel)
        first = self.server.stdout.readline()
        self.assertRegex(first, r"^listening on 127\.0\.0\.1:\d+$")
        self.place, self.port = first.split()[-1], int(first.split(":")[1])
        self.assertEqual(self.server.stdout.readline(), f"code {CODE}\n")

    def join(self, script: str, place: str = "", code: str = CODE, name: str = "a") -> Process:
        client = self.start("walk", "--join", place or self.place, "--code", code, "--name", name,
                            "--script", "-")
        client.stdin.write(script)
        client.stdin.close()
        client.stdin = None
        return client

    def rows(self, client: Process) -> list[list[float]]:
        out, errors = client.communicate(timeout=60)
        self.assertEqual(client.returncode, 0, errors)
        return [list(map(float, row.split(","))) for row in out.splitlines()[1:]]

    def assert_fails(self, client: Process, cause: str) -> None:
        self.assertIn(cause, client.communicate(timeout=60)[1])
        self.assertEqual(client.returncode, 1)

    def await_line(self, word: str) -> str:
        return next(line for line in self.server.stdout if line.startswith(word))

    def test_clients_converge_through_delay_and_loss(self) -> None:
        scripts = {"a": "forward 2.5\nturn 135\njump\nforward 1\n",
                   "b": "turn -20\nleft 1\nforward 2\n"}
        clients = {}
        for name, script in scripts.items():
            relay = self.enterContext(Relay(self.port, 0.15, 0.05))
            clients[name] = self.join(script + "wait 2\n", relay.place, name=name)
            self.await_line("joined")
        ends = {line.split()[-1]: line for line in (self.await_line("left") for _ in scripts)}
        for name, client in clients.items():
            rows = self.rows(client)
            _, _, place, _, score, *_ = ends[name].split()
            self.assertLess(math.dist(rows[-1][1:3], list(map(float, place.split(",")))), 1e-3)
            self.assertEqual(rows[-1][5], int(score))
            self.assertEqual(rows[-1][5], 100 if name == "a" else 0)
            strides = [math.dist(a[1:3], b[1:3]) for a, b in zip(rows, rows[1:])]
            self.assertLess(max(strides), 3 * STRIDE)

    def test_server_outlives_junk_and_killed_clients(self) -> None:
        chance = random.Random(2)
        victim = self.join("forward 60\n")
        self.await_line("joined")
        victim.kill()
        with local_socket() as junk:
            for _ in range(3000):
                size = chance.choice([0, 1, 8, 56, 700, 4000])
                junk.sendto(chance.randbytes(size), (HERE, self.port))
        with Relay(self.port,
                   change=lambda data: data if chance.random() < 0.9 else data[:-3]) as relay:
            self.assertEqual(len(self.rows(self.join("forward 0.5\n", relay.place))), 31)
        with local_socket() as mute:
            absent = self.join("wait 1\n", f"{HERE}:{mute.getsockname()[1]}")
            self.assert_fails(absent, "no game answers there")
        self.await_line("left")
        self.await_line("left")
        self.assertIsNone(self.server.poll())

    def test_wrong_codes_are_refused(self) -> None:
        for client in [self.join("wait 1\n", code=f"guess-{i}") for i in range(2)]:
            self.assert_fails(client, "not the game’s code")
        self.assertEqual(len(self.rows(self.join("jump\n", code=CODE.upper()))), 2)

    def test_another_version_is_refused(self) -> None:
        with Relay(self.port, change=with_another_version) as relay:
            self.assert_fails(self.join("wait 1\n", relay.place), "another version")

    def test_full_game_and_host_that_quits(self) -> None:
        clients = [self.join("wait 60\n") for _ in range(16)]
        for _ in clients:
            self.await_line("joined")
        self.assert_fails(self.join("wait 1\n"), "the game is full")
        self.server.terminate()
        self.assertEqual(self.server.wait(10), 0)
        for client in clients:
            self.assert_fails(client, "the host has ended the game")


if __name__ == "__main__":
    unittest.main()
