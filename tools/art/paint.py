"""Colour, baked light and PNG output. Pictures are float arrays from 0 to 1."""

from pathlib import Path

import numpy as np
from PIL import Image

from noise import Field, blur


def rgb(code: str) -> Field:
    return np.array(list(bytes.fromhex(code))) / 255


def ramp(value: Field, codes: str) -> Field:
    """Map 0 to 1 on a gradient through the space-separated colours."""
    colours = np.array([rgb(code) for code in codes.split()])
    stops = np.linspace(0, 1, len(colours))
    return np.stack([np.interp(value, stops, channel) for channel in colours.T], -1)


def mix(under: Field, over: Field, amount: Field) -> Field:
    return np.asarray(under + (over - under) * np.clip(amount, 0, 1)[..., None])


def shade(colour: Field, change: Field) -> Field:
    return np.asarray(colour * (1 + change[..., None]))


def relief(colour: Field, height: Field, occlusion: float = 0.1) -> Field:
    """Light a height field, in texels, with warm light from the upper left."""
    dx, dy = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2 for axis in (1, 0))
    sun = np.maximum(0.45 * dx + 0.6 * dy + 0.66, 0) / np.sqrt(1 + dx * dx + dy * dy) / 0.66
    sun *= np.exp(-occlusion * np.maximum(np.roll(blur(height, 1.5), (4, 3), (0, 1)) - height, 0))
    sky = np.exp(-occlusion * np.maximum(blur(height, 6) - height, 0))
    light = sun[..., None] * (0.53, 0.5, 0.45) + sky[..., None] * (0.47, 0.5, 0.55)
    return np.asarray(colour * light)


def with_alpha(colour: Field, alpha: Field) -> Field:
    return np.dstack([colour, np.clip(alpha, 0, 1)])


def save(picture: Field, path: Path) -> None:
    """Write the picture at half its size."""
    image = Image.fromarray((np.clip(picture, 0, 1) * 255).round().astype(np.uint8)).reduce(2)
    image.save(path, optimize=True)
    for colours in (256, 160):
        if path.stat().st_size > 130_000:
            shrink(image, colours).save(path, optimize=True)


def shrink(image: Image.Image, colours: int) -> Image.Image:
    if image.mode == "RGBA":
        # Pillow's palettes with alpha are coarse; fewer levels a channel look better.
        return image.point([round(level / 5) * 5 for level in range(256)] * 4)
    return image.quantize(colours, kmeans=2)
