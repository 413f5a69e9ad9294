"""The order in which lines are read. The work is in native/layout."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native


class ReadingOrder(NamedTuple):
    lines: NDArray[np.int32]  # their indices, in reading order
    paragraphs: NDArray[np.int32]  # of each of those, counted from 0
    #: Likewise. Lines side by side share a row: within a paragraph they are pieces of one printed
    #: line, and across paragraphs the cells of a table.
    rows: NDArray[np.int32]


def reading_order(quads: NDArray[np.float32], word_counts: NDArray[np.integer]) -> ReadingOrder:
    """For the lines of a page that is upright or skewed. A quad may start at any corner."""
    return ReadingOrder(*_native.order_lines(quads, word_counts))
