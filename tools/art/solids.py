"""Signed distance fields and an orthographic ray marcher.

Points are arrays of shape (3, n), in picture heights: x to the right, y up from the ground and z
towards a viewer who stands in front.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from noise import Field
from paint import rgb

Point = tuple[float, float, float]
Shape = Callable[[Field], Field]
Paint = Callable[[Field], Field]

BLOCK = 8


class Part(NamedTuple):
    shape: Shape
    paint: str | Paint
    gloss: float = 0.1
    glow: float = 0


def length(vectors: Field) -> Field:
    return np.asarray(np.sqrt((vectors * vectors).sum(0)))


def vector(point: Point) -> Field:
    return np.array(point)[:, None]


def ball(centre: Point, radius: float) -> Shape:
    return lambda p: length(p - vector(centre)) - radius


def rod(start: Point, end: Point, radius: float) -> Shape:
    axis = vector(end) - vector(start)

    def distance(p: Field) -> Field:
        offset = p - vector(start)
        along = np.clip((offset * axis).sum(0) / (axis * axis).sum(), 0, 1)
        return length(offset - axis * along) - radius
    return distance


def box(centre: Point, half: Point, rounding: float) -> Shape:
    def distance(p: Field) -> Field:
        q = np.abs(p - vector(centre)) - vector(half) + rounding
        return np.asarray(length(np.maximum(q, 0)) + np.minimum(q.max(0), 0) - rounding)
    return distance


def ring(height: float, radius: float, thickness: float) -> Shape:
    return lambda p: length(np.stack([length(p[::2]) - radius, p[1] - height])) - thickness


def lathe(bottom: float, top: float, radius: Shape) -> Shape:
    """An upright solid whose radius varies gently from point to point."""
    return lambda p: np.asarray(
        np.max([0.8 * (length(p[::2]) - radius(p)), bottom - p[1], p[1] - top], 0))


def taper(at_ground: float, slope: float) -> Shape:
    """The radius of a cone, for lathe."""
    return lambda p: np.asarray(at_ground + slope * p[1])


def bearing(p: Field) -> Field:
    return np.asarray(np.arctan2(p[0], p[2]))


def mottle(p: Field, frequency: float) -> Field:
    """Solid noise of about unit variance."""
    waves = np.random.default_rng(1).normal(size=(18, 3)) * frequency
    return np.asarray(np.sin(waves @ p + np.arange(18)[:, None]).sum(0) / 3)


def march(shape: Shape, view: Field, width: int, height: int) -> Field:
    """The z, in the view's frame, at which each pixel's ray meets the shape; -1 if it misses."""
    def points(column: Field, row: Field, z: Field) -> Field:
        return np.asarray(view @ np.stack([(column - width / 2) / height, 1 - row / height, z]))

    # A coarse pass finds where rays may start, and spares most pixels the march.
    cell = BLOCK / height
    z, row, column = np.meshgrid(np.arange(0.5, -0.5, -cell), np.arange(BLOCK / 2, height, BLOCK),
                                 np.arange(BLOCK / 2, width, BLOCK), indexing="ij")
    near = shape(points(column.ravel(), row.ravel(), z.ravel())).reshape(z.shape) < cell
    depth = np.where(near, z + cell, -1).max(0).repeat(BLOCK, 0).repeat(BLOCK, 1)
    rows, columns = np.nonzero(depth > -1)
    for _ in range(70):
        distance = shape(points(columns + 0.5, rows + 0.5, depth[rows, columns]))
        depth[rows, columns] -= distance
        active = (distance > 0.1 / height) & (depth[rows, columns] > -0.5)
        rows, columns = rows[active], columns[active]
    return np.where(depth > -0.5, depth, -1)


def illuminate(part: Part, parts: Sequence[Part], p: Field, view: Field) -> Field:
    normal = np.stack([part.shape(p + d) - part.shape(p - d) for d in np.eye(3)[..., None] / 800])
    normal /= length(normal) + 1e-12
    sun, eye = view @ (-0.55, 0.58, 0.6), view[:, 2]

    def clearance(direction: Field, reach: float) -> Field:
        gap = np.min([other.shape(p + direction * reach) for other in parts], 0)
        return np.asarray(np.clip(gap / reach, 0, 1))

    sky = (0.45 + 0.55 * clearance(normal, 0.025)) * (0.88 + 0.12 * normal[1])
    direct = np.maximum(sun @ normal, 0) * (0.5 + 0.5 * np.sqrt(clearance(sun[:, None], 0.05)))
    light = sky[:, None] * (0.56, 0.58, 0.64) + direct[:, None] * (0.68, 0.63, 0.53)
    shine = np.maximum((sun + eye) @ normal / np.linalg.norm(sun + eye), 0) ** 36
    colour = rgb(part.paint) if isinstance(part.paint, str) else part.paint(p)
    return np.asarray(colour * (light + part.glow * (1 - light)) + part.gloss * shine[:, None])


def render(parts: Sequence[Part], width: int, height: int, turn: float = 0) -> Field:
    """An RGBA picture seen from turn radians counter-clockwise of the front, supersampled 2x."""
    width, height = 2 * width, 2 * height
    view = np.array([[np.cos(turn), 0, np.sin(turn)], [0, 1, 0], [-np.sin(turn), 0, np.cos(turn)]])
    depths = np.stack([march(part.shape, view, width, height) for part in parts])
    nearest = np.where(depths.max(0) > -1, depths.argmax(0), -1)
    picture = np.zeros((height, width, 4))
    for index, part in enumerate(parts):
        rows, columns = np.nonzero(nearest == index)
        p = view @ np.stack([(columns + 0.5 - width / 2) / height, 1 - (rows + 0.5) / height,
                             depths[index, rows, columns]])
        picture[rows, columns, :3] = illuminate(part, parts, p, view)
        picture[rows, columns, 3] = 1
    return picture
