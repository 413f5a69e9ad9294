"""Guesses that a pane has scrolled, so that what is known of it can be moved along.

A wrong guess only costs time: the moved picture is then compared with the frame like any other.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from gtd_sdk.geometry.blocks import BLOCK, grown

FEWEST_ROWS = 8  # of blocks; in a lower pane, the ends that are computed again would meet
STRIPS, SAMPLES = 8, 12  # a pane's profile: the brightness of each row in so many strips
CLEARLY_BETTER = 0.3  # the mismatch after a scroll, as a share of that without


@dataclass(frozen=True)
class Scroll:
    rows: slice  # the pane, in blocks
    columns: slice
    by: int  # pixels downwards

    def pane(self, image: np.ndarray) -> np.ndarray:
        return _pixels(image, self.rows, self.columns)

    def ends(self, grid: tuple[int, ...]) -> np.ndarray:
        """The blocks where content comes and goes."""
        mask = np.zeros(grid, bool)
        pane, entered = mask[self.rows, self.columns], -(-abs(self.by) // BLOCK)
        pane[: entered if self.by > 0 else 1] = pane[-entered if self.by < 0 else -1 :] = True
        return mask


def find_scroll(frame: np.ndarray, before: np.ndarray, changed: np.ndarray) -> Scroll | None:
    """Of the largest part that has `changed`."""
    _, parts, sizes, _ = cv2.connectedComponentsWithStats(grown(changed, 1).view(np.uint8))
    largest = changed & (parts == 1 + sizes[1:, cv2.CC_STAT_AREA].argmax())
    left, top, width, height = cv2.boundingRect(largest.view(np.uint8))
    if height < FEWEST_ROWS:
        return None
    rows, columns = slice(top, top + height), slice(left, left + width)
    now, then = (_profile(_pixels(image, rows, columns)) for image in (frame, before))
    shifts, mismatches = _mismatches(now, then)
    best = mismatches.argmin()
    if mismatches[best] >= CLEARLY_BETTER * mismatches[shifts == 0][0] or not shifts[best]:
        return None
    return Scroll(rows, columns, int(shifts[best]))


def shift_down(array: np.ndarray, by: int) -> None:
    """In place. The rows that are left behind stay as they were."""
    array, by = (array, by) if by >= 0 else (array[::-1], -by)
    # In bands, as numpy makes a copy of whatever overlaps, and a small one stays in the cache.
    for end in range(len(array), by, -BLOCK) if by else ():
        start = max(end - BLOCK, by)
        array[start:end] = array[start - by : end - by]


def _pixels(image: np.ndarray, rows: slice, columns: slice) -> np.ndarray:
    top, left = rows.start * BLOCK, columns.start * BLOCK
    return image[top : rows.stop * BLOCK, left : columns.stop * BLOCK]


def _profile(pane: np.ndarray) -> np.ndarray:
    """(STRIPS, rows - 1). Differences between rows, so that plain ground counts for nothing."""
    columns = np.linspace(0, pane.shape[1] - 1, STRIPS * SAMPLES).astype(np.intp)
    sums = pane[:, columns, 1].T.reshape(STRIPS, SAMPLES, -1).sum(1, dtype=np.float64)
    return np.diff(sums)


def _mismatches(now: np.ndarray, then: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each shift by up to half the pane, and the squared difference over the energy compared."""
    length = now.shape[1]
    size, shifts = 1 << (length * 3 // 2).bit_length(), np.arange(-(length // 2), length // 2 + 1)
    products = np.fft.irfft((np.fft.rfft(now, size) * np.fft.rfft(then, size).conj()).sum(0))
    energy = np.ones(len(shifts))
    for profile, moved in ((now, shifts), (then, -shifts)):
        total = np.concatenate([[0], np.square(profile).sum(0).cumsum()])
        energy += total[np.minimum(length + moved, length)] - total[np.maximum(moved, 0)]
    return shifts, 1 - 2 * products[shifts] / energy
