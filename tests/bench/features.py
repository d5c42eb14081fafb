"""features.py [cli | window] [WALLS...]: the time of each feature, on small and large levels.

For the window there are two times: the longest that it went without answering a call over AT-SPI,
which its main loop serves; and its processor time until it came to rest, which includes the
rebuild, the search for problems and the recovery copy.
"""
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from desktop import Window, desktop, running, window, xdotool
from measure import CLI, print_head, print_row, processor_seconds
from samples import FORMATS, sample

Rows = Iterator[tuple[str, str]]
COMMANDS = ["build {}", "check {}", "convert {} a.maze", "convert {} a.csv", "convert {} a.png",
            "convert {} a.svg", "convert {} a.pdf", "build {} --tree a.json",
            "build {} --tree a.dot", "build {} --tree a.svg", "render {} -o a.png",
            "render {} -o a.png --mode textured", "render {} -o a.png --mode raycast",
            "walk {} --script steps"]
KEYS = [("textured", "F3"), ("raycast", "F4"), ("painter", "F2"), ("fly", "F7"), ("land", "F7"),
        ("step the build", "ctrl+b period"), ("step the painter", "ctrl+p period"),
        ("draw a rectangle", "ctrl+p 3 Return 0 period 2 space 0 period 2 Return "
                             "Return 0 period 4 space 0 period 4 Return Escape 1"),
        ("save", "ctrl+s"), ("delete a wall", "Page_Down Delete"), ("select all", "ctrl+a"),
        ("nudge all", "Right"), ("rotate all", "ctrl+r"), ("mirror all", "ctrl+m"),
        ("undo", "ctrl+z"), ("redo", "ctrl+y"), ("join all", "ctrl+j"), ("undo the join", "ctrl+z"),
        ("split all", "ctrl+k"), ("undo the split", "ctrl+z"), ("copy all", "ctrl+a ctrl+c"),
        ("delete all", "Delete"), ("paste all", "ctrl+v"), ("start a game", "F5")]
ITEMS = ["Colour the Cells", "Unfold the whole tree"]


def time_commands(walls: int, folder: Path) -> Rows:
    (folder / "steps").write_text("forward 5\nturn 90\n" * 12)
    lines = [(f"open {kind}", f"info {sample(kind, walls, folder)}") for kind in FORMATS]
    lines += [(f"`{line.format('FILE')}`", line.format(f"{walls}.maze")) for line in COMMANDS]
    for name, line in lines:
        began = time.perf_counter()
        subprocess.run([CLI, *line.split()], cwd=folder, capture_output=True, check=True)
        yield name, f"{1000 * (time.perf_counter() - began):,.0f}"


def watch(app: Window, act: Callable[[], object], since: float | None = None) -> str:
    """A call that the window answers only after the act is no part of it."""
    frame = app.root[0].queryComponent()
    used = processor_seconds(app.process.pid) if since is None else since
    act()
    stall, now, began = 0.0, processor_seconds(app.process.pid), time.monotonic()
    while time.monotonic() - began < 60:
        before, end = now, time.monotonic() + 0.6
        while (asked := time.monotonic()) < end:
            frame.getExtents(0)
            stall = max(stall, time.monotonic() - asked)
            time.sleep(0.01)
        if (now := processor_seconds(app.process.pid)) - before < 0.05:
            break
    return f"{1000 * stall:,.0f} / {1000 * (now - used):,.0f}"


def watch_keys(app: Window, keys: str) -> str:
    with running(["xdotool", "sleep", "0.05", "key", *keys.split()]):
        return watch(app, lambda: None)


def watch_export(app: Window, name: str, path: Path) -> str:
    xdotool("key", "F10", "sleep", 0.5)
    app.press(f"Export the {name}")
    app.wait_for_dialog()
    xdotool("sleep", 0.5, "key", "ctrl+a", "type", "--delay", 5, path)
    time.sleep(0.5)
    return watch_keys(app, "Return")


def time_window(walls: int, folder: Path) -> Rows:
    for kind in reversed(FORMATS):
        with window(os.environ["DEDALE_WINDOW"], sample(kind, walls, folder)) as app:
            yield f"start, and open {kind}", watch(app, lambda: None, since=0)
            if kind != "maze":
                continue
            for name, ending in (("Tree", "svg"), ("Tree", "json"), ("Map", "png"), ("Map", "svg"),
                                 ("3D View", "png")):
                yield (f"export the {name.lower()} as {ending}",
                       watch_export(app, name, folder / f"{walls}-{name[0]}.{ending}"))
            for name in ITEMS:
                action = partial(app.find(name).queryAction().doAction, 0)
                yield name.lower(), watch(app, action)
                watch(app, action)
            app.click("Map view", 0, 0, 3)
            for name, keys in KEYS:
                yield name, watch_keys(app, keys)


def print_table(title: str, measure: Callable[[int, Path], Rows], sizes: list[int]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        columns = [dict(measure(walls, Path(folder))) for walls in sizes]
    print_head(title, *(f"{walls:,} walls" for walls in sizes))
    for name in columns[0]:
        print_row(name, *(column[name] for column in columns))


def main() -> None:
    sizes = [int(word) for word in sys.argv[1:] if word.isdigit()] or [100, 10 ** 4, 10 ** 6]
    if "window" not in sys.argv:
        print_table("command line, ms", time_commands, sizes)
    if "cli" not in sys.argv:
        with desktop("1920x1080"):
            print_table("window: longest stall / work, ms", time_window, sizes)


if __name__ == "__main__":
    main()
