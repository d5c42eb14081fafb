"""The textured and raycast modes, and the picker, in the real window."""
import unittest
from pathlib import Path

from case import WindowTest
from desktop import Window, wait_for, xdotool
from PIL import Image


def hue_ahead(app: Window) -> str:
    view = app.picture("3D view")
    x, y = view.width // 2, view.height // 2
    mean = view.crop((x + 20, y - 20, x + 60, y + 20)).resize((1, 1), Image.BOX).getpixel((0, 0))
    return ["red", "green", "blue"][mean.index(max(mean))]


def await_hue(app: Window, hue: str) -> None:
    wait_for(lambda: hue_ahead(app) == hue, f"a {hue} wall")


def open_picker(app: Window, button: str) -> None:
    app.click("3D view", 0, 0)
    app.text("wall 1 selected")
    app.activate_item(button)
    app.find("flagstone")
    xdotool("sleep", 0.5)  # while it slides into place


class Textures(WindowTest):
    def open_wall(self, more: str = "") -> tuple[Window, Path]:
        path = self.folder / "wall.maze"
        path.write_text(f"start 0 -2 90\nheight 2\n-9 0 9 0{more}\n")
        app = self.open(path)
        app.text("1 fragment")
        return app, path

    def test_a_chosen_button_stays_down(self) -> None:
        import pyatspi
        app, _ = self.open_wall()
        for name in ("Raycast", "Draw a rectangle"):
            app.press(name)
            app.press(name)
            xdotool("sleep", 0.5)
            button = app.find(name)
            button.clearCache()
            self.assertTrue(button.getState().contains(pyatspi.STATE_CHECKED), name)

    def test_every_mode_draws_and_picks(self) -> None:
        app, _ = self.open_wall()
        for mode, hue in (("Textured", "red"), ("Painter", "blue"), ("Raycast", "red")):
            app.press(mode)
            await_hue(app, hue)
            app.click("3D view", 0, 0)
            app.text("wall 1 selected")
            xdotool("key", "Escape", "mousemove", 0, 0)

    def test_picker_dresses_one_side(self) -> None:
        app, path = self.open_wall()
        xdotool("key", "F3")
        open_picker(app, "Texture of the back")
        app.press("hedge")
        xdotool("key", "Escape", "ctrl+s")
        wait_for(lambda: "-9 0 9 0 back=hedge" in path.read_text(), "the save")
        await_hue(app, "green")

    def test_own_image(self) -> None:
        app, path = self.open_wall(" texture=gone.png")
        app.text("“gone.png” shows as a placeholder")
        Image.new("RGB", (30, 50), (0, 200, 0)).save(self.folder / "gone.png")
        open_picker(app, "Texture of both sides")
        app.press("Image File…")
        app.choose_file(self.folder / "gone.png")
        await_hue(app, "green")
        xdotool("key", "ctrl+s")
        wait_for(lambda: "maze 1" in path.read_text(), "the save")
        self.assertIn("-9 0 9 0 texture=gone.png", path.read_text())

    def test_animation_runs_by_itself(self) -> None:
        app, _ = self.open_wall(" texture=lava")
        await_hue(app, "red")
        first = app.picture("3D view")
        wait_for(lambda: app.picture("3D view") != first, "the next frame")


if __name__ == "__main__":
    unittest.main()
