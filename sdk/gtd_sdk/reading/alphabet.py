"""The characters that a reader knows, and the vectors that tell those of one group apart."""

import io

import numpy as np

from gtd_sdk import _native
from gtd_sdk.errors import ModelError
from gtd_sdk.reading.outputs import SPACE

UNREADABLE = "\ufffd"  # among the letters of a line: a whole word in another script


def _row(features: int) -> np.dtype:
    """A character's logit is scale * (vector . features) + bias."""
    fields = [("code", "<u4"), ("group", "<u2"), ("scale", "<f4"), ("bias", "<f4")]
    return np.dtype([*fields, ("vector", "i1", (features,))])


def pack_alphabet(groups: tuple[str, ...], vectors: np.ndarray) -> bytes:
    """The bytes of alphabet.npy. Each of the `vectors` ends with its bias."""
    table = np.zeros(len(vectors), _row(vectors.shape[1] - 1))
    table["code"] = list(map(ord, "".join(groups)))
    table["group"] = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    table["scale"], table["bias"] = np.abs(vectors[:, :-1]).max(1) / 127, vectors[:, -1]
    table["vector"] = np.round(vectors[:, :-1] / table["scale"][:, None])
    np.save(file := io.BytesIO(), table)
    return file.getvalue()


class Alphabet:
    """Without a file it is empty, as for a network that only tells kinds."""

    def __init__(self, file: bytes | None = None) -> None:
        try:
            table = np.zeros(0, _row(0)) if file is None else np.load(io.BytesIO(file))
            self.features = table["vector"].shape[1]
            if (
                table.dtype != _row(self.features)
                or (np.diff(table["group"].astype(int)) < 0).any()
            ):
                raise ValueError("it is not a table of characters, group after group")
            sizes = np.bincount(table["group"])
            self.classifier = _native.Classifier(
                sizes, table["vector"], table["scale"], table["bias"]
            )
            self.characters = table["code"].tobytes().decode("utf-32-le")
            if file is not None and (sizes[SPACE], self.characters[0]) != (1, " "):
                raise ValueError("it does not begin with the space")
        except (ValueError, IndexError, EOFError) as error:
            raise ModelError(f"alphabet.npy is damaged: {error}") from error
        self.groups = len(sizes)
        #: The first character of each group; for the blank, a space.
        self.heads = [self.characters[first] for first in (sizes.cumsum() - sizes).tolist()]
        #: By a character's position, and last for a word that cannot be read.
        self.codes = np.append(table["code"], np.uint32(ord(UNREADABLE)))
