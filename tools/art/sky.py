"""The panorama: cumulus over distant hills."""

import numpy as np

from noise import Field, blur, noise, step
from paint import mix, ramp, rgb

HEIGHT, WIDTH = 512, 2048


def puff(depth: Field, x: float, y: float, z: float, radius: float) -> None:
    """Draw a sphere in a depth buffer where nearer is greater."""
    rows = np.arange(max(int(y - radius), 0), min(int(y + radius) + 1, HEIGHT))[:, None]
    columns = np.arange(int(x - radius), int(x + radius) + 1)
    square = radius ** 2 - (rows - y) ** 2 - (columns - x) ** 2
    where = rows, columns % WIDTH
    depth[where] = np.maximum(depth[where], (square > 0) * (z + np.sqrt(abs(square))))


def cumulus(random: np.random.Generator, depth: Field, x: float, base: float, size: float) -> None:
    towers, heights = random.uniform(-0.7, 0.7, 3), random.uniform(0.3, 1, 3)
    for side in np.linspace(-1, 1, 60):
        bulk = (heights * np.exp(-9 * (side - towers) ** 2)).max()
        radius = size * random.uniform(0.6, 1) * (0.13 - 0.08 * side ** 4 + 0.13 * bulk)
        lift = 0.7 * radius + size * (0.36 * bulk * random.random() ** 2 + 0.05 * random.random())
        centre = np.array([x + side * size, base - lift, size * random.uniform(0.4, 0.55)])
        puff(depth, centre[0], centre[1], centre[2], radius)
        for direction in random.normal(size=(16, 3)):
            bx, by, bz = centre + 0.9 * radius * direction / np.linalg.norm(direction)
            bud = radius * random.uniform(0.15, 0.45)
            puff(depth, bx, min(by, base - bud), bz, bud)


def bank(seed: int, base: float, size: float, count: int) -> tuple[Field, Field]:
    """The brightness and opacity of a ring of clouds at about one distance."""
    random = np.random.default_rng(seed)
    depth = np.zeros((HEIGHT, WIDTH))
    y, x = np.indices(depth.shape)
    for place in (np.arange(count) + random.uniform(0, 0.7, count) + seed * 0.37) / count:
        floor = base + size * random.uniform(-0.2, 0.2)
        cumulus(random, depth, place * WIDTH, floor, size * random.uniform(0.5, 1.15))
    du, dv, wisps = (noise(seed + k, 1500 / size, 150, 1.2, (HEIGHT, WIDTH)) for k in (0, 20, 40))
    depth = depth[(y + 0.01 * size * dv).astype(int).clip(0, HEIGHT - 1),
                  (x + 0.015 * size * du).astype(int) % WIDTH]
    cover = 1.0 * (depth > 0)
    reach = int(size * 0.1)
    shadow = np.roll(blur(cover, size * 0.1), (2 * reach, reach), (0, 1))
    underside = step(0.95, 0.2, np.roll(blur(cover, size * 0.06), -reach, 0)) * shadow
    dy, dx = np.gradient(0.6 * blur(depth, 1.8) + 1.6 * blur(depth, size * 0.035))
    light = 0.9 - 0.36 * shadow - 0.34 * underside + 0.24 * np.tanh(0.3 * dx + 0.45 * dy)
    body = 0.4 * blur(cover, 1.2) + 0.6 * blur(cover, size * 0.04)
    return light, step(0.15, 0.95, body + 0.5 * wisps * body * (1 - body))


def clouds() -> Field:
    up = np.linspace(1, 0, HEIGHT)[:, None] * np.ones(WIDTH)
    haze = rgb("d6e4ec")
    colour = ramp(up / 0.96, "d6e4ec a9cdec 84b5e8 669fe0 528dd8 4882d2")
    cirrus = step(0, 3, noise(1, 4, 70, 6, (HEIGHT, WIDTH)))
    colour = mix(colour, rgb("f0f6fc"), 0.2 * cirrus * step(0.95, 0.6, up))
    for seed, (base, size, count) in enumerate(
            [(482, 38, 22), (452, 62, 13), (402, 100, 7), (322, 160, 4), (205, 190, 3)]):
        light, cover = bank(seed, base, size, count)
        cloud = ramp(light, "8c9fc0 aebcd4 d4dbe8 f6f5f3 fffdf6")
        colour = mix(colour, cloud, cover * (0.25 + 0.75 * step(-0.05, 0.35, up)))
    for seed, (top, code) in enumerate([(0.06, "aec6dc"), (0.04, "9ebaca")]):
        ridge = top * (1 + 0.2 * noise(seed, 1, 30, 1, (HEIGHT, WIDTH))[0])
        colour = mix(colour, rgb(code), step(0.002, -0.002, up - ridge))
    # Clouds need no supersampling, and every picture is halved when it is saved.
    return mix(colour, haze, step(0.045, 0.002, up)).repeat(2, 0).repeat(2, 1)
