"""dedale-cli, run as a script would run it."""
import json
import math
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ["DEDALE_CLI"]
EXAMPLE = ROOT / "levels/assignment.maze"
CORPUS = Path(os.environ.get("DEDALE_CORPUS", "/nonexistent"))


class CliTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *words: object, given: str = "", status: int = 0) -> Any:
        done = subprocess.run([CLI, *map(str, words)], input=given, text=True, cwd=self.folder,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *words: object, given: str = "") -> Any:
        return json.loads(self.call(*words, "--json", given=given).stdout)


class Commands(CliTest):
    def test_info(self) -> None:
        info = self.json("info", EXAMPLE)
        self.assertEqual([info[key] for key in ("format", "walls", "bounds", "start", "notes")],
                         ["maze", 5, [-4, -2.5, 4, 5], [0, -6, 82], []])

    def test_format_and_columns_settle_a_doubt(self) -> None:
        square, numbered = "1 1 1 1\n1 0 0 1\n1 1 1 1\n", "1 0 0 5 5\n2 5 5 9 0\n"
        self.assertIn("--format grid", self.call("info", "-", given=square, status=1).stderr)
        self.assertEqual(self.json("info", "-", "--format", "grid", given=square)["walls"], 4)
        self.assertEqual(self.json("info", "-", "--format", "segments", given=square)["walls"], 1)
        self.assertIn("--columns", self.call("info", "-", given=numbered, status=1).stderr)
        for columns in ("id,x1,y1,x2,y2", "2,3,4,5"):
            written = self.call("convert", "-", "-", "--columns", columns, given=numbered).stdout
            self.assertEqual(written, "maze 1\n0 0 5 5\n5 5 9 0\n")
        self.call("info", "-", "--columns", "a,b", given=numbered, status=2)
        self.call("info", "-", "--format", "doc", given=numbered, status=2)

    def test_each_cub_texture_is_on_its_side_and_not_mirrored(self) -> None:
        sides = {"EA": (200, 0, 0), "NO": (0, 200, 0), "WE": (0, 0, 200), "SO": (200, 200, 0)}
        (self.folder / "maps").mkdir()
        (self.folder / "maps/room.cub").write_text(
            "".join(f"{key} ./{key}.png\n" for key in sides) + "F 1,2,3\nC 4,5,6\n111\n1N1\n111\n")
        for key, colour in sides.items():
            texture = Image.new("RGB", (30, 20), colour)
            texture.paste((255, 255, 255), (0, 0, 15, 10))
            texture.save(self.folder / f"{key}.png")
        self.call("check", "maps/room.cub", "--strict")
        for turn, colour in enumerate(sides.values()):
            self.call("render", "maps/room.cub", "--mode", "textured", "--heading", 90 * turn,
                      "--size", "100x100", "-o", "v.png")
            with Image.open(self.folder / "v.png") as picture:
                lit = [tuple(value > 80 for value in picture.getpixel(place)[:3])
                       for place in ((25, 25), (75, 25), (25, 75))]
            self.assertEqual(lit, [(True,) * 3, *[tuple(value > 0 for value in colour)] * 2])

    def test_odd_file_name_stays_text(self) -> None:
        name = 'a "b" \\ é.txt'
        (self.folder / name).write_text("0 0 0 0\n")
        self.assertEqual(self.json("info", name)["notes"],
                         [f"{name}:1:1: dropped 1 wall of zero length"])

    def test_build_and_its_tree(self) -> None:
        built = self.json("build", EXAMPLE, "--heuristic", "first", "--tree", "t.json")
        self.assertEqual([built[key] for key in ("walls", "fragments", "splits", "nodes", "depth")],
                         [5, 6, 1, 6, 3])
        tree = json.loads((self.folder / "t.json").read_text())
        self.assertEqual(tree["nodes"][tree["root"]], {
            "line": [1, 0, -4, 0], "front": 1, "back": 3,
            "fragments": [{"wall": 1, "label": "1", "from": [1, 0], "to": [-4, 0]}]})
        self.assertEqual(tree["nodes"][2]["fragments"],
                         [{"wall": 5, "label": "5a", "from": [4, -1], "to": [3.5, 0]}])

    def test_empty_level(self) -> None:
        self.assertEqual(self.json("build", "-", "--tree", "t.json")["nodes"], 0)
        self.assertEqual(json.loads((self.folder / "t.json").read_text()),
                         {"root": None, "nodes": []})
        self.assertIsNone(self.json("info", "-")["bounds"])
        self.call("render", "-", "-o", "empty.png")

    def test_convert_round_trip(self) -> None:
        text = "maze 1\n0.000001 -2 3 4.5 colour=#3060c0\n1 1 2 2\n"
        self.call("convert", "-", "a.csv", given=text)
        self.assertEqual(self.call("convert", "a.csv", "-").stdout, text)
        self.assertIn("no place for the colours", self.call("convert", "a.csv", "a.txt").stderr)
        self.assertEqual((self.folder / "a.txt").read_text(), "0.000001 -2 3 4.5\n1 1 2 2\n")

    def test_render_wall_ids(self) -> None:
        self.call("render", EXAMPLE, "-o", "ids.png", "--wall-ids", "--size", "400x200",
                  "--at", "0,-6", "--heading", "82")
        with Image.open(self.folder / "ids.png") as picture:
            self.assertEqual(picture.size, (400, 200))
            self.assertEqual(set(picture.getdata()), {(0, 0, n) for n in (0, 1, 4, 5)})

    def test_walk(self) -> None:
        (self.folder / "room.maze").write_text("start 0 0 90\nheight 2\n-50 5 50 5\n")
        script = "forward 9\nturn -90\nright 0.5 # away from the wall\nwait 1\n"
        rows = self.call("walk", "room.maze", "--script", "-", given=script).stdout.splitlines()
        self.assertEqual(rows[:2], ["tick,x,y,z,heading", "0,0,0,1,90"])
        tick, x, y, _, heading = map(float, rows[-1].split(","))
        self.assertEqual((tick, x, heading), (631, 0, 0))
        self.assertTrue(math.isclose(y, 5 - 0.3 - 1.8, abs_tol=1e-3), y)

    def test_generate_and_every_heuristic(self) -> None:
        self.call("generate", "scatter", "--walls", 60, "--seed", 4, "-o", "s.txt")
        names = re.findall(r"[\w-]+", self.call("build", "s.txt", "--heuristic", "?", status=2)
                           .stderr.split("one of")[1].split(", not")[0])
        built = {name: self.json("build", "s.txt", "--heuristic", name) for name in names}
        self.assertEqual(len(built), 8)
        self.assertTrue(built["smallest"]["optimal"])
        for name, result in built.items():
            self.assertEqual(result["fragments"], 60 + result["splits"])
            self.assertTrue(name == "balanced" or result["splits"] >= built["smallest"]["splits"])

    def test_invented_lines_say_so(self) -> None:
        self.call("generate", "polygon", "--walls", 64, "-o", "p.maze")
        tree = json.loads(self.call("build", "p.maze", "--heuristic", "balanced",
                                    "--tree", "-").stdout)
        self.assertEqual((tree["nodes"][0]["invented"], tree["nodes"][0]["fragments"]), (True, []))

    def test_limits_are_named(self) -> None:
        grid = "".join(f"0 {i}.5 30000 {i}.5\n{i}.5 0 {i}.5 30000\n" for i in range(30000))
        self.assertIn("20,000,000 fragments", self.call("build", "-", given=grid, status=1).stderr)
        self.assertIn("2,000,000 walls",
                      self.call("info", "-", given="0 0 1 1\n" * 2000001, status=1).stderr)
        self.assertIn("2,000,000", self.call("generate", "maze", "--walls", 2000001, "-o", "-",
                                             status=1).stderr)

    def test_compare_and_scaling(self) -> None:
        rows = [line.split(",") for line in self.call("compare", EXAMPLE, "--csv").stdout.split()]
        self.assertEqual(",".join(rows[0]),
                         "heuristic,fragments,splits,nodes,depth,build_ms,frame_ms,raycast_ms,"
                         "textured_ms")
        self.assertEqual(len(rows), 9)
        self.assertIn(["first", "6", "1", "6", "3"], [row[:5] for row in rows])
        rows = self.call("scaling", "--csv", "--walls", 400, "--plot", "p.svg").stdout.split()
        self.assertEqual([row.split(",")[0] for row in rows], ["walls", "100", "306"])
        self.assertIn("<path", (self.folder / "p.svg").read_text())

    def test_exports(self) -> None:
        starts = {"svg": b"<?xml", "pdf": b"%PDF", "png": b"\x89PNG"}
        for source in (EXAMPLE, "-"):
            for extension, start in starts.items():
                for words in (["build", source, "--tree"], ["convert", source],
                              ["render", source, "-o"]):
                    self.call(*words, f"out.{extension}")
                    picture = (self.folder / f"out.{extension}").read_bytes()
                    self.assertTrue(picture.startswith(start))
                    self.assertNotIn(b"<image", picture)
        for extension in ("txt", "dot"):
            self.call("build", EXAMPLE, "--heuristic", "first", "--tree", f"t.{extension}")
        self.assertEqual((self.folder / "t.txt").read_text(),
                         "1\n  front 4\n    front 5a\n  back 2\n    front 5b\n    back 3\n")
        self.assertIn("n3 -> n5 [label=back];", (self.folder / "t.dot").read_text())

    def test_export_spares_the_level(self) -> None:
        (self.folder / "a.txt").write_text("0 0 1 1\n")
        self.call("build", "a.txt", "--tree", "./a.txt", status=1)
        self.assertEqual((self.folder / "a.txt").read_text(), "0 0 1 1\n")
        drawing = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9v9" stroke="red"/></svg>'
        (self.folder / "a.svg").write_text(drawing)
        for words in (["convert", "a.svg"], ["render", "a.svg", "-o"]):
            self.assertIn("own file", self.call(*words, "./a.svg", status=1).stderr)
        self.assertEqual((self.folder / "a.svg").read_text(), drawing)

    def test_exports_of_huge_trees_are_bounded(self) -> None:
        for kind in ("polygon", "scatter"):
            self.call("generate", kind, "--walls", 20000, "-o", "big.maze")
            for extension in ("txt", "dot", "svg"):
                self.call("build", "big.maze", "--tree", f"t.{extension}")
                text = (self.folder / f"t.{extension}").read_text()
                self.assertLess(len(text), 1 << 20)
                self.assertTrue(extension == "svg" or "are collapsed" in text)

    def test_check(self) -> None:
        text = "# two alike\n0 0 4 0\n1 1 1 1\n4 0 0 0\n"
        self.assertEqual(self.call("check", "-", given=text).stdout,
                         "-:4:1: wall 2 duplicates wall 1 at (0, 0)\n-: 1 problem\n")
        self.call("check", "-", "--strict", given=text, status=1)

    def test_check_finds_a_game_that_cannot_be_won(self) -> None:
        room = "height 2\nstart 1 1 0\n0 0 9 0\n9 0 9 9\n9 9 0 9\n0 9 0 0\n"
        for thing, says in (("player 20 20", "start cannot be reached"),
                            ("exit 3 3 to=next.maze", "there is no “next.maze”")):
            (self.folder / "a.maze").write_text(room + thing)
            self.assertIn(says, self.call("check", "a.maze", "--strict", status=1).stdout)
        (self.folder / "next.maze").write_text(room)
        self.call("check", "a.maze", "--strict")

    def test_bench(self) -> None:
        timed = self.json("bench", EXAMPLE, "--poses", "-", given="0 -6 1 82\n1 1 1 0\n")
        self.assertEqual((list(timed), timed["frames"]), (["frames", "mean_ms", "p99_ms"], 2))

    def test_bad_input_and_bad_usage(self) -> None:
        done = self.call("info", "-", given="0 0 1 1\n0 x 1 1\n", status=1)
        self.assertEqual((done.stdout, done.stderr[:7]), ("", "-:2:3: "))
        self.assertIn("absent.txt: cannot open", self.call("build", "absent.txt", status=1).stderr)
        self.assertIn("-:1:1: “fly”", self.call("walk", EXAMPLE, "--script", "-", given="fly 1",
                                                status=1).stderr)
        for words in ([], ["dance"], ["info"], ["info", EXAMPLE, "--loud"], ["render", EXAMPLE],
                      ["build", EXAMPLE, "--heuristic", "best"], ["convert", EXAMPLE, "a.doc"],
                      ["render", EXAMPLE, "-o", "a.png", "--size", "0x5"],
                      ["render", EXAMPLE, "-o", "a.png", "--fov", "180"],
                      ["render", EXAMPLE, "-o", "a.png", "--at", "nan,0"]):
            self.assertEqual(self.call(*words, status=2).stdout, "")

    def test_examples_in_help_and_readme_run(self) -> None:
        (self.folder / "levels").symlink_to(ROOT / "levels")
        lines = re.findall(r"^build/(dedale-cli .*)", (ROOT / "README.md").read_text(), re.M)
        for command in re.findall(r"^  (\w+)  ", self.call("--help").stdout, re.M):
            lines.append(self.call(command, "--help").stdout.split("Example:")[1])
        self.assertGreaterEqual(len(lines), 8)
        for line in lines:
            brief = "timeout --preserve-status 2 " if " serve " in line else ""
            subprocess.run(line.replace("dedale-cli", f'{brief}"{CLI}"'), shell=True, check=True,
                           cwd=self.folder, capture_output=True)

    def test_examples_of_formats_are_read(self) -> None:
        page = (ROOT / "docs/formats.md").read_text()
        texts = re.findall(r"^```\w*\n(.*?)^```", page, re.M | re.S)
        command, said = next(text for text in texts if text.startswith("$")).splitlines()
        texts = [text for text in texts if not text.startswith("$")]
        texts = [re.sub("(?m)^(#.{6}).*", r"\1", text) for text in texts]
        self.assertEqual([self.json("info", "-", given=text)["format"] for text in texts],
                         ["maze", "segments", "umons", "paris-sud", "cub", "grid", "ascii", "svg"])
        (self.folder / "maps").mkdir()
        (self.folder / "maps/open.cub").write_text(texts[4].replace("10N0D1", "10N0D0"))
        self.assertIn(said, self.call(*command.split()[2:], status=1).stdout)

    def test_shipped_levels_are_clean(self) -> None:
        for path in (ROOT / "levels").iterdir():
            self.assertEqual(self.json("info", path)["notes"], [])
            self.assertIn("no problems", self.call("check", path, "--strict").stdout)

    def test_does_not_link_gtk(self) -> None:
        self.assertNotIn(b"libgtk", Path(CLI).read_bytes())


