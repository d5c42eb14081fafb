"""The window's frame rate while walking with all three views showing, its memory, and its rest."""
import os
import re
import tempfile
import time
from pathlib import Path

from desktop import Window, desktop, window, xdotool
from measure import CORPUS, generate, print_head, print_row


def processor_seconds(app: Window) -> float:
    threads = Path(f"/proc/{app.process.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def peak_memory_mb(app: Window) -> float:
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def walk(app: Window) -> tuple[int, float]:
    """The lowest frame rate that the status line showed, and the share of a core used."""
    xdotool("keydown", "w", "keydown", "Shift_L")
    rates, began, used = [], time.monotonic(), processor_seconds(app)
    for _ in range(10):
        xdotool("keyup", "q", "sleep", 0.2, "keydown", "q", "sleep", 0.7)
        rates.append(int(app.text(" fps").split()[-2]))
    share = (processor_seconds(app) - used) / (time.monotonic() - began)
    xdotool("keyup", "q", "keyup", "w", "keyup", "Shift_L")
    return min(rates), share


def measure(path: Path) -> None:
    with window(os.environ["DEDALE_WINDOW"], path) as app:
        walls = app.text(" fragments").split()[0]
        xdotool("windowmove", app.id, 0, 0, "windowsize", "--sync", app.id, 1920, 1080)
        rate, share = walk(app)
        time.sleep(1)
        used = processor_seconds(app)
        time.sleep(3)
        print_row(path.name, walls, rate, f"{share:.0%}", peak_memory_mb(app),
                  f"{(processor_seconds(app) - used) / 3:.2%}")


def main() -> None:
    print_head("level", "walls", "lowest fps", "core, walking", "peak MB", "core, at rest")
    with desktop("1920x1080"), tempfile.TemporaryDirectory() as folder:
        for path in CORPUS.glob("segments/umons/*/*Huge.txt"):
            measure(path)
        measure(generate("maze", 10 ** 6, Path(folder) / "maze.maze"))


if __name__ == "__main__":
    main()
