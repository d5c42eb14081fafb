"""A private desktop for the window: Xvfb and openbox, worked by xdotool and read through AT-SPI.

Run whatever uses it under dbus-run-session.
"""
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from gi.repository import GLib
from PIL import Image, ImageGrab

T = TypeVar("T")
PATIENCE_SECONDS = float(os.environ.get("DEDALE_PATIENCE", "30"))


def wait_for(probe: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.03)
    return result


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], text=True, capture_output=True).stdout


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(size: str = "2560x1440") -> Iterator[None]:
    quiet = subprocess.DEVNULL
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with tempfile.TemporaryDirectory() as home, \
            running(server, stdout=subprocess.PIPE, stderr=quiet) as xvfb:
        assert xvfb.stdout
        for name in ("WAYLAND_DISPLAY", "NO_AT_BRIDGE", "AT_SPI_BUS_ADDRESS"):
            os.environ.pop(name, None)
        os.environ.update(DISPLAY=":" + xvfb.stdout.readline().decode().strip(), HOME=home,
                          XDG_RUNTIME_DIR=home, GSETTINGS_BACKEND="memory", GIO_USE_VFS="local")
        subprocess.run(["dbus-update-activation-environment", "DISPLAY", "XDG_RUNTIME_DIR"])
        with running(["openbox"], stdout=quiet, stderr=quiet):
            wait_for(lambda: xdotool("get_num_desktops"), "the window manager")
            yield


class Window:
    """A running `dedale`. Places are in a widget's own pixels, from its centre, with y up."""

    def __init__(self, process: "subprocess.Popen[bytes]", scale: int) -> None:
        import pyatspi  # which connects to the desktop, so not before there is one
        self.process, self.scale = process, scale
        self.root: Any = wait_for(lambda: next((app for app in pyatspi.Registry.getDesktop(0) if app
                                                and app.get_process_id() == process.pid), None),
                                  "the program")
        self.id = wait_for(lambda: xdotool("search", "--all", "--onlyvisible", "--pid", process.pid,
                                           "--name", " — "), "its window").split()[0]
        if len(self.root) == 1:  # or else it has a question, which has the keyboard
            self.activate()
        self.labels: list[Any] = []

    def activate(self) -> None:
        xdotool("windowactivate", "--sync", self.id)

    def widgets(self) -> Iterator[Any]:
        pending = [self.root]
        while pending:
            widget = pending.pop()
            if widget is not None:
                yield widget
                lists_files = widget.getRoleName() == "table" and widget.name
                pending.extend([] if lists_files else widget)

    def find(self, name: str, exactly: bool = False) -> Any:
        def search() -> list[Any] | None:
            try:
                return next(([each] for each in self.widgets() if
                             (each.name == name if exactly else each.name.startswith(name))), None)
            except GLib.Error:  # a dialog closed while it was being searched
                return None
        return wait_for(search, name)[0]

    def press(self, name: str) -> None:
        self.click(name, 0, 0)

    def activate_item(self, name: str, exactly: bool = False) -> None:
        """Without the pointer. Not for what opens a dialog, during which AT-SPI would hang."""
        self.find(name, exactly).queryAction().doAction(0)

    def text(self, part: str) -> str:
        """Waits until some label of the main window holds `part`, and returns all of it."""
        def search() -> str | None:
            try:
                for label in self.labels:
                    if part in (text := label.name):
                        return str(text)
                self.labels = [each for each in self.widgets() if each.getRoleName() == "label"]
            except GLib.Error:  # a label went while it was being read
                self.labels = []
            return None
        return wait_for(search, f"a label with “{part}”")

    def box(self, name: str) -> tuple[int, int, int, int]:
        return self.area(self.find(name))

    def area(self, widget: Any) -> tuple[int, int, int, int]:
        area = widget.queryComponent().getExtents(0)
        return (area.x * self.scale, area.y * self.scale,
                (area.x + area.width) * self.scale, (area.y + area.height) * self.scale)

    def point(self, name: str, x: float, y: float) -> None:
        left, top, right, bottom = self.box(name)
        xdotool("mousemove", round((left + right) / 2 + x * self.scale),
                round((top + bottom) / 2 - y * self.scale))

    def click(self, name: str, x: float, y: float, button: int = 1) -> None:
        self.point(name, x, y)
        xdotool("click", button)

    def picture(self, name: str) -> Image.Image:
        return ImageGrab.grab(self.box(name), xdisplay=os.environ["DISPLAY"]).convert("RGB")

    def wait_for_dialog(self) -> None:
        wait_for(lambda: xdotool("getactivewindow").strip() not in (self.id, ""), "a dialog")

    def choose_file(self, path: Path) -> None:
        self.wait_for_dialog()
        xdotool("key", "ctrl+l", "ctrl+a", "type", "--delay", 5, path)
        wait_for(lambda: xdotool("sleep", 0.3, "key", "Return", "sleep", 0.3,
                                 "getactivewindow").strip() == self.id, "the dialog to close")


@contextmanager
def window(program: str, *arguments: object, **settings: str) -> Iterator[Window]:
    """Fails if the program complains on standard error, as GTK and the sanitizers would."""
    with tempfile.TemporaryFile() as log, tempfile.TemporaryDirectory() as state:
        environment = {**os.environ, "XDG_STATE_HOME": state, **settings}
        with running([program, *map(str, arguments)], env=environment, stderr=log) as process:
            try:
                yield Window(process, int(settings.get("GDK_SCALE", 1)))
            finally:
                log.seek(0)
                complaints = log.read().decode(errors="replace")
                assert not complaints, complaints
