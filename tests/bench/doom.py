"""Enough of Doom's WAD format to take the walls out of its maps, and to put zdbsp to work."""
import struct
import subprocess
import time
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

Number = int | Fraction
Wall = tuple[Number, Number, Number, Number]

IS_LEAF = 0x80000000


def lumps_of(path: Path) -> Iterator[tuple[bytes, bytes]]:
    wad = path.read_bytes()
    count, directory = struct.unpack_from("<2i", wad, 4)
    for entry in range(directory, directory + 16 * count, 16):
        start, size, name = struct.unpack_from("<2i8s", wad, entry)
        yield name.rstrip(b"\0"), wad[start:start + size]


def maps_of(path: Path) -> Iterator[list[Wall]]:
    lines = b""
    for name, data in lumps_of(path):
        if name == b"LINEDEFS":
            lines = data
        elif name == b"VERTEXES":
            corners = [(x, y) for x, y in struct.iter_unpack("<2h", data)]
            yield [corners[a] + corners[b] for a, b in struct.iter_unpack("<2H10x", lines)
                   if corners[a] != corners[b]]


def write_map(path: Path, walls: list[Wall], two_faced: bool) -> None:
    """As a single sector. Like our walls, two-faced ones are seen from both sides."""
    corners = list(dict.fromkeys(end for wall in walls for end in (wall[:2], wall[2:])))
    number = {corner: i for i, corner in enumerate(corners)}
    rest = struct.pack("<5H", *((4, 0, 0, 0, 1) if two_faced else (1, 0, 0, 0, 0xFFFF)))
    lumps = {
        b"MAP01": b"",
        b"THINGS": struct.pack("<5h", 0, 0, 0, 1, 7),
        b"LINEDEFS": b"".join(struct.pack("<2H", number[wall[:2]], number[wall[2:]]) + rest
                              for wall in walls),
        b"SIDEDEFS": bytes(2 * 30),
        b"VERTEXES": b"".join(struct.pack("<2h", *corner) for corner in corners),
        b"SECTORS": bytes(26),
    }
    start = 12 + 16 * len(lumps)
    with path.open("wb") as out:
        out.write(b"PWAD" + struct.pack("<2i", len(lumps), 12))
        for name, data in lumps.items():
            out.write(struct.pack("<2i8s", start, len(data), name))
            start += len(data)
        out.writelines(lumps.values())


def extended_nodes(path: Path) -> list[tuple[int, ...]]:
    """Each is x, y, dx, dy, and its right and left children. The root is the last."""
    data = next(data for name, data in lumps_of(path) if name == b"NODES")
    place = 12 + 8 * int.from_bytes(data[8:12], "little")  # past the added vertices
    place += 4 + 4 * int.from_bytes(data[place:place + 4], "little")  # the subsectors
    place += 4 + 11 * int.from_bytes(data[place:place + 4], "little")  # the segs
    return list(struct.iter_unpack("<4h16x2I", data[place + 4:]))


def count_splits(nodes: list[tuple[int, ...]], walls: list[Wall]) -> int:
    """Replays zdbsp's lines exactly, by our rules. Its convex leaves are charged nothing."""
    splits, regions = 0, [(len(nodes) - 1, walls)] if nodes else []
    while regions:
        index, inside = regions.pop()
        x, y, dx, dy, *children = nodes[index]
        sides: tuple[list[Wall], list[Wall]] = [], []
        for ax, ay, bx, by in inside:
            a, b = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
            if a * b < 0:
                cut_x, cut_y = Fraction(a * bx - b * ax, a - b), Fraction(a * by - b * ay, a - b)
                sides[a > 0].append((ax, ay, cut_x, cut_y))
                sides[b > 0].append((cut_x, cut_y, bx, by))
                splits += 1
            elif a + b != 0:
                sides[a + b > 0].append((ax, ay, bx, by))
        regions += [pair for pair in zip(children, sides) if not pair[0] & IS_LEAF]
    return splits


def run_zdbsp(walls: list[Wall], two_faced: bool, options: list[str],
              folder: Path) -> tuple[int, float]:
    """Its splits, and the milliseconds of its whole process, which builds the nodes alone."""
    given, built = folder / "given.wad", folder / "built.wad"
    write_map(given, walls, two_faced)
    began = time.perf_counter()
    subprocess.run(["zdbsp", "-b", "-r", "-X", *options, "-o", built, given], check=True,
                   capture_output=True)
    milliseconds = 1000 * (time.perf_counter() - began)
    return count_splits(extended_nodes(built), walls), milliseconds
