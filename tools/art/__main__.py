"""Draw the pictures in data/images: all of them, or those named as arguments."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import masonry
import nature
import paintings
import prizes
import sky
import sprites
import surfaces
from noise import Field
from paint import save


def strip(frame: Callable[[float], Field], count: int = 8) -> Field:
    """The frames of a loop, side by side."""
    return np.hstack([frame(2 * np.pi * k / count) for k in range(count)])


def views(frame: Callable[..., Field]) -> Field:
    """A row of four frames for each of eight directions."""
    return np.vstack([strip(partial(frame, turn=k * np.pi / 4), 4) for k in range(8)])


def catalogue() -> dict[str, Callable[[], Field]]:
    stills = [masonry.brick, masonry.flagstone, masonry.marble, masonry.mosaic, masonry.mossy,
              masonry.stone, nature.grass, nature.hedge, sky.clouds, sprites.barrel, sprites.column,
              sprites.plant, surfaces.bars, surfaces.door, surfaces.glass, surfaces.metal,
              surfaces.planks, surfaces.plaster, paintings.dusk, paintings.frame,
              paintings.mandelbrot, paintings.partition, paintings.poincare, paintings.sunflower,
              paintings.truchet]
    loops = [nature.lava, nature.water, sprites.brazier, prizes.gate, prizes.gem]
    keys = {f"{name}-key": partial(strip, partial(prizes.key, name)) for name in prizes.KEY_COLOURS}
    locks = {f"{name}-door": partial(prizes.lock, name) for name in prizes.KEY_COLOURS}
    return {**{draw.__name__: draw for draw in stills},
            **{frame.__name__: partial(strip, frame) for frame in loops},
            **keys, **locks, "robot": partial(views, sprites.robot),
            "eye": lambda: np.vstack([prizes.eye(k * np.pi / 4) for k in range(8)])}


def main() -> None:
    pictures = catalogue()
    if unknown := set(sys.argv[1:]) - set(pictures):
        sys.exit(f"No such picture: {', '.join(sorted(unknown))}")
    folder = Path(__file__).resolve().parents[2] / "data" / "images"
    folder.mkdir(exist_ok=True)
    for name in sys.argv[1:] or pictures:
        save(pictures[name](), folder / f"{name}.png")


if __name__ == "__main__":
    main()
