"""What the decoders have in common."""

from typing import Annotated

import msgspec

from gtd_sdk.geometry.shapes import Shapes

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
WordsAndLines = tuple[Shapes, Shapes]
#: The scores below which words and lines need not be decoded; by default, the threshold.
Least = tuple[float, float] | None


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part of a bundle's manifest."""
