"""monkey.py SEED MINUTES: random clicks, keys, resizes and file loads, and then a clean exit.

It fails if the window dies or complains, as GTK and the sanitizers would. tools/monkey runs it.
"""
import os
import random
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from case import ROOT
from desktop import Window, desktop, window, xdotool

KEYS = """1 1 2 3 4 5 6 7 8 9 0 t t Escape Escape Delete Up Down Left Right w a q e r f c x m g n p
space period period comma Home Return Page_Down Page_Up plus minus F1 F2 F3 F4 F5 F6 F7 F9 F10
ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x ctrl+v ctrl+d ctrl+r ctrl+m ctrl+k ctrl+j ctrl+b ctrl+p
ctrl+f ctrl+g ctrl+s""".split()
PLAYGROUNDS = ("Generate", "Compare", "Speed", "Read As", "Choose a Map")


def is_in_front(app: Window) -> bool:
    return xdotool("getactivewindow").strip() == app.id


def move(chance: random.Random, target: str) -> list[object]:
    """Within the window, and clear of the button that closes it."""
    size = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", target).split())
    width, height = int(size.get("WIDTH", 100)), int(size.get("HEIGHT", 100))
    y = chance.randrange(10, max(height - 10, 11))
    x = chance.randrange(10, max(width - (150 if y < 90 else 10), 11))
    return ["mousemove", "--window", target, x, y]


def act(chance: random.Random, target: str) -> None:
    kind, key = chance.random(), chance.choice(KEYS)
    if kind < 0.35:
        xdotool(*move(chance, target), "click", "--delay", 5, chance.choice([1, 1, 1, 1, 3, 4, 5]))
    elif kind < 0.5:
        xdotool(*move(chance, target), "mousedown", 1, *move(chance, target), "sleep", 0.02,
                *(["key", key] if chance.random() < 0.3 else []), "mouseup", 1)
    elif kind < 0.55:
        xdotool("keydown", key, "sleep", 0.2, "keyup", key)
    else:
        xdotool("key", key)


def leave_dialogs(app: Window, key: str) -> None:
    for tries in range(40):
        if app.process.poll() is not None or is_in_front(app):
            return
        xdotool("key", key if tries < 4 else "Escape", "sleep", 0.2)
        if tries % 8 == 7:
            xdotool("windowactivate", app.id)


def answer(chance: random.Random, app: Window) -> None:
    """It stays out of the dialogs that choose files and hosts."""
    if xdotool("getactivewindow", "getwindowname").startswith(PLAYGROUNDS):
        for _ in range(8):
            if not is_in_front(app):
                act(chance, xdotool("getactivewindow").strip())
    leave_dialogs(app, "alt+d")


def load(app: Window, path: Path) -> bool:
    xdotool("key", "Escape", "Escape", "ctrl+o", "sleep", 1.5)
    if not xdotool("getactivewindow", "getwindowname").startswith("Open"):
        return False
    xdotool("key", "ctrl+l", "ctrl+a", "type", "--delay", 10, path)
    xdotool("sleep", 0.5, "key", "Return", "sleep", 1)
    return True


def is_not_ours(leak: str) -> bool:
    """GLib drops its table of interned strings, by design, whenever that grows by 16 kB; and GTK's
    file chooser loses a few of the names that it completes."""
    return int(leak.split()[0]) % 16384 == 0 or bool(re.search(r"g_strconcat.*\n.*libgtk-3", leak))


def check_reports(folder: Path) -> None:
    for report in folder.glob("report.*"):
        text = report.read_text()
        leaks = text.split(" leak of ")[1:]
        assert leaks and all(map(is_not_ours, leaks)), text


def run(chance: random.Random, end: float, files: list[Path]) -> None:
    """Until the end, or until it happens to close the window."""
    leaks = f"{os.environ.get('LSAN_OPTIONS', '')}:exitcode=0:log_path={Path.cwd()}/report"
    with window(os.environ["DEDALE_WINDOW"], LSAN_OPTIONS=leaks) as app:
        acts, loads = 0, 0
        while time.monotonic() < end and app.process.poll() is None:
            acts += 1
            if not is_in_front(app):
                answer(chance, app)
            elif chance.random() < 0.006:
                loads += load(app, chance.choice(files))
            elif chance.random() < 0.01:
                xdotool("windowmove", app.id, 0, 0, "windowsize", app.id,
                        chance.randrange(300, 1600), chance.randrange(200, 1000))
            else:
                act(chance, app.id)
        for _ in range(5):
            leave_dialogs(app, "alt+d")
            xdotool("key", "Escape", "Escape", "ctrl+q", "sleep", 1)
        assert app.process.wait(60) == 0
        check_reports(Path.cwd())
        print(f"{acts} acts and {loads} loads, with no complaint")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, desktop("1600x1000"):
        os.chdir(folder)
        for source in (ROOT / "levels", ROOT / "tests/fuzz/cases"):
            shutil.copytree(source, source.name)
        files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
        wads = sorted(Path("/usr/share/games/doom").glob("freedoom*.wad"))
        chance, end = random.Random(int(sys.argv[1])), time.monotonic() + 60 * float(sys.argv[2])
        while time.monotonic() < end:
            run(chance, end, files + wads)


if __name__ == "__main__":
    main()
