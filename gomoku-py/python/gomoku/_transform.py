"""Symmetries of arrays. The core says where each cell goes, and NumPy moves the values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._errors import GomokuError
from ._native import _direction_images, _images, _sides

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from ._native import _Size


def transform_boards(boards: ArrayLike, symmetry: str, size: _Size | None = None) -> NDArray[Any]:
    """Return a new array with `symmetry` applied to the last two axes, (..., H, W).

    A board that is not square needs its `size`. Otherwise an array with its channels last could be
    mistaken for one. For a map of `shapes`, use `transform_shapes`, which turns the directions too.
    """
    array = _whole_array(boards)
    if array.ndim < 2:
        raise GomokuError(f"boards must have the shape (..., H, W), not {array.shape}")
    *leading, height, width = array.shape
    if _sides(width if size is None else size) != (width, height):
        advice = "put any channels first, and give the size= of a board that is not square"
        raise GomokuError(f"the last two axes of {array.shape} are not the board's: {advice}")
    flat = array.reshape(*leading, height * width)
    return transform_policies(flat, symmetry, (width, height)).reshape(array.shape)


def transform_shapes(shapes: ArrayLike, symmetry: str) -> NDArray[Any]:
    """Return a new map of `shapes`, (..., 4, H, W), as it is on the turned or mirrored board.

    The cells move, and the four directions change places: after a quarter turn, a three that ran
    across runs down.

        >>> game = Game(15)
        >>> game.play("a15")
        >>> turned = transform_shapes(game.shapes("black"), "rotate_90")
        >>> bool((turned == game.transformed("rotate_90").shapes("black")).all())
        True
    """
    array, images = _whole_array(shapes), _direction_images(symmetry)
    if array.ndim < 3 or array.shape[-3] != len(images):
        raise GomokuError(f"shapes must have the shape (..., 4, H, W), not {array.shape}")
    height, width = array.shape[-2:]
    # Directions change places in pairs, so where each goes is also where it comes from.
    return transform_boards(array.take(images, axis=-3), symmetry, (width, height))


def transform_policies(policies: ArrayLike, symmetry: str, size: _Size = 15) -> NDArray[Any]:
    """Return a new array with `symmetry` applied to the last axis, which has a value for each cell.

    One more value at the end, for a pass, stays where it is.
    """
    import numpy as np

    array = _whole_array(policies)
    images = _images(symmetry, size)
    area = len(images)
    if array.ndim == 0 or array.shape[-1] not in (area, area + 1):
        raise GomokuError(f"policies must have the shape (..., {area}), not {array.shape}")
    sources = np.argsort([*images, area][: array.shape[-1]])
    return array.take(sources, axis=-1)


def _whole_array(values: ArrayLike) -> NDArray[Any]:
    import numpy as np  # Importing it takes longer than judging a tournament.

    if np.ma.is_masked(values):
        raise GomokuError("a mask hides some of the values: say what they are with .filled()")
    return np.asarray(values)
