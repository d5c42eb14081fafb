"""Things, the way, the game and a match, in real windows."""
import re
import unittest

from case import WindowTest, click_map, resting_pose
from desktop import Window, wait_for, xdotool
from PIL import Image

ROOM = "height 2.5\nstart -3 0 0\n-4 -2 4 -2\n4 -2 4 2\n4 2 -4 2\n-4 2 -4 -2\n"


def rival_place(app: Window, colour: tuple[int, int, int]) -> int:
    """How far to the right of the view the name over a player of that colour is; 0 if unseen."""
    view = app.picture("Game view")
    view = view.crop((200, 110, view.width - 220, view.height // 2 + 20))
    view = view.resize((view.width // 3, view.height // 3), Image.NEAREST)
    places = [i % view.width for i, pixel in enumerate(view.getdata())
              if sum(abs(a - b) for a, b in zip(pixel, colour)) < 50]
    return sum(places) // len(places) if len(places) > 15 else 0


class Game(WindowTest):
    def open_room(self, more: str = "", **settings: str) -> Window:
        self.path = self.folder / "room.maze"
        self.path.write_text(ROOM + more)
        app = self.open(self.path, **settings)
        app.text(" fragments")
        return app

    def test_place_drag_and_save_things(self) -> None:
        app, path = self.open_empty()
        xdotool("key", "3")
        click_map(app, (-4, -6), (4, 4))
        xdotool("key", "t")
        click_map(app, (1, 1))
        app.text("Treasure")
        xdotool("mousedown", 1, "mousemove_relative", 48, 0, "sleep", 0.1, "mouseup", 1)
        click_map(app, (6, 1))
        app.text("A treasure cannot be reached")
        xdotool("key", "Delete", "ctrl+s")
        wait_for(lambda: "maze 1" in path.read_text(), "the save")
        self.assertEqual(re.findall("treasure.*", path.read_text()), ["treasure 3 1"])

    def test_walk_the_way_out(self) -> None:
        app = self.open_room("0 -2 0 1\nexit 3 -1\n")
        app.press("Explore")
        app.activate_item("Show the Way Out")
        app.text("The way is 7.")
        app.activate_item("Walk It")
        app.text("at 3, -1")
        self.assertEqual(resting_pose(app)[:2], (3, -1))

    def test_win_and_keep_the_time(self) -> None:
        state = self.folder / "state"
        app = self.open_room("treasure 0 0\nexit 3 0\n", XDG_STATE_HOME=str(state))
        xdotool("key", "F5")
        app.text("Ready")
        xdotool("key", "Return", "p")
        app.text("Paused")
        xdotool("key", "p", "ctrl+a", "Delete", "keydown", "w")
        app.text("Won · score 850")
        xdotool("keyup", "w", "key", "Escape")
        self.assertRegex((state / "dedale/times.ini").read_text(), r"=\d+;")
        self.assertEqual(resting_pose(app), (-3, 0, 0))
        app.text("room.maze — ")

    def test_two_windows_see_each_other_move(self) -> None:
        host = self.open_room("treasure 9 9\nplayer 3 0 heading=180\nwalls colour=grey\n"
                              "floor colour=grey\nceiling colour=grey\n")
        xdotool("windowmove", host.id, 0, 0)
        host.press("Play with others")
        host.press("Host a Game…")
        host.wait_for_dialog()
        xdotool("sleep", 0.3, "key", "Tab", "type", "0\tword\r")
        port = re.findall(r"127\.0\.0\.1:\d+", host.text("Others join"))[0]
        xdotool("key", "Escape")
        guest = self.open("--join", port, "--code", "wor")
        guest.text("not the game’s code")
        xdotool("key", "Return")
        guest.wait_for_dialog()
        xdotool("sleep", 0.3, "key", "Tab", "End", "type", "d\r")
        xdotool("windowmove", guest.id, 1270, 700)
        blue, amber = (0x3d, 0x9b, 0xff), (0xf5, 0xa6, 0x23)
        for app, other, colour in ((guest, host, blue), (host, guest, amber)):
            other.text("players: 2")
            other.activate()
            xdotool("key", "Return")
            before = wait_for(lambda: rival_place(other, colour), "the other player")
            app.activate()
            xdotool("keydown", "a", "sleep", 0.2, "keyup", "a")
            wait_for(lambda: abs(rival_place(other, colour) - before) > 10, "them to move")


if __name__ == "__main__":
    unittest.main()
