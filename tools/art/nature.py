"""Foliage and liquids."""

import numpy as np

from noise import SIZE, Field, blur, grid, noise, scatter, step, voronoi
from paint import mix, ramp, shade


def foliage(count: int, length: int, width: float, clumps: Field, colours: str) -> Field:
    """Pile leaves up from the darkest to the brightest, each shadowing those below."""
    random = np.random.default_rng(count)
    tone = np.full((SIZE, SIZE), 0.1)
    dy, dx = np.mgrid[-length - 4:length + 5, -length - 4:length + 5]
    for depth in np.linspace(0, 1, count):
        row, column = random.integers(SIZE, size=2)
        angle, size = random.normal(np.pi / 2, 1.1), length * random.uniform(0.65, 1)
        along = (dx * np.cos(angle) + dy * np.sin(angle)) / size
        across = (dy * np.cos(angle) - dx * np.sin(angle)) / size
        leaf = step(0, 1.2, size * (width * (1 - along ** 2) * (1 - 0.3 * along) - abs(across)))
        bright = 0.15 + 0.52 * depth + clumps[row, column] + random.normal(0, 0.08)
        fold = 0.06 * np.tanh(across * size) * np.sin(angle + 0.6) - 0.07 * (dx + dy) / size
        where = (row + dy) % SIZE, (column + dx) % SIZE
        under = tone[where] * (1 - 0.7 * width * np.roll(leaf, (4, 2), (0, 1)))
        tone[where] = under + (bright + fold - under) * leaf
    return ramp(tone, colours)


def hedge() -> Field:
    return foliage(6500, 14, 0.5, 0.06 * noise(1, 5, 12), "122610 2c5420 4c822e 7cab42 bcd46c")


def grass() -> Field:
    colour = foliage(24000, 13, 0.15, 0.05 * noise(2, 5, 30), "2c4a1c 486e28 638f36 86ac48 b8c86c")
    return mix(colour, colour * (1.22, 1.04, 0.95), step(0, 2, noise(3, 4, 14)))


def ripple(seed: int, phase: float, low: float, high: float) -> Field:
    """Noise that comes back to itself as the phase goes round."""
    first, second = (noise(seed + k, low, high, shape=(256, 256)) for k in (0, 1))
    return np.asarray(first * np.cos(phase) + second * np.sin(phase))


def water(phase: float) -> Field:
    x, y = grid(256)
    cells = voronoi(scatter(1, 5, 6), x + 0.013 * ripple(1, phase, 3, 8),
                    y + 0.013 * ripple(3, phase, 3, 8), soft=0.012)
    caustics = np.exp(-np.maximum(cells.edge + 0.006, 0) / 0.014)
    tone = 0.3 + 0.055 * ripple(5, phase, 2, 14) + caustics * (0.42 + 0.1 * ripple(7, phase, 3, 6))
    return ramp(tone, "17608c 2484ac 48b0c8 92dade e4faf4")


def lava(phase: float) -> Field:
    x, y = grid(256)
    rough = noise(9, 6, 50, shape=(256, 256))
    cells = voronoi(scatter(2, 5, 6), x + 0.004 * (ripple(1, phase, 2, 5) + rough),
                    y + 0.004 * (ripple(3, phase, 2, 5) + rough.T), soft=0.012)
    gap = cells.edge - 0.002 - 0.006 * noise(8, 2, 6, shape=(256, 256))
    crust = step(0, 0.022, gap)
    heat = 0.66 - 12 * gap + 0.09 * ripple(5, phase, 3, 20)
    rock = shade(ramp(1.25 - blur(crust, 7) + 0.07 * rough, "30242a 542a24 b03814"),
                 0.22 * (rough - np.roll(rough, (2, 2), (0, 1))))
    return mix(ramp(heat, "701408 c82c08 f87010 ffb830 fff0a0"), rock, crust)
