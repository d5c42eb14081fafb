"""Things that stand in the maze."""

import numpy as np

from noise import Field, noise, step, wrap
from paint import ramp, with_alpha
from solids import Paint, Part, ball, bearing, box, lathe, mottle, render, ring, rod, taper


def mottled(colours: str, frequency: float = 40) -> Paint:
    return lambda p: ramp(0.5 + 0.12 * mottle(p, frequency) + 0.1 * mottle(p, 3.3 * frequency),
                          colours)


def barrel() -> Field:
    def belly(p: Field) -> Field:
        return np.asarray(0.385 - 0.36 * (p[1] - 0.48) ** 2)

    def hoop(p: Field) -> Field:
        return belly(p) + 0.012

    def seam(p: Field) -> Field:
        return step(0.1, 0.02, abs(wrap(bearing(p) * 3 + 0.5)))

    def oak(p: Field) -> Field:
        stave = np.round(bearing(p) * 3)
        grain = mottle(np.stack([bearing(p), 0.16 * p[1], stave]), 45)
        return ramp(0.62 + 0.1 * np.sin(stave * 2.3 + 1) + 0.07 * grain - 0.5 * seam(p),
                    "382010 7a4c26 a8743e cc9c60")

    hoops = [Part(lathe(y - 0.03, y + 0.03, hoop), mottled("484a52 727680"), 0.4)
             for y in (0.07, 0.3, 0.66, 0.89)]
    rivets = [Part(ball((r * np.sin(a), y, r * np.cos(a)), 0.015), "989ca4", 0.5)
              for y, r in ((0.07, 0.335), (0.3, 0.383), (0.66, 0.383), (0.89, 0.335))
              for a in (-1, -0.33, 0.33, 1)]
    staves = Part(lathe(0, 0.96, belly), oak)
    return render([staves, *hoops, *rivets], 128, 128)


def crown(height: float, radius: float, count: int) -> list[Part]:
    """A clipped ball of leaves, of which only the front half is modelled."""
    random = np.random.default_rng(count)
    parts = [Part(ball((0, height, 0), radius - 0.008), "285020", 0)]
    for k in range(count):
        z, angle = 1 - 1.1 * (k + 0.5) / count, k * 2.4
        x, y = np.sqrt(1 - z * z) * np.array([np.cos(angle), np.sin(angle)])
        x, y, z = radius * x, radius * y + height, radius * z
        dx, dy, dz = random.normal(0, 0.007, 3)
        leaf = rod((x, y, z), (x + dx, y + dy, z + dz), random.uniform(0.008, 0.012))
        parts.append(Part(leaf, str(random.choice(["4c8a30", "62a038", "7cb446", "5a9434"]))))
    return parts


def plant() -> Field:
    clay = mottled("a85834 c87448 dc9468")
    return render([
        Part(lathe(0, 0.2, taper(0.085, 0.22)), clay),
        Part(ring(0.205, 0.125, 0.02), clay), Part(ring(0.012, 0.085, 0.012), clay),
        Part(ring(0.15, 0.116, 0.006), clay),
        Part(rod((0, 0.2, 0), (0.008, 0.8, 0), 0.015), mottled("4c3620 8a6a44", 90)),
        *crown(0.51, 0.185, 420), *crown(0.85, 0.112, 170)], 128, 256)


def column() -> Field:
    def shaft(p: Field) -> Field:
        return np.asarray(0.08 - 0.014 * p[1] ** 2 - 0.006 * abs(np.sin(8 * bearing(p))))

    shapes = [lathe(0.05, 0.9, shaft), box((0, 0.02, 0), (0.113, 0.022, 0.113), 0.004),
              ring(0.058, 0.088, 0.019), ring(0.088, 0.078, 0.012), ring(0.875, 0.067, 0.008),
              lathe(0.895, 0.95, taper(-0.514, 0.65)), ring(0.943, 0.09, 0.013),
              box((0, 0.971, 0), (0.113, 0.018, 0.113), 0.004)]
    return render([Part(shape, mottled("b8ac94 d6ccb6 e6dfcc")) for shape in shapes], 64, 256)


def flame(phase: float) -> Field:
    row, across = np.indices((256, 128))
    up, side = (124 - row) / 112, (across - 63.5) / 44
    sway, lick = (np.roll(noise(seed, 3, 14, 0.6, (128, 128)), -round(phase / np.pi * 64), 0)
                  [row % 128, across] for seed in (1, 2))
    heat = 1 - 0.95 * up - (side + 0.2 * up * sway) ** 2 * (1 + 2 * abs(up)) + 0.24 * up * lick
    alpha = step(0.05, 0.25, heat) * step(1.05, 0.9, up) * step(1.3, 1.1, abs(side)) * (up > 0)
    return with_alpha(ramp(heat, "d02c08 f86c10 ffac28 ffe070 fff8d0"), alpha)


