"""From coarse logits to a full-size mask on a CPU, without enlarging the logits.

The centres of four neighbouring cells span a tile. Where all four agree, bilinear interpolation cannot
disagree with them, so only the other tiles are interpolated, and only for the classes at their corners.
"""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from ..camera import Size

_CORNERS = np.ones((2, 2), np.uint8)
_STEPS_PER_LOGIT = 32
_SIGMOID = np.rint(255 / (1 + np.exp(-np.arange(256) / _STEPS_PER_LOGIT))).astype(np.uint8)


class _Axis(NamedTuple):
    """Along one axis, tile t lies between cells t - 1 and t. The two outermost tiles repeat their one cell."""

    tile_of_pixel: np.ndarray
    cells: np.ndarray  # 2 × tiles
    pixels: np.ndarray  # longest tile × tiles; a shorter tile repeats its last pixel
    weights: np.ndarray  # of the second cell, at those pixels


@lru_cache(maxsize=32)
def _axis(cells: int, length: int) -> _Axis:
    position = (np.arange(length) + 0.5) * cells / length + 0.5
    tile = position.astype(np.intp)
    first = np.searchsorted(tile, np.arange(cells + 1))
    last = np.searchsorted(tile, np.arange(cells + 1), "right") - 1
    pixels = np.minimum(first + np.arange((last - first).max() + 1)[:, None], last).clip(0)
    neighbours = (np.arange(cells + 1) + np.array([[-1], [0]])).clip(0, cells - 1)
    return _Axis(tile, neighbours, pixels, (position % 1)[pixels].astype(np.float32))


def sparse_mask(logits: np.ndarray, size: Size) -> tuple[np.ndarray, np.ndarray]:
    _, rows, columns = logits.shape
    if size[0] < columns or size[1] < rows:  # fewer pixels than cells: some tiles would be empty
        return _cell_results(np.stack([cv2.resize(plane, size) for plane in logits]))
    across, down = _axis(columns, size[0]), _axis(rows, size[1])
    winners, certainty = _cell_results(logits)
    confidence = cv2.resize(certainty, size)
    padded = cv2.copyMakeBorder(winners, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    mask = cv2.transpose(cv2.transpose(padded)[across.tile_of_pixel])[down.tile_of_pixel]  # whole rows copy fastest

    tiles, candidates = _contested(padded)
    if not len(tiles):
        return mask, confidence
    tile_rows, tile_columns = np.divmod(tiles, columns + 2)
    cells = down.cells.take(tile_rows, axis=1)[:, None] * columns + across.cells.take(tile_columns, axis=1)
    x_weights, y_weights = across.weights.take(tile_columns, axis=1), down.weights.take(tile_rows, axis=1)[:, None]

    def lead_over_first(rival: np.ndarray) -> np.ndarray:
        """tile height × tile width × tiles. With tiles last, each operation runs along one long row."""
        some = np.s_[..., : len(rival)]
        offsets = [ids[some].astype(np.intp) * (rows * columns) for ids in (rival, candidates[0])]
        at_corners = logits.take(cells[some] + offsets[0]) - logits.take(cells[some] + offsets[1])
        top, bottom = at_corners[:, :1] + (at_corners[:, 1:] - at_corners[:, :1]) * x_weights[some]
        lead = (bottom - top) * y_weights[some]
        lead += top
        return lead

    lead = lead_over_first(candidates[1])
    chosen = candidates[0] + (lead > 0).view(np.uint8) * (candidates[1] - candidates[0])
    best = np.maximum(lead[..., : len(candidates[2])], 0)
    margin = np.abs(lead, out=lead)
    for rival in filter(len, candidates[2:]):
        some = np.s_[..., : len(rival)]
        gain = lead_over_first(rival) - best[some]
        chosen[some] += (gain > 0).view(np.uint8) * (rival - chosen[some])
        margin[some] = np.maximum(gain, np.minimum(margin[some], -gain))
        best[some] += np.maximum(gain, 0)

    where = (down.pixels.take(tile_rows, axis=1)[:, None] * size[0] + across.pixels.take(tile_columns, axis=1)).ravel()
    mask.ravel()[where] = chosen.ravel()
    # Smoothing the cells' confidence would hide the doubt on an edge between two sure cells.
    against_rival = cv2.LUT(cv2.convertScaleAbs(margin.reshape(-1, len(tiles)), alpha=_STEPS_PER_LOGIT), _SIGMOID)
    confidence.ravel()[where] = np.minimum(against_rival, certainty.take(cells).max(axis=(0, 1))).ravel()
    return mask, confidence


def _cell_results(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    below_best = logits - logits.max(axis=0)
    # Several times faster than argmax, which would first move the class axis last.
    ids = np.arange(len(logits), dtype=np.uint8)[:, None, None]
    winners = ((below_best == 0).view(np.uint8) * ids).max(axis=0)
    odds = cv2.exp(below_best.reshape(len(logits), -1)).sum(axis=0).reshape(winners.shape)
    return winners, cv2.convertScaleAbs(255 / odds)


def _contested(padded: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """The tiles whose corners disagree, those with most classes first, and each one's first to fourth class.

    In that order, the tiles that have a third or a fourth class are a prefix of the rest.
    A tile is numbered by its top left corner in `padded`.
    """
    low, high = (reduce(padded, _CORNERS, anchor=(0, 0)) for reduce in (cv2.erode, cv2.dilate))
    contested = low != high
    contested[-1] = contested[:, -1] = False
    tiles, width = np.flatnonzero(contested), padded.shape[1]
    corners, low, high = (
        padded.take(tiles + np.array([[0], [1], [width], [width + 1]])),
        low.take(tiles),
        high.take(tiles),
    )
    # Unsigned wrap-around sends the lowest, and then the highest, to the far end.
    third, fourth = (corners - low - 1).min(axis=0) + low + 1, high - 1 - (high - corners - 1).min(axis=0)
    has_third, has_fourth = third < high, third < fourth
    order = np.argsort(2 - has_third.view(np.uint8) - has_fourth, kind="stable")
    third_order, fourth_order = order[: np.count_nonzero(has_third)], order[: np.count_nonzero(has_fourth)]
    return tiles[order], [low[order], high[order], third[third_order], fourth[fourth_order]]
