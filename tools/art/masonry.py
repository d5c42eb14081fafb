"""Walls and floors laid from separate pieces."""

import numpy as np

from noise import (Cells, Field, blur, courses, grid, noise, pick, scatter, shuffled, step,
                   voronoi, wrap)
from paint import mix, ramp, relief, rgb, shade


def lay(cells: Cells, colours: str, mortar: str, joint: float, bevel: float,
        rough: float) -> tuple[Field, Field]:
    """The colour and height of weathered stones in mortar."""
    chips = step(0.8, 2.4, noise(1, 14, 60))
    edge = cells.edge - joint + rough * (0.0009 * noise(2, 10, 90) - 0.003 * chips)
    face = shuffled(noise(3, 4, 70, 1.4), cells.piece)
    pits = step(1.6, 2.8, noise(4, 50, 120))
    tone = 0.1 + 0.8 * pick(5, cells.piece) + 0.08 * shuffled(noise(6, 4, 50), cells.piece)
    colour = shade(ramp(tone, colours), 0.028 * noise(7, 30, 170) + 0.025 * noise(8, 3, 20)
                   + 0.16 * (pick(9, cells.piece) - 0.5) - 0.08 * pits)
    colour = mix(shade(rgb(mortar), 0.07 * noise(10, 12, 150)), colour, step(-0.001, 0.002, edge))
    dome = 1 - (1 - np.clip(edge / bevel, 0, 1)) ** 2
    flakes = 0.5 * face + 0.9 * step(0.2, 0.5, face) + 0.7 * step(-0.9, -0.7, face) - 0.7 * pits
    return colour, dome * (2 + bevel * 220 + rough * flakes) + 0.12 * noise(11, 40, 150)


def brick() -> Field:
    return relief(*lay(courses(1, 16, 6, 0.06, 0.002), "885040 a3563f b46448 a85c44 c4845e",
                       "cdbba0", 0.0042, 0.006, 0.65), 0.16)


def stone() -> Field:
    return relief(*lay(courses(4, 6, 3, 0.2), "96958f b0a898 c4b69c b9b2a4 d2c3a4",
                       "8f8676", 0.003, 0.016, 1.15))


def flagstone() -> Field:
    x, y = grid()
    cells = voronoi(scatter(3, 5, 6), x + 0.003 * noise(1, 3, 14), y + 0.003 * noise(2, 3, 14))
    return relief(*lay(cells, "8e8d8a a59d90 b6a891 a8a39a c2b39c", "756c58", 0.004, 0.011, 0.9))


def mossy() -> Field:
    x, y = grid()
    cells = voronoi(scatter(8, 6, 10), x + 0.004 * noise(1, 3, 12), y + 0.003 * noise(2, 3, 12),
                    1.45, 0.009)
    colour, height = lay(cells, "7c8282 989588 b0a288 a09f96 c0b59c", "635c4a", 0.002, 0.032, 1.4)
    tufts = noise(20, 45, 130)
    moss = step(0.3, 1.3, 0.8 * noise(21, 4, 30) + 0.3 * tufts + 0.75 - 38 * cells.edge.clip(0, 1))
    green = ramp(0.5 + 0.14 * noise(22, 6, 60) + 0.1 * tufts, "3c5624 668232 a0ab4c")
    return relief(mix(colour, green, 0.92 * moss), height + blur(moss, 1) * (2 + 0.5 * tufts), 0.09)


def marble() -> Field:
    x, y = grid()
    column, row = (x * 4).astype(np.int64), (y * 4).astype(np.int64)
    piece = row * 4 + column
    swirl = 0.4 * noise(1, 2, 14) + 0.07 * noise(2, 12, 90)
    veins = np.exp(-7 * abs(np.sin(2 * np.pi * (2 * x + 3 * y) + 2 * swirl)))
    veins = veins * step(-1.5, 1.5, noise(3, 3, 10)) + 0.3 * np.exp(-9 * abs(noise(4, 3, 35)))
    veins = np.where(pick(1, piece) < 0.5, shuffled(veins, piece), shuffled(veins[::-1], piece))
    tone = 0.5 + 0.17 * shuffled(noise(5, 3, 60), piece)
    cream = mix(ramp(tone, "d9cdb4 e9e0cb f3eddd"), rgb("9c8c74"), 0.7 * veins)
    green = mix(ramp(tone, "263c38 35524a 4a6a5c"), rgb("b4cab8"), 0.6 * veins)
    edge = np.minimum(abs(wrap(x, 0.25)), abs(wrap(y, 0.25)))
    colour = mix(rgb("77725f"), mix(cream, green, (row + column) % 2.0), step(0, 0.003, edge))
    return relief(colour, step(0, 0.006, edge))


def mosaic() -> Field:
    x, y = grid()
    u, v = wrap(x * 4), wrap(y * 4)
    radius, angle = np.hypot(u, v), np.arctan2(v, u)
    petal = radius - 0.17 - 0.15 * abs(np.cos(4 * angle)) ** 0.8
    star = np.sqrt(0.5 - abs(u)) + np.sqrt(0.5 - abs(v))
    blue = ramp(0.5 + 0.17 * noise(1, 8, 70), "1c3c86 2a58a8 5585c6")
    colour = mix(rgb("f0ede0"), rgb("86b2d8"), step(0.01, -0.01, petal))
    ink = (step(0.026, 0.012, abs(petal)) + step(0.14, 0.125, radius) + step(0.6, 0.57, star)
           + step(0.024, 0.012, abs(radius - 0.41)) + step(0.035, 0.02, abs(star - 0.68)))
    colour = mix(colour, blue, ink)
    colour = mix(colour, rgb("e6b850"), step(0.075, 0.06, radius))
    piece = (y * 8).astype(np.int64) * 8 + (x * 8).astype(np.int64)
    edge = np.minimum(abs(wrap(x, 1 / 8)), abs(wrap(y, 1 / 8)))
    colour = mix(rgb("c4beae"), shade(colour, -0.09 * pick(2, piece)), step(0.0005, 0.003, edge))
    return relief(colour, 1.4 * step(0, 0.008, edge) + 0.4 * noise(3, 8, 20))
