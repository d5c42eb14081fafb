"""Scalar fields that wrap round at their edges."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]  # Floats; numpy's stubs lose the element type in arithmetic.
Index = NDArray[np.int64]

SIZE = 512  # Tiles are drawn at twice the size at which they are saved.


class Cells(NamedTuple):
    """For each texel, the piece that covers it and the distance to that piece's edge."""
    piece: Index
    edge: Field


def step(low: float, high: float, value: Field) -> Field:
    t = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def grid(size: int = SIZE) -> tuple[Field, Field]:
    y, x = (np.indices((size, size)) + 0.5) / size
    return x, y


def wrap(value: Field, period: float = 1) -> Field:
    """The signed distance to the nearest multiple of the period."""
    return (value + period / 2) % period - period / 2


def noise(seed: int, low: float, high: float, stretch: float = 1,
          shape: tuple[int, int] = (SIZE, SIZE)) -> Field:
    """Fractal noise of unit variance, from low to high cycles per picture height."""
    across = np.fft.fftfreq(shape[1], 1) * shape[0] * stretch
    cycles = np.hypot(across, np.fft.fftfreq(shape[0], 1)[:, None] * shape[0]) + 1e-9
    gain = (1 - np.exp(-(cycles / low) ** 4)) * np.exp(-(cycles / high) ** 2) / cycles ** 1.2
    white = np.random.default_rng(seed).normal(size=shape)
    field = np.fft.ifft2(np.fft.fft2(white) * gain).real
    return np.asarray(field / field.std())


def blur(field: Field, texels: float) -> Field:
    down, across = np.fft.fftfreq(field.shape[0], 1), np.fft.rfftfreq(field.shape[1], 1)
    gain = np.exp(-2 * (np.pi * texels) ** 2 * (down[:, None] ** 2 + across ** 2))
    return np.fft.irfft2(np.fft.rfft2(field) * gain, field.shape)


def pick(seed: int, piece: Index) -> Field:
    """One random number from 0 to 1 for each piece."""
    return np.random.default_rng(seed).random(int(piece.max()) + 1)[piece]


def scatter(seed: int, columns: int, rows: int) -> Field:
    """Points of a staggered lattice, jittered."""
    row, column = np.indices((rows, columns)).reshape(2, -1)
    jitter = np.random.default_rng(seed).uniform(-0.42, 0.42, (rows * columns, 2))
    return np.asarray((np.stack([column + row % 2 / 2, row], 1) + jitter) / (columns, rows))


def voronoi(sites: Field, x: Field, y: Field, squash: float = 1, soft: float = 0.004) -> Cells:
    """Voronoi cells whose corners are rounded over the distance soft."""
    dx, dy = wrap(sites[:, 0, None, None] - x), wrap(sites[:, 1, None, None] - y) * squash
    order = np.argsort(dx * dx + dy * dy, axis=0)[:6]
    dx, dy = np.take_along_axis(dx, order, 0), np.take_along_axis(dy, order, 0)
    square = dx * dx + dy * dy
    edges = (square[1:] - square[0]) / (2 * np.hypot(dx[1:] - dx[0], dy[1:] - dy[0]))
    return Cells(order[0], -soft * np.log(np.exp(-edges / soft).sum(0)))


def courses(seed: int, rows: int, columns: int, jitter: float, soft: float = 0.003) -> Cells:
    """Rows of blocks in a running bond, their lengths varied by jitter."""
    x, y = grid()
    row = (y * rows).astype(np.int64)
    shifts = np.random.default_rng(seed).uniform(-jitter, jitter, (rows, columns))
    joints = (np.arange(columns) + shifts + np.arange(rows)[:, None] % 2 / 2 + 0.25) / columns
    offset = x[..., None] - joints[row]
    sides = np.exp(-abs(wrap(offset)).min(2) / soft) + np.exp(-abs(wrap(y, 1 / rows)) / soft)
    return Cells(row * columns + (offset % 1).argmin(2), -soft * np.log(sides))


def shuffled(field: Field, piece: Index) -> Field:
    """Give each piece another part of the field, so that grain stops at the joints."""
    y, x = np.indices(field.shape)
    return np.asarray(field[(y + piece * 197) % SIZE, (x + piece * 113) % SIZE])
