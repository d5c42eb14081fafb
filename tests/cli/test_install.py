"""What `meson install` puts in place, used from elsewhere."""
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["DEDALE_CLI"]).parent


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.run_it("meson", "install", "-C", BUILD, "--no-rebuild",
                   "--destdir", cls.folder / "root")
        cls.cli = cls.find("bin/dedale-cli")
        cls.commands = re.findall(r"^  (\w+)  ", cls.run_it(cls.cli, "--help"), re.M)

    @classmethod
    def run_it(cls, *words: object) -> str:
        done = subprocess.run(list(map(str, words)), cwd=cls.folder, text=True, capture_output=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    @classmethod
    def find(cls, pattern: str) -> Path:
        path, = (cls.folder / "root").rglob(pattern)
        return path

    def test_programs_and_levels(self) -> None:
        self.assertRegex(self.run_it(self.find("bin/dedale"), "--version"), r"^dedale \d")
        self.assertIn("no problems", self.run_it(self.cli, "check", self.find("hunt-1.maze")))
        self.assertIn("Trésor".encode(), self.find("fr/LC_MESSAGES/dedale.mo").read_bytes())
        for name in ("dedale", "dedale-cli"):
            strings = self.run_it("strings", "--data", self.find(f"bin/{name}"))
            self.assertNotIn(f"{ROOT}/levels", strings)

    def test_example_paints_from_far_to_near(self) -> None:
        description = self.find("dedale-bsp.pc")
        text = description.read_text()
        description.write_text(re.sub("^prefix=", f"prefix={self.folder}/root", text))
        command, = re.findall("^cc .*", (ROOT / "docs/installing.md").read_text(), re.M)
        (self.folder / "examples").symlink_to(ROOT / "examples")
        self.run_it("env", f"PKG_CONFIG_PATH={description.parent}", "sh", "-c", command)
        self.assertEqual(self.run_it("./a.out").split(), ["3", "2", "5b", "1", "5a", "4"])

    def test_desktop_files_are_valid(self) -> None:
        self.assertEqual(self.run_it("desktop-file-validate", self.find("*.desktop")), "")
        self.run_it("appstreamcli", "validate", "--no-net", self.find("*.metainfo.xml"))
        self.run_it("update-mime-database", self.find("share/mime"))
        kind = re.findall(r"([\w/-]+):\*\.maze", self.find("globs2").read_text())[0]
        self.assertIn(kind, self.find("*.desktop").read_text())
        self.assertIn("<svg", self.find("apps/org.dedale.Dedale.svg").read_text())

    def test_manual_has_every_command(self) -> None:
        manual = self.find("man1/dedale-cli.1").read_text()
        self.assertGreater(len(self.commands), 8)
        for command in self.commands:
            self.assertIn(f"dedale-cli {command}", manual.replace("\\-", "-"))
        self.assertIn("join", self.find("man1/dedale.1").read_text())

    def test_completion(self) -> None:
        def complete(*words: str) -> list[str]:
            return self.run_it("bash", "-c", f"""
                source {self.find("completions/dedale-cli")}
                COMP_WORDS=({self.cli} {shlex.join(words)}) COMP_CWORD={len(words)}
                $(complete -p dedale-cli | grep -o '_dedale[a-z_]*') {self.cli} \
                    "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
                echo "${{COMPREPLY[@]}}" """).split()
        self.assertEqual(complete(""), self.commands)
        self.assertEqual(complete("build", "--heu"), ["--heuristic"])
        self.assertEqual(complete("build", "--heuristic", "=", "sm"), ["small", "smallest"])


if __name__ == "__main__":
    unittest.main()
