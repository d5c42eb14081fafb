"""The window's frame rate while walking with all three views showing, its memory, and its rest."""
import os
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from desktop import Window, desktop, running, window, xdotool
from measure import CORPUS, generate, print_head, print_row, processor_seconds


def peak_memory_mb(app: Window) -> float:
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def walk(app: Window) -> tuple[str, float]:
    """The median and lowest frame rates that the status line showed, and the share of a core."""
    xdotool("keydown", "w", "keydown", "Shift_L")
    rates, began, used = [], time.monotonic(), processor_seconds(app.process.pid)
    for _ in range(10):
        xdotool("keyup", "q", "sleep", 0.2, "keydown", "q", "sleep", 0.7)
        rates.append(int(app.text(" fps").split()[-2]))
    share = (processor_seconds(app.process.pid) - used) / (time.monotonic() - began)
    xdotool("keyup", "q", "keyup", "w", "keyup", "Shift_L")
    return f"{median(rates):.0f}, {min(rates)}", share


def measure(path: Path) -> None:
    with window(os.environ["DEDALE_WINDOW"], path) as app:
        walls = app.text(" fragments").split()[0]
        xdotool("windowmove", app.id, 0, 0, "windowsize", "--sync", app.id, 1920, 1080)
        rate, share = walk(app)
        time.sleep(1)
        used = processor_seconds(app.process.pid)
        time.sleep(3)
        print_row(path.name, walls, rate, f"{share:.0%}", peak_memory_mb(app),
                  f"{(processor_seconds(app.process.pid) - used) / 3:.2%}")


def walk_full_screen(path: Path, mode: str, key: str) -> None:
    with window(os.environ["DEDALE_WINDOW"], path) as app:
        app.text(" fragments")
        xdotool("key", key, "F9", "windowmove", app.id, 0, 0)
        app.press("Fill the window with the 3D view")
        time.sleep(0.5)
        left, top, right, bottom = app.box("3D view")
        geometry = xdotool("getwindowgeometry", app.id)
        width, height = map(int, re.findall(r"(\d+)x(\d+)", geometry)[0])
        xdotool("windowsize", "--sync", app.id, width + 3840 - (right - left),
                height + 2160 - (bottom - top), "sleep", 1)
        rate, share = walk(app)
        left, top, right, bottom = app.box("3D view")
        print_row(path.name, mode, f"{right - left}×{bottom - top}", rate, f"{share:.0%}")


def rate_during(app: Window, *moves: object) -> str:
    """The map's frame rates while xdotool makes the moves over and over."""
    with running(["xdotool", *map(str, moves * 400)]):
        time.sleep(1.2)
        rates = []
        for _ in range(5):
            rates.append(int(app.text(" fps").split()[-2]))
            time.sleep(0.5)
    return f"{min(rates)} to {max(rates)}"


def drag_rate(app: Window, x: int, y: int) -> str:
    app.point("Map view", x, y)
    xdotool("mousedown", 1)
    there = ["mousemove_relative", "--", 13, -11, "sleep", 0.004] * 5
    back = ["mousemove_relative", "--", -13, 11, "sleep", 0.004] * 5
    rate = rate_during(app, *there, *back)
    xdotool("key", "Escape", "mouseup", 1)
    return rate


def edit(path: Path) -> None:
    with window(os.environ["DEDALE_WINDOW"], path, DEDALE_FPS="1") as app:
        walls = app.text(" fragments").split()[0]
        box = drag_rate(app, -240, -150)
        one = drag_rate(app, 0, 0)
        xdotool("key", "ctrl+a")
        every = drag_rate(app, 0, 0)
        xdotool("key", "Escape")
        zoom = rate_during(app, "click", "--repeat", 18, "--delay", 8, 4,
                           "click", "--repeat", 18, "--delay", 8, 5)
        print_row(path.name, walls, one, every, box, zoom)


def step(path: Path, heuristic: str) -> None:
    with window(os.environ["DEDALE_WINDOW"], path, DEDALE_FPS="1") as app:
        app.text(" fragments")
        app.press("Heuristic")
        app.activate_item(f"{heuristic}: ")
        xdotool("key", "Escape", "sleep", 0.5)
        rates = []
        for lesson in ("ctrl+b", "ctrl+p"):
            xdotool("key", lesson, "sleep", 0.3)
            rates.append(rate_during(app, "key", "--repeat", 20, "--delay", 16, "period",
                                     "key", "--repeat", 15, "--delay", 16, "comma"))
        print_row(path.name, heuristic, *rates)


def main() -> None:
    with desktop("4000x2400"), tempfile.TemporaryDirectory() as folder:
        print_head("level", "mode", "3D view", "fps: median, lowest", "core, walking")
        for mode, key in (("textured", "F3"), ("raycast", "F4")):
            walk_full_screen(Path(__file__).parents[2] / "levels/cloister.maze", mode, key)
        print_head("level", "walls", "fps: median, lowest", "core, walking", "peak MB", "at rest")
        for path in CORPUS.glob("segments/umons/*/*Huge.txt"):
            measure(path)
        measure(generate("maze", 10 ** 6, Path(folder) / "maze.maze"))
        print_head("level", "walls", "fps dragging one", "dragging all", "box selection", "zooming")
        for kind in ("maze", "scatter"):
            edit(generate(kind, 10 ** 5, Path(folder) / f"{kind}.maze"))
        print_head("level", "heuristic", "fps stepping the build", "stepping the painter")
        for name, heuristic in (("randomHuge", "small"), ("ellipsesLarge", "first")):
            for path in CORPUS.glob(f"segments/umons/*/{name}.txt"):
                step(path, heuristic)


if __name__ == "__main__":
    main()
