"""Levels of about so many walls, in each format."""
import math
import random
from pathlib import Path

from measure import generate

FORMATS = ("maze", "csv", "svg", "cub", "grid", "ascii")


def cells(walls: int, solid: str, empty: str) -> list[list[str]]:
    """Blocks at random inside a rim; about three cells in four give a wall."""
    side, chance = round(math.sqrt(walls / 0.73)) + 1, random.Random(walls)
    return [[solid if {x, y} & {0, side - 1} or (chance.random() < 0.4 and x + y > 4) else empty
             for x in range(side)] for y in range(side)]


def as_text(kind: str, walls: int) -> str:
    if kind == "grid":
        return "".join("{" + ",".join(row) + "},\n" for row in cells(walls, "1", "0"))
    if kind == "ascii":
        return "".join("".join(row) + "\n" for row in cells(walls, "#", " "))
    rows = cells(walls, "1", "0")
    rows[1][1] = "N"
    return "F 90,90,90\nC 9,9,60\n" + "".join("".join(row) + "\n" for row in rows)


def sample(kind: str, walls: int, folder: Path) -> Path:
    path = folder / f"{walls}.{kind if kind not in ('grid', 'ascii') else kind + '.txt'}"
    if kind in ("maze", "csv"):
        generate("maze" if kind == "maze" else "scatter", walls, path)
    elif kind == "svg":
        rows = generate("circular", walls, folder / "rings.txt").read_text().splitlines()
        path.write_text('<svg xmlns="http://www.w3.org/2000/svg" stroke="black">\n' + "".join(
            '<line x1="{}" y1="{}" x2="{}" y2="{}"/>\n'.format(*row.split()) for row in rows)
            + "</svg>\n")
    else:
        path.write_text(as_text(kind, walls))
    return path
