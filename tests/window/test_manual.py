"""The window’s commands that the manual shows, and the window in French."""
import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from case import ROOT, WindowTest, walls_in
from desktop import running, wait_for, xdotool

CLI = os.environ["DEDALE_CLI"]


def blocks(page: str) -> list[str]:
    return re.findall(r"^```\w*\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)


class Manual(WindowTest):
    def test_serve_and_join(self) -> None:
        """On a free port, which the second command is then given, with the code."""
        serving, joining = (shlex.split(text.splitlines()[0])[2:] for text in blocks("network.md"))
        with running([CLI, *serving, "--port", "0"], cwd=ROOT, stdout=subprocess.PIPE) as server:
            place, code = (server.stdout.readline().decode().split()[-1] for _ in range(2))
            self.assertRegex(place, r"^127\.0\.0\.1:")
            self.open(joining[0], place, joining[2], code).text("players: 1")

    def test_open_freedoom(self) -> None:
        path, = re.findall(r"`dedale (/\S+\.wad)`", (ROOT / "docs/heights.md").read_text())
        self.open(path).text("This WAD has 32 maps")

    def test_french_writes_the_same_files(self) -> None:
        subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", self.folder / "fr_FR.UTF-8"],
                       check=True)
        french = {"LOCPATH": str(self.folder), "LC_ALL": "fr_FR.UTF-8", "LANGUAGE": "fr",
                  "DEDALE_LOCALEDIR": str(Path(CLI).parent / "po")}
        app, path = self.open_empty(**french)
        app.text("Aucun problème")
        xdotool("key", "2", "Return", "type", "0.5 0\r\r1,25 2\r")
        app.text("1 mur")
        xdotool("key", "Escape", "ctrl+s")
        self.assertEqual(wait_for(lambda: walls_in(path), "the save"), ["0.5 0 1.25 2"])
        for words in (["info", path, "--json"], ["convert", path, "-"]):
            self.assertEqual(subprocess.check_output([CLI, *words], env={**os.environ, **french}),
                             subprocess.check_output([CLI, *words]))


if __name__ == "__main__":
    unittest.main()
