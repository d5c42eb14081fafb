"""Wood, plaster, metal and glass."""

import numpy as np

from noise import SIZE, Cells, Field, courses, grid, noise, pick, shuffled, step, wrap
from paint import mix, ramp, relief, rgb, shade, with_alpha


def stud(dx: Field, dy: Field, radius: float) -> Field:
    """The height, in texels, of a round head centred where dx and dy are zero."""
    return np.asarray(SIZE * np.sqrt(np.maximum(radius ** 2 - dx * dx - dy * dy, 0)))


def wood(cells: Cells, colours: str) -> tuple[Field, Field]:
    """The colour and height of boards whose grain runs sideways."""
    rings = np.sin(2 * np.pi * 44 * grid()[1] + 7 * noise(1, 4, 13, 6))
    grain = shuffled(0.55 * noise(2, 30, 190, 16) - 0.9 * step(0.2, 1, rings), cells.piece)
    tone = 0.35 + 0.4 * pick(3, cells.piece) + 0.1 * grain
    tone += 0.06 * shuffled(noise(4, 4, 30, 4), cells.piece)
    colour = mix(rgb("3a2616"), ramp(tone, colours), step(0, 0.0035, cells.edge))
    return colour, 2.2 * step(0, 0.008, cells.edge) + 0.14 * grain


def iron() -> Field:
    colour = ramp(0.5 + 0.15 * noise(5, 8, 110), "383b42 50545c 6c7078")
    return mix(colour, rgb("845634"), 0.3 * step(0.5, 2.2, noise(6, 8, 90)))


def planks() -> Field:
    return relief(*wood(courses(2, 10, 1, 0.22, 0.001), "6a4224 9a6a3c bd8c54 d6ab72"))


def door() -> Field:
    x, y = grid()
    boards = Cells((y * 8).astype(np.int64), abs(wrap(y, 1 / 8)))
    colour, height = (field.swapaxes(0, 1) for field in wood(boards, "50301a 80502a a87240 c08c54"))
    band = np.minimum(abs(y - 0.2), abs(y - 0.8))
    rim = np.minimum(abs(wrap(x)), abs(wrap(y)))
    plate = step(0.085, 0.078, abs(x - 0.81) + 0.75 * abs(y - 0.5))
    straps = np.maximum(step(0.04, 0.033, band), np.maximum(step(0.032, 0.026, rim), plate))
    heads = stud(wrap(x - 1 / 16, 1 / 8), band, 0.014)
    heads += stud(abs(wrap(x)) - 0.014, wrap(y - 0.05, 0.1), 0.008)
    ring = stud(np.hypot(x - 0.81, y - 0.545) - 0.052, 0 * y, 0.01) + stud(x - 0.81, y - 0.49, 0.02)
    colour = mix(mix(colour, iron(), straps), rgb("80848c"), heads / 4)
    height = np.maximum(height, straps * (6 + 0.25 * noise(7, 15, 50))) + heads
    return relief(mix(colour, rgb("d0a44c"), ring), height + ring + 3 * step(0, 2, ring), 0.13)


def plaster() -> Field:
    x, y = grid()
    wall = shade(rgb("e8dfcc"), 0.008 * noise(1, 3, 80))
    oak = ramp(0.5 + 0.1 * noise(2, 12, 150, 12), "6e4628 96683e b48652")
    panel = np.minimum(0.13 - abs(wrap(x - 1 / 6, 1 / 3)), 0.078 - abs(y - 0.83))
    colour = mix(wall, mix(oak, 1.1 * oak.swapaxes(0, 1), step(0, 0.003, panel)),
                 step(0.686, 0.69, y))
    colour = mix(colour, rgb("f4eee0"), step(0.056, 0.052, y))
    height = 3 * step(0.686, 0.692, y) + stud(0 * x, y - 0.704, 0.016) + 3 * step(0.94, 0.95, y)
    height += 2.5 * step(0.016, 0.032, panel) - 3.5 * step(0, 0.008, panel)
    height += 3 * step(0.056, 0.046, y) + 3 * step(0.032, 0.018, y)
    return relief(colour, height + 0.07 * noise(3, 14, 90), 0.08)


def metal() -> Field:
    x, y = grid()
    piece = (y * 2).astype(np.int64) * 2 + (x * 2).astype(np.int64)
    u, v = abs(wrap(x, 0.5)), abs(wrap(y, 0.5))
    edge = np.minimum(u, v)
    tone = 0.42 + 0.2 * pick(1, piece) + 0.035 * noise(2, 20, 200, 14) + 0.04 * noise(3, 3, 40)
    colour = ramp(tone - 0.3 * (x % 0.5 + y % 0.5 - 0.5), "56626e 8c99a4 c4ccd0")
    rust = step(0.4, 2.4, noise(4, 5, 90, 0.3) + 0.9 * step(0.06, 0, edge) - 0.3)
    rivets = stud(edge - 0.031, wrap(np.maximum(u, v) - 1 / 32, 1 / 16), 0.011)
    colour = shade(mix(colour, rgb("8a6848"), 0.5 * rust), 0.03 * rivets)
    return relief(colour, 5 * step(0.001, 0.008, edge) - 2 * step(0.058, 0.068, edge) + rivets, 0.2)


def bars() -> Field:
    x, y = grid()
    across, rail = wrap(x - 1 / 16, 1 / 8), abs(abs(y - 0.5) - 0.34)
    flat = step(0.024, 0.018, rail)
    height = np.maximum(stud(across, 0 * y, 0.0145), 9 * flat + stud(across, rail, 0.011))
    height = np.maximum(height, stud(across, y - 0.5, 0.025))
    colour = 0.95 * iron() + 0.012 * height[..., None]
    return with_alpha(relief(colour, height, 0.05), step(0, 1, height))


def glass() -> Field:
    x, y = grid()
    u, v = x * 4 + y * 3, x * 4 - y * 3
    piece = ((u + 0.5) // 1 * 2 % 8 * 8 + (np.floor(u + 0.5) + np.floor(v + 0.5)) % 8)
    radius = np.hypot(x - 0.5, y - 0.5)
    turn = np.arctan2(y - 0.5, x - 0.5) / (2 * np.pi)
    petal = radius - 0.12 - 0.115 * abs(np.cos(8 * np.pi * turn)) ** 0.7
    colour = ramp(pick(1, piece.astype(np.int64)), "8cc4e0 c4e6e4 a4d8c4 ece6b8")
    colour = mix(colour, rgb("1c58d0"), step(0.251, 0.249, radius))
    colour = mix(colour, ramp(radius * 4, "ffd040 f06030 d01c48"), step(0.001, -0.001, petal))
    colour = mix(colour, rgb("ffc020"), 1.0 * ((radius < 0.07) | (abs(radius - 0.275) < 0.025)))
    spokes = abs(wrap(turn - 1 / 16, 1 / 8)) * 2 * np.pi * radius + (radius < 0.07)
    lead = np.where(radius < 0.3, spokes, np.minimum(abs(wrap(u + 0.5)), abs(wrap(v + 0.5))) / 5)
    lead = np.min([lead, abs(petal) * 0.7, *(abs(radius - r) for r in (0.07, 0.25, 0.3)),
                   abs(wrap(x)) / 2, abs(wrap(y)) / 2], 0)
    came = stud(lead, 0 * x, 0.006)
    colour = mix(shade(colour, 0.04 * noise(2, 6, 30)), relief(iron(), came), came)
    return with_alpha(colour, 0.28 + 0.15 * (radius < 0.3) + 0.012 * noise(3, 6, 30) + came)
