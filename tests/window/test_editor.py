"""The editor in the real window: its tools, its panel, and that it loses no work."""
import sys
import unittest
from pathlib import Path

from case import EXAMPLE, PIXELS_PER_UNIT, WindowTest, click_map, walls_in
from desktop import Window, running, wait_for, xdotool


def save(app: Window, path: Path) -> list[str]:
    app.text(" • — ")
    xdotool("key", "ctrl+s")
    app.text(path.name + " — ")
    return walls_in(path)


def wait_for_copy(state: Path, holding: str) -> None:
    wait_for(lambda: any(holding in path.read_text() for path in state.rglob("unsaved.maze")),
             f"a recovery copy with “{holding}”")


def kill(app: Window) -> None:
    app.process.kill()
    app.process.wait()


def recover(app: Window, name: str) -> None:
    """Through AT-SPI, since with two windows open there is no telling which has the keyboard."""
    app.find(f"Recover the unsaved work on “{name}”")
    app.activate_item("Recover", exactly=True)
    app.text("Recovered")
    app.activate()


class Editor(WindowTest):
    def test_plan_with_each_tool_survives_a_kill(self) -> None:
        state = self.folder / "state"
        app, path = self.open_empty(XDG_STATE_HOME=str(state))
        app.press("Draw a rectangle")
        click_map(app, (-8, -7), (8, 7))
        app.press("Draw a regular polygon")
        xdotool("key", "--repeat", 4, "Page_Down")
        click_map(app, (-4, 3), (-2, 3))
        app.press("Draw an arc")
        click_map(app, (2, 2), (6, 2), (4, 4))
        app.press("Draw walls")
        click_map(app, (-8, -2))
        xdotool("type", "@5 0\r")
        xdotool("type", "3<-90\r")
        xdotool("key", "Escape")
        app.text("14 walls")
        app.press("Erase")
        click_map(app, (-3, 4))
        app.press("Select and move")
        click_map(app, (-3, -3.5))
        xdotool("key", "Right")
        app.press("Place the start")
        click_map(app, (4, -3))
        wait_for_copy(state, "start 4 -3")
        kill(app)
        self.assertEqual(walls_in(path), [])

        app = self.open(XDG_STATE_HOME=str(state))
        recover(app, "plan.maze")
        app.text("13 walls")
        app.text("at 4, -3")
        self.assertEqual(save(app, path), [
            "-8 -7 8 -7", "8 -7 8 7", "8 7 -8 7", "-8 7 -8 -7", "-4 5 -6 3", "-6 3 -4 1",
            "-4 1 -2 3", "2 2 2.585786 3.414214", "2.585786 3.414214 4 4", "4 4 5.414214 3.414214",
            "5.414214 3.414214 6 2", "-8 -2 -3 -2", "-2 -2 -2 -5"])
        wait_for(lambda: not list(state.rglob("unsaved.maze")), "the copy to go")

    def test_two_windows_keep_their_own_work(self) -> None:
        state = self.folder / "state"
        apps = []
        for x in (3, 4):
            apps.append(self.open(XDG_STATE_HOME=str(state)))  # asks nothing: the other is alive
            apps[-1].press("New")
            apps[-1].text("Untitled")
            click_map(apps[-1], *[(corner, corner % 2) for corner in range(x)])
            wait_for_copy(state, f"{x - 2} {x % 2} {x - 1} ")
        for app in apps:
            kill(app)
        recovered = set()
        for _ in apps:
            app = self.open(XDG_STATE_HOME=str(state))
            recover(app, "Untitled")
            app.text("Untitled •")
            wait_for(lambda: "18 walls" not in app.text(" walls · "), "the recovered level")
            recovered.add(app.text(" walls · ").split()[0])
        self.assertEqual(recovered, {"2", "3"})

    def test_file_changed_on_disk(self) -> None:
        app, path = self.open_empty()
        path.write_text("# from outside\nheight 2.5\n0 0 1 0\n1 0 1 1\n")
        app.text("2 walls")
        click_map(app, (3, 3), (5, 3))
        app.text("3 walls")
        path.write_text("9 9 8 8\n")
        app.text("has changed on disk")
        app.press("Reload")
        app.text("1 wall ")
        xdotool("key", "ctrl+z")
        self.assertEqual(len(save(app, path)), 3)
        self.assertIn("# from outside", path.read_text())

    def test_dropped_file_is_opened(self) -> None:
        app, _ = self.open_empty()
        with running([sys.executable, str(Path(__file__).with_name("drag_source.py")),
                      EXAMPLE.as_uri()]):
            source = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", "^source$"),
                              "something to drag").strip()
            xdotool("windowmove", "--sync", source, 0, 0, "mousemove", "--window", source, 50, 50,
                    "sleep", 0.3, "mousedown", 1, *["mousemove_relative", 9, 9, "sleep", 0.05] * 4)
            for x in (0, 10, 20):
                app.point("Map view", x, 0)
                xdotool("sleep", 0.1)
            xdotool("mouseup", 1)
            app.text("assignment.maze — ")

    def test_file_deleted_on_disk(self) -> None:
        app, path = self.open_empty()
        path.unlink()
        app.text("is gone from the disk")
        app.press("Height of the walls")
        xdotool("key", "ctrl+a", "type", 7)
        save(app, path)
        self.assertIn("height 7\n", path.read_text())

    def test_a_banner_does_not_turn_a_click_into_a_drag(self) -> None:
        app, path = self.open_empty()
        click_map(app, (3, 3))
        app.point("Map view", 5 * PIXELS_PER_UNIT, 3 * PIXELS_PER_UNIT)
        xdotool("mousedown", 1)
        app.text("1 wall")
        self.folder.rename(self.folder.with_suffix(".gone"))
        xdotool("key", "ctrl+s")
        app.text("not saved")
        xdotool("sleep", 0.5, "mouseup", 1, "key", "Escape")
        self.folder.with_suffix(".gone").rename(self.folder)
        self.assertEqual(save(app, path), ["3 3 5 3"])

    def test_failed_save_keeps_the_work(self) -> None:
        app, path = self.open_empty()
        click_map(app, (3, 3), (5, 3))
        self.folder.rename(self.folder.with_suffix(".gone"))
        xdotool("key", "ctrl+s")
        app.text("not saved")
        self.folder.with_suffix(".gone").rename(self.folder)
        self.assertEqual(save(app, path), ["3 3 5 3"])

    def test_walls_paste_into_another_window(self) -> None:
        source = self.folder / "source.maze"
        source.write_text("0 0 4 0\n4 0 4 2\n")
        first = self.open(source)
        first.text("source.maze")
        xdotool("key", "ctrl+a", "ctrl+c", "ctrl+x")
        first.text(" • — ")
        second, path = self.open_empty()
        second.activate()
        xdotool("key", "ctrl+v")
        self.assertEqual(save(second, path), walls_in(source))

    def test_panel_clipboard_and_repair(self) -> None:
        app, path = self.open_empty()
        click_map(app, (0, 0), (4, 0))
        xdotool("key", "Escape", "key", 1, "key", "ctrl+a", "ctrl+c", "ctrl+v")
        app.text("Wall 2")
        app.press("First end, x")
        xdotool("key", "ctrl+a", "type", "4\t0.01\t4\t3\r")
        app.text("Wall 2 just misses wall 1")
        app.activate_item("Repair", exactly=True)
        app.text("No problems")
        app.press("Height of the walls")
        xdotool("key", "ctrl+a", "type", "4,5\r")
        xdotool("key", "ctrl+a", "ctrl+m")
        self.assertEqual(save(app, path), ["4 0 0 0", "0 0 0 3"])
        self.assertIn("height 4.5\n", path.read_text())

    def test_drag_is_one_step(self) -> None:
        app, path = self.open_empty()
        click_map(app, (0, 0), (4, 0), (4, 4))
        xdotool("key", "Escape", "key", 1)
        app.point("Map view", 4 * PIXELS_PER_UNIT, 0)
        xdotool("mousedown", 1, *["mousemove_relative", PIXELS_PER_UNIT, 0, "sleep", 0.05] * 3,
                "mouseup", 1)
        self.assertEqual(save(app, path), ["0 0 7 0", "7 0 4 4"])
        app.press("History")
        app.activate_item("2. Draw Wall")
        xdotool("key", "Escape")
        self.assertEqual(save(app, path), ["0 0 4 0", "4 0 4 4"])

    def test_generate_recent_and_layout(self) -> None:
        state = str(self.folder / "state")
        app, _ = self.open_empty(XDG_STATE_HOME=state, XDG_DATA_HOME=state)
        xdotool("key", "ctrl+g")
        app.wait_for_dialog()
        xdotool("type", "900\r")
        app.text("900 walls")
        app.activate()
        xdotool("key", "F9", "windowsize", "--sync", app.id, 1000, 800)
        size = xdotool("sleep", 0.5, "getwindowgeometry", app.id).split()[-1]
        xdotool("key", "ctrl+q")
        self.assertEqual(app.process.wait(30), 0)

        app = self.open(XDG_STATE_HOME=state, XDG_DATA_HOME=state)
        self.assertEqual(xdotool("getwindowgeometry", app.id).split()[-1], size)
        left, _, right, _ = app.box("Tree view")
        self.assertGreater(right - left, 900)
        app.press("Recent files")
        app.activate_item("plan.maze")
        app.text("plan.maze — ")


if __name__ == "__main__":
    unittest.main()
