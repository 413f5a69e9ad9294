"""What a look at some lines found."""

from dataclasses import dataclass

from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.strips import Letters


@dataclass(frozen=True)
class Look:
    bearings: Bearings
    letters: Letters | None = None  # None if the lines were not read
