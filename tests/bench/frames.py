"""The textured frame beside dsda-doom's, and against the size of the level.

DEDALE_PEER names a script that times dsda-doom. Given a scene's name and a folder, it prints JSON:
the mean `draw_ms` and `convert_ms` of a frame, and in `bench` our arguments for the same work.
"""
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import generate, print_head, print_row, run_cli

SCENES = ["maze", "hall", "demo1", "demo2", "demo3", "demo4"]
RUNS = 3


def frame_ms(*words: object, mode: str = "textured", threads: int = 1) -> float:
    return min(float(run_cli("bench", *words, "--mode", mode, "--threads", threads)["mean_ms"])
               for _ in range(RUNS))


def beside_peer(script: str, scene: str, folder: Path) -> None:
    runs = [json.loads(subprocess.check_output([sys.executable, script, scene, folder / scene]))
            for _ in range(RUNS)]
    theirs = min(run["draw_ms"] + run["convert_ms"] for run in runs)
    for isa in ("avx512", "avx2", "baseline"):
        os.environ["DEDALE_ISA"] = isa
        ours = [frame_ms(*runs[0]["bench"], threads=threads) for threads in (1, 2)]
        print_row(scene, f"{theirs:.2f}", isa, *(f"{ms:.2f} ({theirs / ms:.1f}×)" for ms in ours))
    del os.environ["DEDALE_ISA"]


def against_size(folder: Path) -> None:
    print_head("maze, walls", "textured, ms", "raycast, ms", "against the smallest")
    smallest: list[float] = []
    for walls in (10 ** 3, 10 ** 6):
        side = int(walls ** 0.5) - 1
        poses = folder / "poses"
        poses.write_text("".join(f"{i * 7919 % side}.5 {i * 104729 % side}.5 0.5 {i * 37}\n"
                                 for i in range(1000)))
        words = generate("maze", walls, folder / "a.maze"), "--poses", poses, "--size", "1920x1080"
        times = [frame_ms(*words, mode=mode) for mode in ("textured", "raycast")]
        smallest = smallest or times
        print_row(walls, *(f"{ms:.2f}" for ms in times),
                  ", ".join(f"{ms / least:.2f}×" for ms, least in zip(times, smallest)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        if script := os.environ.get("DEDALE_PEER"):
            print_head("scene", "dsda-doom, ms", "ours, up to", "one thread, ms", "two, ms")
            for scene in SCENES:
                beside_peer(script, scene, Path(folder))
        against_size(Path(folder))


if __name__ == "__main__":
    main()
