"""A strip with its label, cut by the SDK's own routine from an outline as loose as a detector's."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from gtd_sdk import _native
from gtd_sdk.reading.outputs import Kind

_HALF_TURNED = {Kind.UPRIGHT: Kind.TURNED, Kind.STACKED: Kind.STACKED_TURNED}


@dataclass(frozen=True)
class Strip:
    pixels: np.ndarray  # (32, width)
    text: str | None  # None where only the kind is learnt
    kind: Kind = Kind.UPRIGHT
    centres: np.ndarray | None = None  # the column of each character, if it is known
    foreign: tuple[tuple[float, float, Kind], ...] = ()  # columns, from and to
    any_case: bool = False  # the label does not tell capitals from small letters

    def turned(self) -> "Strip":
        return replace(
            self, pixels=self.pixels[::-1, ::-1], text=None, kind=_HALF_TURNED[self.kind]
        )


def cut_strip(image: np.ndarray, ribbon: np.ndarray) -> np.ndarray:
    return _native.cut_strip(image, ribbon)[..., 0]


def loosened(rng: Random, ribbon: np.ndarray, amount: float) -> np.ndarray:
    """Moves the sides, and less so each corner. An `amount` of 1 is as on street photos."""
    rungs = len(ribbon) // 2
    top, bottom = ribbon[:rungs], ribbon[: rungs - 1 : -1]
    down = bottom - top
    ahead = down[:, ::-1] * (1, -1)
    outwards = [rng.gauss(0.02, 0.06) + rng.expovariate(9) * (rng.random() < 0.25) for _ in "tb"]
    moves = np.array([[out + rng.gauss(0, 0.035) for _ in range(rungs)] for out in outwards])
    moves = amount * np.maximum(moves, -0.12)[..., None]
    slant = amount * rng.gauss(0, 0.14) * (rng.random() < amount - 0.3) * ahead
    top, bottom = top - moves[0] * down + slant, bottom + moves[1] * down - slant
    for end, sign in ((0, -1), (-1, 1)):
        move = sign * (
            amount * max(rng.gauss(0.03, 0.1), -0.12) * ahead[end] + 0.5 * abs(slant[end])
        )
        top[end], bottom[end] = top[end] + move, bottom[end] + move
    return np.concatenate([top, bottom[::-1]]).astype(np.float32)