def brazier(phase: float) -> Field:
    def bowl(p: Field) -> Field:
        return np.asarray(0.07 + 0.4 * np.sqrt(abs(p[1] - 0.42)))

    iron = mottled("3c3c42 66625e")
    parts = [Part(lathe(0.42, 0.53, bowl), iron, 0.4),
             Part(ring(0.53, 0.195, 0.016), "c08840", 0.5, 0.3),
             Part(rod((0, 0.17, 0), (0, 0.42, 0), 0.022), iron, 0.4),
             Part(ball((0, 0.31, 0), 0.042), "b08440", 0.5)]
    for x, z in ((-0.17, -0.09), (0.17, -0.09), (0, 0.19)):
        knee = (0.7 * x, 0.13, 0.7 * z)
        parts += [Part(shape, iron, 0.4) for shape in (
            rod((0, 0.2, 0), knee, 0.016), rod(knee, (x, 0.02, z), 0.016),
            ball((x, 0.02, z), 0.026), rod((x, 0.54, z), (1.15 * x, 0.61, 1.15 * z), 0.011))]
    stand = render(parts, 64, 128)
    return np.where(stand[..., 3:] > 0, stand, flame(phase))


def limbs(side: int, phase: float, hip: float) -> list[Part]:
    swing, lift = side * np.sin(phase), 0.05 * max(side * np.cos(phase), 0)
    x, z = 0.095 * side, 0.12 * swing
    knee, elbow = (x, 0.18 + lift / 2, 0.6 * z + lift), (0.235 * side, hip + 0.13, -0.06 * swing)
    shoulder, hand = (0.19 * side, hip + 0.23, 0), (0.245 * side, hip + 0.04, 0.04 - 0.13 * swing)
    bones = [((x, hip, 0), knee), (knee, (x, 0.06 + lift, z)), (shoulder, elbow), (elbow, hand)]
    return [*(Part(rod(start, end, 0.03), "707a88", 0.4) for start, end in bones),
            Part(box((x, 0.04 + lift, z + 0.025), (0.062, 0.04, 0.092), 0.035), "ee8a30", 0.4),
            Part(ball(knee, 0.042), "e6e8e4", 0.4), Part(ball(shoulder, 0.055), "ee8a30", 0.4),
            Part(ball(hand, 0.048), "e6e8e4", 0.4),
            Part(ball((0.19 * side, hip + 0.44, 0), 0.055), "ee8a30", 0.4),
            Part(rod((0.07 * side, hip + 0.445, 0.147), (0.07 * side, hip + 0.47, 0.147), 0.027),
                 "70f0ff", 0, 1)]


def robot(phase: float, turn: float) -> Field:
    hip = 0.29 + 0.014 * abs(np.cos(phase))
    smile = [(x, hip + 0.382 + 9 * x * x, 0.16) for x in (-0.04, -0.015, 0.015, 0.04)]
    return render([
        Part(box((0, hip + 0.135, 0), (0.165, 0.145, 0.125), 0.085), "e6e8e4", 0.4),
        Part(box((0, hip + 0.15, 0.11), (0.08, 0.06, 0.025), 0.022), "2c9ca8", 0.4),
        Part(ball((0, hip + 0.15, 0.12), 0.03), "ffd860", 0.3, 0.8),
        Part(box((0, hip + 0.15, -0.14), (0.105, 0.095, 0.05), 0.035), "2c9ca8", 0.4),
        Part(rod((0, hip + 0.27, 0), (0, hip + 0.33, 0), 0.05), "505864"),
        Part(box((0, hip + 0.44, 0), (0.2, 0.135, 0.15), 0.09), "e6e8e4", 0.4),
        Part(box((0, hip + 0.435, 0.1), (0.152, 0.092, 0.062), 0.055), "1c2838", 0.4),
        *(Part(rod(a, b, 0.008), "70f0ff", 0, 1) for a, b in zip(smile, smile[1:])),
        Part(rod((0, hip + 0.56, 0), (0, hip + 0.64, 0), 0.01), "707a88"),
        Part(ball((0, hip + 0.645, 0), 0.028), "ff5840", 0.4, 0.5),
        *limbs(1, phase, hip), *limbs(-1, phase, hip)], 128, 128, turn)
