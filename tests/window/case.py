"""What the window's tests share."""
import os
import re
import tempfile
import time
import unittest
from pathlib import Path

from desktop import Window, desktop, window

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "levels/assignment.maze"
PIXELS_PER_UNIT = 24  # on the map of an empty level


class WindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.enterClassContext(desktop())

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def open(self, *arguments: object, **settings: str) -> Window:
        return self.enterContext(window(os.environ["DEDALE_WINDOW"], *arguments, **settings))

    def open_empty(self, **settings: str) -> tuple[Window, Path]:
        path = self.folder / "plan.maze"
        path.write_text("height 2.5\n")
        app = self.open(path, **settings)
        app.text("plan.maze")
        return app, path


def click_map(app: Window, *places: tuple[float, float], button: int = 1) -> None:
    for x, y in places:
        app.click("Map view", x * PIXELS_PER_UNIT, y * PIXELS_PER_UNIT, button)


def pose(app: Window) -> tuple[float, ...]:
    return tuple(map(float, re.findall(r"-?[\d.]+", app.text(" facing "))))


def resting_pose(app: Window) -> tuple[float, ...]:
    """Fails if the observer never stops."""
    for _ in range(20):
        before = pose(app)
        time.sleep(0.4)
        if pose(app) == before:
            return before
    raise AssertionError("the observer keeps moving")


def walls_in(path: Path) -> list[str]:
    return re.findall(r"^[-\d].*", path.read_text(), re.MULTILINE)
