"""What the reader's network gives for each cell of a strip."""

from enum import IntEnum

import numpy as np

CELL = 8  # columns of a strip for each output
FRAME = 4  # columns for each choice of a group; narrow letters need two to a cell
FRAMES = CELL // FRAME

# The groups that hold no letter. MARK stands for any one character of a stacked line.
BLANK, SPACE, MARK = range(3)


class Kind(IntEnum):
    """What a stretch of a strip shows."""

    UPRIGHT = 0
    TURNED = 1  # by half a turn
    STACKED = 2  # characters one under the other, with their tops towards the strip's start
    STACKED_TURNED = 3
    FOREIGN = 4  # in a script outside the alphabet
    FOREIGN_LEFTWARDS = 5
    CLUTTER = 6


def turned_chance(kinds: np.ndarray) -> np.ndarray:
    """That each line runs against its strip, stacked or not."""
    return kinds[:, Kind.TURNED] + kinds[:, Kind.STACKED_TURNED]
