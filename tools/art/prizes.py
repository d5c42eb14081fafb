"""What the game is played with."""

import numpy as np

import surfaces
from noise import Field, grid, step
from paint import mix, ramp, relief, rgb, with_alpha
from solids import Part, ball, box, length, render, rod, vector
from sprites import mottled

KEY_COLOURS = {"red": "e83c30", "blue": "3888f8", "yellow": "f8cc28"}


def gem(phase: float) -> Field:
    """A brilliant of eight sides, so that an eighth of a turn is a loop."""
    def cut(p: Field) -> Field:
        angles = np.arange(8) * np.pi / 4 + phase / 8
        out = np.max([np.cos(a) * p[0] + np.sin(a) * p[2] for a in angles], 0)
        up = p[1] - 0.68 - 0.03 * np.sin(phase)
        return np.asarray(np.max([0.76 * (out - 0.36) + 0.65 * up, 0.8 * (out - 0.36) - 0.6 * up,
                                  up - 0.19], 0))

    def facets(p: Field) -> Field:
        side = np.round((np.arctan2(p[2], p[0]) - phase / 8) * 4 / np.pi) * np.pi / 4 + phase / 8
        crown = p[1] > 0.68 + 0.03 * np.sin(phase)
        return ramp(0.45 + 0.3 * np.sin(3 * side + 2 * crown) + 0.2 * crown,
                    "b86008 f8a818 ffdc50 fffbd8")

    return render([Part(cut, facets, 0.5, 0.65)], 128, 128)


def key(colour: str, phase: float) -> Field:
    def bow(p: Field) -> Field:
        q = p - vector((0, 0.76, 0))
        return length(np.stack([length(q[:2]) - 0.125, q[2]])) - 0.048

    shapes = [bow, rod((0, 0.2, 0), (0, 0.62, 0), 0.04), ball((0, 0.57, 0), 0.065),
              box((0.08, 0.24, 0), (0.08, 0.034, 0.028), 0.012),
              box((0.07, 0.35, 0), (0.07, 0.034, 0.028), 0.012)]
    return render([Part(shape, KEY_COLOURS[colour], 0.7, 0.4) for shape in shapes], 64, 128,
                  0.9 * np.sin(phase))


def lock(colour: str) -> Field:
    x, y = grid()
    reach = np.hypot(x - 0.5, y - 0.5)
    plate = np.maximum(step(0.15, 0.14, reach), step(0.05, 0.043, abs(y - 0.5)))
    hole = np.maximum(step(0.043, 0.037, np.hypot(x - 0.5, y - 0.465)),
                      step(0.003, -0.003, np.maximum(abs(x - 0.5) - 0.2 * (y - 0.43), y - 0.585)))
    enamel = relief(mix(rgb(KEY_COLOURS[colour]), rgb("141014"), hole), 7 * plate - 5 * hole)
    return mix(surfaces.door(), enamel, plate)


def gate(phase: float) -> Field:
    def arch(p: Field) -> Field:
        across = np.abs(np.hypot(p[0], np.maximum(p[1] - 0.6, 0)) - 0.32)
        return np.asarray(np.maximum(across, np.abs(p[2])) - 0.055)

    feet = [box((x, 0.04, 0), (0.08, 0.045, 0.08), 0.01) for x in (-0.32, 0.32)]
    stones = [arch, *feet, box((0, 0.925, 0), (0.055, 0.07, 0.075), 0.012)]
    frame = render([Part(shape, mottled("8c8c88 b4b0a4 d8d2c0")) for shape in stones], 128, 128)
    x, y = grid(256)
    x, y = x - 0.5, 1 - y
    reach = np.hypot(x, 0.7 * (y - 0.46))
    swirl = np.sin(3 * np.arctan2(y - 0.46, x) + 32 * reach + phase)
    glow = ramp(1.05 - 2.3 * reach + 0.5 * reach * swirl, "08583c 18b068 78f0a8 f0fff4")
    inside = np.hypot(x, np.maximum(y - 0.6, 0)) < 0.3
    return np.where(frame[..., 3:] > 0, frame, with_alpha(glow, 0.9 * inside))


def eye(turn: float) -> Field:
    """A player, as in Maze War."""
    def face(p: Field) -> Field:
        ahead = (p[2] / 0.27)[:, None]
        iris = ramp(0.5 + 0.25 * np.sin(18 * np.arctan2(p[1] - 0.68, p[0])), "1c5890 48a8d8")
        return np.where(ahead > 0.965, rgb("101018"), np.where(ahead > 0.84, iris, rgb("f8f8f4")))

    def lid(p: Field) -> Field:
        return np.asarray(np.maximum(ball((0, 0.68, 0), 0.29)(p), p[2] - 0.13))

    fins = [ball((x, 0.68, -0.04), 0.085) for x in (-0.29, 0.29)]
    trail = [ball((0, y, 0), r) for y, r in ((0.3, 0.07), (0.17, 0.045), (0.08, 0.028))]
    return render([Part(ball((0, 0.68, 0), 0.27), face, 0.6, 0.3), Part(lid, "c8ccd4", 0.4),
                   *(Part(fin, "687080", 0.4) for fin in fins),
                   *(Part(bead, "e8f4ff", 0, 0.8) for bead in trail)], 128, 128, turn)
