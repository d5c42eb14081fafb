"""Pictures to hang, each of a piece of mathematics, and their frame."""

import numpy as np

from noise import Field, grid, noise, step
from paint import mix, ramp, relief, rgb, shade

HEIGHT, WIDTH = 512, 768


def plane() -> Field:
    """Complex numbers, from -1 to 1 up the picture."""
    row, column = np.indices((HEIGHT, WIDTH))
    return np.asarray((column - WIDTH / 2 + 0.5 + 1j * (HEIGHT / 2 - row - 0.5)) / HEIGHT * 2)


def frame() -> Field:
    x, y = grid(256)
    inward = np.minimum(np.minimum(x, 1 - x), np.minimum(y, 1 - y))
    return relief(ramp(0.55 + 0.3 * np.sin(170 * inward), "6c4814 b88c34 e8c468"),
                  3 * np.sin(170 * inward))


def partition() -> Field:
    random, z = np.random.default_rng(11), plane()
    cell, edge = np.ones(z.shape, np.int64), np.full(z.shape, 9.0)
    for _ in range(5):
        for each in np.unique(cell):
            inside = cell == each
            across = (z[inside] - z[inside].mean()) * np.exp(1j * random.uniform(0, np.pi))
            side = across.real + random.uniform(-0.5, 0.5) * across.real.std()
            edge[inside] = np.minimum(edge[inside], abs(side))
            cell[inside] = 2 * each + (side > 0)
    colours = np.array([rgb(code) for code in "f4f0e4 d83828 f4f0e4 2858b0 f8c828 e4e0d4".split()])
    return mix(rgb("18181c"), colours[random.integers(0, 6, 64)[cell]], step(0.01, 0.016, edge))


def mandelbrot() -> Field:
    c = plane() * 0.0013 - 0.7463 + 0.1102j
    z, escape = np.zeros_like(c), np.zeros(c.shape)
    for count in range(500):
        live = escape == 0
        z[live] = z[live] ** 2 + c[live]
        gone = live & (abs(z) > 50)
        escape[gone] = count - np.log2(np.log(abs(z[gone])))
    return ramp(np.log1p(escape) / 2.9 - 1.15, "080c30 183c98 58b0e0 fff8e0 f8a020 802008")


def truchet() -> Field:
    z = plane() * 4 + 6 + 4j
    column, row = z.real.astype(int), z.imag.astype(int)
    turned = np.random.default_rng(5).random((9, 13))[row, column] < 0.5
    x, y = np.where(turned, 1 - z.real % 1, z.real % 1), z.imag % 1
    arc = np.minimum(np.hypot(x, y), np.hypot(1 - x, 1 - y)) - 0.5
    land = (arc > 0) ^ turned ^ ((row + column) % 2 == 0)
    ground = np.where(land[..., None], ramp(z.imag / 8, "c84830 f0a040"), rgb("144c5c"))
    return mix(rgb("f8f0dc"), ground, step(0.04, 0.06, abs(arc)))


def dusk() -> Field:
    z = plane()
    picture = mix(ramp(z.imag * 0.8 + 0.1, "ffd890 f89068 a85888 383c80"), rgb("fff6d0"),
                  step(0.2, 0.19, abs(z - 0.45 - 0.22j)))
    for k, colour in enumerate(["b86880", "884c78", "58386c", "302850", "181830"]):
        ridge = 0.12 - 0.21 * k + 0.085 * noise(k, 1, 40, 1, (HEIGHT, WIDTH))[0]
        hazy = mix(rgb(colour), rgb("f0a088"), 0.7 * (ridge - z.imag) - 0.08 * k)
        picture = mix(picture, hazy, step(0.004, -0.004, z.imag - ridge))
    return picture


def poincare() -> Field:
    """The triangles of a tiling by hexagons, four at a corner."""
    z = plane() / 0.94
    rim, flips, half = abs(z), np.zeros(z.shape, np.int64), np.pi / 6
    radius = np.sin(half) / np.sqrt(0.5 - np.sin(half) ** 2)
    centre = np.sqrt(1 + radius ** 2)
    for _ in range(25):
        wedge = np.floor(np.angle(z) / half).astype(np.int64)
        flips += wedge
        z = abs(z) * np.exp(1j * abs((np.angle(z) + half) % (2 * half) - half))
        near = abs(z - centre) < radius
        z[near] = centre + radius ** 2 / np.conj(z[near] - centre)
        flips += near
    tiles = np.where(flips[..., None] % 2, ramp(rim, "f8e8b8 e89838"), ramp(rim, "187888 103050"))
    return mix(rgb("101820"), tiles, step(1, 0.985, rim))


def sunflower() -> Field:
    z = plane()
    rows, columns = z.shape
    picture = shade(ramp(abs(z) / 1.8, "204028 0c1c18"), 0.04 * noise(3, 6, 90, 1, (rows, columns)))
    for seed in range(1500, 0, -1):
        out = np.sqrt(seed / 1500)
        offset = abs(z - 1.85 * out * np.exp(2j * np.pi * seed * 0.381966)) / (0.017 + 0.036 * out)
        inside = offset < 1
        picture[inside] = ramp(1.3 * out + 0.25 * (seed % 21 == 0) - 0.25 * offset[inside] ** 2,
                               "502808 c87010 f8c020 fff0a0")
    return picture
