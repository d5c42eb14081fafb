"""How the time and memory of `dedale-cli build` grow with the walls, reading included."""
import math
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import generate, print_head, print_row, run_cli


def ellipses(rings: int, walls: int, path: Path) -> Path:
    sides = walls // rings
    with path.open("w") as out:
        for ring in range(rings):
            radius = 100000 * (1 - 0.9 * ring / rings)
            corners = ["%.6f %.6f" % (radius * math.cos(math.tau * i / sides),
                                      0.6 * radius * math.sin(math.tau * i / sides))
                       for i in range(sides)]
            out.writelines(f"{corners[i - 1]} {corners[i]}\n" for i in range(sides))
    return path


def series(name: str, make: Callable[[int, Path], Path], sizes: list[int], folder: Path) -> None:
    before: dict[str, float] = {}
    for walls in sizes:
        path = make(walls, folder / "level.txt")
        best = min((run_cli("build", path, "--threads", 1) for _ in range(5)),
                   key=lambda result: float(result["process_ms"]))
        growth = [f"×{best[key] / before[key]:.1f}" if before else ""
                  for key in ("process_ms", "memory_mb")]
        print_row(name, best["walls"], best["process_ms"], growth[0], best["memory_mb"], growth[1],
                  best["build_ms"], run_cli("build", path)["build_ms"])
        before = best


def main() -> None:
    print_head("level", "walls", "process ms", "growth", "MB", "growth", "build ms", "on all cores")
    with tempfile.TemporaryDirectory() as name:
        for kind in ("maze", "scatter"):
            series(kind, partial(generate, kind), [10 ** 4, 10 ** 5, 10 ** 6], Path(name))
        for rings in (1, 10, 100):
            series(f"nested ellipses: {rings}", partial(ellipses, rings), [10 ** 4, 10 ** 5],
                   Path(name))


if __name__ == "__main__":
    main()
