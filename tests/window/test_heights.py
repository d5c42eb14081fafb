"""Regions, flying and Doom maps, in the real window."""
import re
import unittest
from pathlib import Path

from case import WindowTest, click_map
from desktop import wait_for, xdotool

FREEDOOM = Path("/usr/share/games/doom/freedoom2.wad")


class Heights(WindowTest):
    def test_fill_raise_and_stairs(self) -> None:
        app, path = self.open_empty()
        xdotool("key", "3")
        click_map(app, (-4, 0), (4, 4))
        app.text("4 walls")
        xdotool("key", "8")
        click_map(app, (0, 2))
        app.text("Region 1")
        app.press("Height of the floor")
        xdotool("type", "1.8\r")
        xdotool("key", "0")
        click_map(app, (2, -4), (4, -4), (3, 0))
        app.text("Region 9")
        xdotool("key", "ctrl+s")
        wait_for(lambda: path.read_text().count("region") == 9, "the save")
        floors = re.findall(r"floor=([\d.]+)", path.read_text())
        self.assertEqual(floors, ["1.8", "0.2", "0.4", "0.6", "0.8", "1", "1.2", "1.4", "1.6"])

    def test_wheel_raises_a_wall(self) -> None:
        path = self.folder / "wall.maze"
        path.write_text("start 0 -2 90\nheight 2\n-9 0 9 0\n")
        app = self.open(path)
        app.text("1 fragment")
        app.point("3D view", 0, 0)
        xdotool("click", "--repeat", 3, "--delay", 60, 5, "key", "ctrl+s")
        wait_for(lambda: "-9 0 9 0 top=1.4" in path.read_text(), "the save")

    @unittest.skipUnless(FREEDOOM.exists(), "Freedoom is not installed")
    def test_choose_a_map(self) -> None:
        app = self.open(FREEDOOM)
        app.text("MAP01")
        xdotool("key", "F4")
        app.text("Rays show no regions")


if __name__ == "__main__":
    unittest.main()
