"""Our heuristics beside zdbsp on Freedoom's maps, one thread each, and on the course scenes."""
import shutil
import tempfile
from pathlib import Path

from doom import maps_of, run_zdbsp
from measure import CORPUS, print_head, print_row, run_cli

FREEDOOM = Path("/usr/share/games/doom")
PEERS: dict[str, tuple[bool, list[str]]] = {
    "zdbsp, one-faced walls (its fastest)": (False, []),
    "zdbsp": (True, []),
    "zdbsp, tuned (its smallest)": (True, ["-p", "1000000", "-s", "256", "-d", "1000000"]),
}
HEURISTICS = ["small", "smallest", "balanced", "first", "random", "free-splits", "least-splits",
              "thibault-naylor"]


def compare(wad: Path, folder: Path) -> None:
    maps = list(maps_of(wad))
    results: dict[str, list[tuple[int, float]]] = {name: [] for name in [*PEERS, *HEURISTICS]}
    for walls in maps:
        (folder / "map.txt").write_text("".join("%s %s %s %s\n" % wall for wall in walls))
        for name, (two_faced, options) in PEERS.items():
            results[name].append(run_zdbsp(walls, two_faced, options, folder))
        for name in HEURISTICS:
            built = run_cli("build", folder / "map.txt", "--heuristic", name, "--threads", 1)
            results[name].append((built["splits"], built["build_ms"]))

    totals = {name: [sum(column) for column in zip(*rows)] for name, rows in results.items()}
    fastest, _, smallest = (totals[name] for name in PEERS)
    print_head(f"{wad.name}: {len(maps)} maps, {sum(map(len, maps)):,} walls", "splits", "ms",
               "splits / tuned", "ms / fastest", "ms / tuned")
    for name, (splits, ms) in totals.items():
        print_row(name, splits, ms, f"{splits / smallest[0]:.2f}", f"{ms / fastest[1]:.3f}",
                  f"{ms / smallest[1]:.3f}")


def course_scenes() -> None:
    print_head("scene", "walls", "small: splits", "ms", "smallest: splits", "ms")
    for path in sorted(CORPUS.glob("segments/*/**/*.txt")):
        small, smallest = (run_cli("build", path, "--heuristic", name, "--threads", 1)
                           for name in HEURISTICS[:2])
        if small["walls"] > 400:
            print_row(path.name, small["walls"], small["splits"], small["build_ms"],
                      smallest["splits"], smallest["build_ms"])


def main() -> None:
    wads = sorted(FREEDOOM.glob("freedoom?.wad"), reverse=True)
    if not wads or not shutil.which("zdbsp"):
        raise SystemExit("This benchmark needs Debian's packages freedoom and zdbsp.")
    with tempfile.TemporaryDirectory() as folder:
        for wad in wads:
            compare(wad, Path(folder))
    if CORPUS.is_dir():
        course_scenes()


if __name__ == "__main__":
    main()
