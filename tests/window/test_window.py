"""The main job, done in the real window with the mouse and the keyboard."""
import random
import subprocess
import unittest

from case import EXAMPLE, WindowTest, click_map, pose, resting_pose, walls_in
from desktop import Window, wait_for, xdotool


def pink_pixels(app: Window, view: str) -> int:
    return sum(count for count, (red, green, blue) in app.picture(view).getcolors(1 << 20)
               if red > green + 60 and blue > green + 25)


def click_tree_root(app: Window) -> None:
    picture = app.picture("Tree view")
    blue = [x for x in range(100, picture.width) if picture.getpixel((x, 16))[0] < 90]
    app.click("Tree view", (blue[0] + blue[-1] - picture.width) / 2, picture.height / 2 - 20)


class MainJob(WindowTest):
    def test_draw_walk_select_save_reload(self) -> None:
        app = self.open()
        app.text("Try it")
        app.press("New")
        app.text("Untitled")
        click_map(app, (-4, -7), (-4, 2), (4.1, 1.9), (4, -7))
        xdotool("key", "Escape")
        app.text("3 walls · 3 fragments")

        xdotool("keydown", "w", "keydown", "Shift_L")
        app.text("at 0, 1.6")
        xdotool("keyup", "w", "keyup", "Shift_L")
        self.assertEqual(resting_pose(app), (0, 1.62, 90))
        xdotool("keydown", "s")
        wait_for(lambda: pose(app)[1] < -3, "the observer to back away")
        xdotool("keyup", "s")

        self.assertEqual(pink_pixels(app, "3D view"), 0)
        click_tree_root(app)
        app.text("selected")
        app.text(": depth 1,")
        for view in ("Map view", "3D view", "Tree view"):
            wait_for(lambda: pink_pixels(app, view) > 100, f"the highlight in the {view}")

        path = self.folder / "room.maze"
        xdotool("key", "ctrl+s")
        app.choose_file(self.folder / "room")
        app.text("room.maze — ")
        self.assertEqual(walls_in(path), ["-4 -7 -4 2", "-4 2 4 2", "4 2 4 -7"])
        xdotool("key", "ctrl+n")
        app.text("0 walls")
        xdotool("key", "ctrl+o")
        app.choose_file(path)
        app.text("3 walls · 3 fragments")

    def test_bad_file_and_unsaved_work(self) -> None:
        app, path = self.open_empty()
        click_map(app, (0, 0), (3, 0))
        bad = self.folder / "<b>ad.txt"
        bad.write_text("0 0 1 1\n0 0 one 1\n")
        xdotool("key", "ctrl+o")
        app.choose_file(bad)
        app.text("<b>ad.txt:2:5: “one” is not a number")
        app.text("plan.maze •")

        xdotool("key", "ctrl+q")
        app.wait_for_dialog()
        xdotool("key", "Escape")
        app.activate()
        self.assertEqual(walls_in(path), [])
        xdotool("key", "ctrl+q")
        app.wait_for_dialog()
        xdotool("key", "Return")
        self.assertEqual(app.process.wait(30), 0)
        self.assertEqual(walls_in(path), ["0 0 3 0"])

    def test_reopening_and_outside_changes_lose_nothing(self) -> None:
        app, path = self.open_empty()
        click_map(app, (0, 0), (3, 0))
        xdotool("key", "ctrl+o")
        app.wait_for_dialog()
        xdotool("key", "ctrl+l", "type", path)
        xdotool("sleep", 0.5, "key", "Return")
        app.find("Save the changes")
        app.wait_for_dialog()
        xdotool("sleep", 0.3, "key", "Return")
        app.text("Click a wall")
        app.text("1 wall · 1 fragment")

        path.write_text("9 9 8 8\n")
        app.activate()
        xdotool("key", "ctrl+s")
        app.find("“plan.maze” has been changed")
        self.assertEqual(walls_in(path), ["9 9 8 8"])

    def test_arrows_act_on_the_focused_view(self) -> None:
        app = self.open(EXAMPLE)
        app.text("facing 82°")
        xdotool("key", "Left")
        turned = resting_pose(app)
        self.assertGreater(turned[2], 82)
        app.click("Map view", -235, 0)
        xdotool("key", "Left", "Up")
        self.assertEqual(resting_pose(app), turned)
        app.point("3D view", 0, 0)
        xdotool("mousedown", 1, "mousemove_relative", 100, 0, "mouseup", 1)
        self.assertEqual(resting_pose(app)[2], turned[2] - 25)

    def test_keys_are_let_go_with_the_focus(self) -> None:
        other, app = self.open(), self.open(EXAMPLE)
        app.text("at 0, -6")
        xdotool("keydown", "s")
        self.addCleanup(xdotool, "keyup", "s")
        wait_for(lambda: pose(app)[1] < -6.5, "a step")
        other.activate()
        xdotool("keyup", "s")
        self.assertLess(resting_pose(app)[1], -6.5)

    def test_french_keyboard_and_locale(self) -> None:
        subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", self.folder / "fr_FR.UTF-8"],
                       check=True)
        subprocess.run(["setxkbmap", "fr"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        app, path = self.open_empty(LOCPATH=str(self.folder), LC_ALL="fr_FR.UTF-8")
        xdotool("key", 25)  # where W is, and a French keyboard has Z
        self.assertGreater(resting_pose(app)[1], -5)
        click_map(app, (0, 0), (3, 0), (3, 3))
        app.text("2 walls")
        xdotool("key", "ctrl+25")
        app.text("1 wall ")
        click_map(app, (5, 2))
        xdotool("key", "ctrl+s")
        self.assertEqual(wait_for(lambda: walls_in(path), "the file"), ["0 0 3 0", "3 0 5 2"])
        self.assertIn("height 2.5\n", path.read_text())

    def test_scale_factor_two(self) -> None:
        app, path = self.open_empty(GDK_SCALE="2")
        click_map(app, (-3, 0), (3, 0))
        click_map(app, (0, 3), button=3)
        click_map(app, (3.2, 0.2), (3, 4))
        xdotool("key", "ctrl+s")
        self.assertEqual(wait_for(lambda: walls_in(path), "the file"), ["-3 0 3 0", "3 0 3 4"])
        app.text("2 fragments")
        picture = app.picture("3D view")
        rows = [picture.getpixel((5, y)) for y in range(picture.height)]
        self.assertGreater(picture.width, 1000)
        self.assertTrue(all(any(rows[y] != rows[y + 1] for y in range(odd, len(rows) // 2 - 2, 2))
                            for odd in (0, 1)), "the sky is drawn in doubled pixels")

    def test_heuristics_and_a_level_past_the_limit(self) -> None:
        app = self.open(EXAMPLE)
        app.text("5 fragments · 0 splits")
        app.press("Heuristic")
        app.activate_item("first: ")
        app.text("6 fragments · 1 split · depth 3")
        app.press("Heuristic")
        app.activate_item("Search Harder")
        app.text("5 fragments · 0 splits")

        path = self.folder / "grid.maze"
        path.write_text("".join(f"0 {i}.5 9000 {i}.5\n{i}.5 0 {i}.5 9000\n" for i in range(9000)))
        app = self.open(path)
        app.text("limit of 20,000,000 fragments")
        xdotool("sleep", 0.5, "key", 2)
        app.click("Map view", -235, 0)
        app.click("Map view", -235, 100)
        app.text("18,001 walls")
        xdotool("key", "ctrl+s")
        wait_for(lambda: len(walls_in(path)) == 18001, "the saved wall")

    def test_quit_during_a_slow_build(self) -> None:
        numbers = random.Random(1)
        path = self.folder / "slow.txt"
        path.write_text("".join("%d %d %d %d\n" % tuple(numbers.sample(range(10 ** 6), 4))
                                for _ in range(11000)))
        app = self.open(path)
        app.text("Building the tree")
        xdotool("key", "ctrl+q")
        self.assertEqual(app.process.wait(30), 0)

    def test_a_doubt_is_settled_in_the_chooser(self) -> None:
        path = self.folder / "numbered.txt"
        path.write_text("1 0 0 5 5\n2 5 5 9 0\n3 9 0 0 0\n")
        app = self.open(path)
        app.text("counts up like an id")
        app.press("Read As…")
        app.wait_for_dialog()
        xdotool("sleep", 0.3, "type", "id,x1,y1,x2,y2\r")
        app.text("3 walls")

    def test_a_leak_is_listed_and_drawn(self) -> None:
        path = self.folder / "open.cub"
        path.write_text("11111\n10N00\n11111\n")
        app = self.open(path)
        app.text("Line 2, column 5: the map is not closed")
        colours = app.picture("Map view").getcolors(1 << 20)
        self.assertIn((0xe5, 0x32, 0x2d), [colour for _, colour in colours])


if __name__ == "__main__":
    unittest.main()
