"""Symmetries of arrays. The core says where each cell goes, and NumPy moves the values."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._errors import GomokuError
from ._native import _images

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from ._native import _Size


def transform_boards(boards: ArrayLike, symmetry: str) -> NDArray[Any]:
    """Return a new array with `symmetry` applied to the last two axes, (..., H, W)."""
    array = _whole_array(boards)
    if array.ndim < 2:
        raise GomokuError(f"boards must have the shape (..., H, W), not {array.shape}")
    *leading, height, width = array.shape
    flat = array.reshape(*leading, height * width)
    return transform_policies(flat, symmetry, (width, height)).reshape(array.shape)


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
