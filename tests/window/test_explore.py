"""Stepping, pinning, inspecting, comparing and exporting, in the real window."""
import unittest
from pathlib import Path

from case import EXAMPLE, WindowTest
from desktop import Window, wait_for, xdotool


def wall_pixels(app: Window) -> int:
    return sum(count for count, (red, _, blue) in app.picture("3D view").getcolors(1 << 20)
               if blue > red + 100)


def drag_slider(app: Window, to_end: bool) -> None:
    left, top, right, bottom = next(app.area(each) for each in app.widgets()
                                    if each.getRoleName() == "slider" and each.name == "Step")
    xdotool("mousemove", (left + right) // 2, (top + bottom) // 2, "mousedown", 1, "sleep", 0.1,
            "mousemove", right if to_end else left, top, "sleep", 0.1, "mouseup", 1)


class Explore(WindowTest):
    def open_example(self) -> tuple[Window, Path]:
        path = self.folder / "five.maze"
        path.write_text(EXAMPLE.read_text())
        app = self.open(path)
        app.text("5 fragments")
        app.press("Heuristic")
        app.activate_item("first: ")
        xdotool("key", "Escape")
        app.text("6 fragments")
        return app, path

    def test_build_slider_and_pins(self) -> None:
        app, path = self.open_example()
        xdotool("key", "ctrl+b")
        app.text("Step 1 of 6. Wall 1 comes first in the file. Walls: 1 in front, 2 behind, 1 cut.")
        drag_slider(app, to_end=True)
        app.text("Step 6 of 6. Wall 3 is on the only line left")
        drag_slider(app, to_end=False)
        app.text("Step 0 of 6.")
        app.press("One step on")
        app.text("Step 1 of 6.")

        app.press("Pin the wall")
        xdotool("type", "2\r")
        app.text("1 split. The best tree there is has 0.")
        xdotool("type", ".")
        app.press("Pin the wall")
        xdotool("type", "5\r")
        app.text("Step 2 of 5. Wall 5 is pinned")
        xdotool("key", "ctrl+s")
        wait_for(lambda: "\npin 2 front 5\n" in path.read_text(), "the saved pins")
        xdotool("key", "ctrl+z")
        app.text("6 fragments")
        self.open(path).text("0 splits. That is optimal.")

    def test_painter_slider_and_play(self) -> None:
        app, _ = self.open_example()
        xdotool("key", "ctrl+p")
        app.text("Step 1 of 3. Wall 5b is painted")
        wait_for(lambda: 0 < wall_pixels(app) < 9000, "one trapezoid")
        drag_slider(app, to_end=False)
        wait_for(lambda: wall_pixels(app) == 0, "an empty view")
        app.press("Play the steps")
        app.text("Step 3 of 3. Wall 4 is painted")
        wait_for(lambda: wall_pixels(app) > 20000, "the whole view")
        app.press("Hidden walls")
        app.text("Step 6 of 6.")

    def test_find_and_arrows(self) -> None:
        app, _ = self.open_example()
        xdotool("key", "ctrl+f", "type", "5b\r")
        app.text("Holds fragment 5b")
        for key, holds in (("Up", "2"), ("Right", "3"), ("Up", "2"), ("Up", "1"), ("Left", "4")):
            xdotool("key", key)
            app.text(f"Holds fragment {holds}\n")

    def test_compare_and_export(self) -> None:
        app, _ = self.open_example()
        xdotool("key", "F10", "sleep", 0.5)
        app.press("Export the Tree")
        app.choose_file(self.folder / "tree.txt")
        wait_for((self.folder / "tree.txt").exists, "the export")
        self.assertTrue((self.folder / "tree.txt").read_text().startswith("1\n  front 4\n"))
        xdotool("key", "F10", "sleep", 0.5)
        app.press("Export the Walls")
        app.choose_file(self.folder / "walls.csv")
        wait_for((self.folder / "walls.csv").exists, "the export")
        self.assertEqual(len((self.folder / "walls.csv").read_text().splitlines()), 6)

        app.press("Explore")
        xdotool("sleep", 0.5)
        app.press("Compare the Heuristics")
        app.text("Click a heading to sort")
        left, top, _, _ = next(app.area(each) for each in app.widgets()
                               if each.getRoleName() == "table")
        xdotool("mousemove", left + 30, top + 36, "click", 1)
        app.text("5 fragments")


if __name__ == "__main__":
    unittest.main()
