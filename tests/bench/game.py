"""A tick among many robots, and a server with 16 players for DEDALE_MINUTES (by default 10)."""
import os
import random
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from measure import CLI, generate, print_head, print_row, processor_seconds
from relay import Relay

CASTLE = Path(__file__).resolve().parents[2] / "levels/castle.maze"
TICKS = 7200


def walk_seconds(level: Path, script: str) -> float:
    began = time.perf_counter()
    subprocess.run([CLI, "walk", level, "--script", "-"], input=script.encode(), check=True,
                   stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def robots(folder: Path) -> None:
    """The player is walled in, so that the game goes on and those who hunt never stop searching."""
    print_head("500 robots in 100,000 walls", "ms a tick")
    chance = random.Random(1)
    maze = generate("maze", 100_000, folder / "a.maze").read_text().split("\n", 2)[2]
    cell = ("start 150.5 150.5 0\n"
            "150 150 151 150\n151 150 151 151\n151 151 150 151\n150 151 150 150\n")
    for name, reach in (("all over the maze", 150), ("within 12 cells of the player", 12)):
        lines = []
        for i in range(500):
            x, y = (150.5 + chance.choice([-1, 1]) * chance.randint(1, reach) for _ in "xy")
            lines.append(f"robot {x} {y}" + ["", f" {x + 4} {y + 3}", " does=hunt"][i % 3])
        level = folder / "robots.maze"
        level.write_text(cell + "treasure 0.5 0.5\n" + "\n".join(lines) + "\n" + maze)
        whole, loading = (min(walk_seconds(level, moves) for _ in range(3))
                          for moves in (f"wait {TICKS / 60}", ""))
        print_row(name, f"{1000 * (whole - loading) / TICKS:.2f}")


def script(seed: int, seconds: float) -> str:
    chance = random.Random(seed)
    return "".join(f"forward 1\nturn {chance.randint(-100, 100)}\n"
                   f"{chance.choice(['fire', 'jump'])}\n" for _ in range(int(seconds / 1.033)))


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) / 256


def match(folder: Path, seconds: float) -> None:
    with ExitStack() as stack:
        server = subprocess.Popen([CLI, "serve", CASTLE, "--port", "0", "--code", "a"], text=True,
                                  stdout=subprocess.PIPE)
        stack.callback(server.terminate)
        assert server.stdout
        place = server.stdout.readline().split()[-1]
        relay = stack.enter_context(Relay(int(place.split(":")[1]), 0.15, 0.05))
        for i in range(16):
            (folder / str(i)).write_text(script(i, seconds + 20))
            client = subprocess.Popen(
                [CLI, "walk", "--join", place if i else relay.place, "--code", "a",
                 "--script", folder / str(i)], stdout=subprocess.DEVNULL)
            stack.callback(client.terminate)
        time.sleep(10)
        print_head("16 players, minutes", "server MB", "share of a core", "kB/s down", "kB/s up")
        for fifth in range(1, 6):
            before = processor_seconds(server.pid), relay.bytes_down, relay.bytes_up
            time.sleep(seconds / 5)
            spent, megabytes = processor_seconds(server.pid), resident_megabytes(server.pid)
            rates = [(now - then) * 5 / seconds
                     for now, then in zip((spent, relay.bytes_down, relay.bytes_up), before)]
            print_row(f"{fifth * seconds / 300:g}", f"{megabytes:.1f}", f"{rates[0]:.1%}",
                      f"{rates[1] / 1000:.1f}", f"{rates[2] / 1000:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        robots(Path(scratch))
        match(Path(scratch), 60 * float(os.environ.get("DEDALE_MINUTES", "10")))
