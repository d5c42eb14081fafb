"""Takes the manual's pictures from the real window. Run it with tools/pictures."""
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE

from desktop import Window, desktop, running, window, xdotool
from PIL import ImageGrab

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = sys.argv[1]


def take(name: str, rests: bool = True) -> None:
    if rests:
        xdotool("mousemove", 640, 706)  # where the pointer lights nothing
    time.sleep(0.6)
    picture = ImageGrab.grab(xdisplay=None).convert("RGB")
    picture.save(ROOT / "docs/images" / f"{name}.png", optimize=True)


def choose_heuristic(app: Window, name: str) -> None:
    app.press("Heuristic")
    app.activate_item(f"{name}: ")
    xdotool("key", "Escape")


def drag(start: tuple[int, int], end: tuple[int, int]) -> None:
    xdotool("mousemove", *start, "mousedown", 1, "sleep", 0.2, "mousemove", *end, "sleep", 0.2,
            "mouseup", 1, "sleep", 0.3)


def enlarge_scene(app: Window) -> None:
    xdotool("key", "F9", "sleep", 0.3)
    left, top, _, bottom = app.box("3D view")
    drag((left - 1, (top + bottom) // 2), (400, top))
    drag((700, bottom), (700, 548))
    app.press("Fit the map")


def front_page() -> None:
    with window(PROGRAM) as app:
        app.press("Dismiss")
        app.click("3D view", 100, 0)
        take("window")


def textured() -> None:
    with window(PROGRAM, ROOT / "levels/cloister.maze") as app:
        app.text(" fragments")
        xdotool("key", "F4")
        app.click("3D view", 235, 0)
        app.press("Texture of both sides")
        take("raycast")
    with window(PROGRAM, ROOT / "levels/cloister.maze") as app:
        app.text(" fragments")
        enlarge_scene(app)
        take("textured")


def heights() -> None:
    with window(PROGRAM, ROOT / "levels/terraces.maze") as app:
        app.text(" fragments")
        enlarge_scene(app)
        xdotool("key", "F7", "keydown", "space", "sleep", 0.45, "keyup", "space")
        drag((800, 300), (800, 360))
        take("heights")


def game(name: str, seconds: float, *keys: str) -> None:
    with window(PROGRAM, ROOT / "levels/castle.maze") as app:
        app.text(" fragments")
        xdotool("key", "F5")
        app.text("Ready")
        xdotool("key", "Return", "keydown", "w", "sleep", seconds, "keyup", "w")
        for key in keys:
            xdotool("key", key)
        take(name, rests=False)


def together() -> None:
    cli = str(Path(PROGRAM).with_name("dedale-cli"))
    command = [cli, "serve", str(ROOT / "levels/cloister.maze"), "--port", "0", "--code", "a"]
    with running(command, stdout=PIPE) as server, ExitStack() as players:
        assert server.stdout
        joining = ["--join", server.stdout.readline().split()[-1].decode(), "--code", "a"]
        with window(PROGRAM, *joining) as app:
            app.text("players: 1")
            for name in ("Ariadne", "Theseus", "Icarus"):
                player = players.enter_context(running(
                    [cli, "walk", *joining, "--name", name, "--script", "-"],
                    stdin=PIPE, stdout=PIPE))
                assert player.stdin
                player.stdin.write(b"wait 60")
                player.stdin.close()
            app.text("players: 4")
            take("together", rests=False)


def assignment() -> None:
    with window(PROGRAM, ROOT / "levels/assignment.maze") as app:
        xdotool("key", "F9")
        choose_heuristic(app, "first")
        take("assignment")
        xdotool("key", "F9", "ctrl+b")
        app.text("Step 1 of")
        take("tour-build")
        app.press("Pin the wall")
        xdotool("type", "2\r")
        app.text("Wall 2 is pinned")
        xdotool("type", ".")
        app.press("Pin the wall")
        xdotool("type", "5\r")
        app.text("0 splits. That is optimal.")
        xdotool("key", "ctrl+b")
        take("tour-pin")


def painter() -> None:
    with window(PROGRAM, ROOT / "levels/courtyard.maze") as app:
        xdotool("key", "F9", "ctrl+p", "type", "....")
        app.text("Step 5 of")
        take("tour-painter")


if __name__ == "__main__":
    with desktop("1280x720"):
        front_page()
        textured()
        heights()
        game("game", 3.4)
        game("minds", 2.1, "m", "m", "g")
        together()
        assignment()
        painter()