@unittest.skipUnless(CORPUS.is_dir(), "DEDALE_CORPUS is not set")
class Corpus(CliTest):
    def test_every_segment_file_opens_on_something(self) -> None:
        paths = [path for path in (CORPUS / "segments").rglob("*") if path.is_file()]
        self.assertTrue(paths)
        for path in paths:
            rows = re.findall(r"^(-?[\d.]+[ ,]-?[\d.]+)[ ,](-?[\d.]+[ ,]-?[\d.]+)",
                              path.read_text(), re.M)
            self.assertEqual(self.json("build", path)["walls"], sum(a != b for a, b in rows), path)
            self.call("render", path, "-o", "v.png", "--wall-ids", "--size", "200x100")
            with Image.open(self.folder / "v.png") as picture:
                self.assertIsNotNone(picture.getbbox(), path)

    def test_deep_tree_builds_draws_and_exports(self) -> None:
        path = CORPUS / "segments/umons/ellipses/ellipsesLarge.txt"
        built = self.json("build", path, "--heuristic", "first", "--tree", "t.json")
        self.assertEqual(built["depth"], 4500)
        self.assertEqual(len(json.loads((self.folder / "t.json").read_text())["nodes"]), 4500)
        self.call("render", path, "--heuristic", "first", "-o", "v.png")

    def test_cub_maps_agree_with_their_labels(self) -> None:
        paths = list(CORPUS.glob("cub/*/*valid/*.cub"))
        self.assertTrue(paths)
        for path in paths:
            valid = (path.parent.name == "valid" and (path.parents[1] / "textures").is_dir()
                     and path.stem != "test_map_hole")
            listed = self.call("check", path, "--strict", status=0 if valid else 1).stdout
            self.assertRegex(listed, "no problems" if valid else r"\.cub:\d+:\d+: ")
            self.assertEqual(self.json("info", path)["format"], "cub")

    def test_every_maze_opens_on_something(self) -> None:
        for path in [*CORPUS.glob("mazes/*/*"), *CORPUS.glob("cub/*/valid/*")]:
            self.call("render", path, "-o", "v.png", "--wall-ids", "--size", "200x100")
            with Image.open(self.folder / "v.png") as picture:
                self.assertIsNotNone(picture.getbbox(), path)

    def test_foreign_files_are_refused(self) -> None:
        for path in (CORPUS / "foreign").iterdir():
            self.assertRegex(self.call("info", path, status=1).stderr, r":\d+:\d+: ")


if __name__ == "__main__":
    unittest.main()
