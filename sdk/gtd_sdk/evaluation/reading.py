"""How well text was read: in whole images, and in images of one word or line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import lies_on
from gtd_sdk.formats.text import gist

_TOKEN = re.compile(r"[a-z0-9]{2,}|[\u4e00-\u9fff]")
_WORD = re.compile(r"[\u4e00-\u9fff]|[^\s\u4e00-\u9fff]+")


@dataclass
class Share:
    part: int = 0
    whole: int = 0

    def add(self, part: int, whole: int = 1) -> None:
        self.part += part
        self.whole += whole

    def add_found(self, wanted: Counter[str], among: Counter[str]) -> None:
        self.add((wanted & among).total(), wanted.total())

    @property
    def value(self) -> float:
        return self.part / self.whole if self.whole else 0.0


class PageReport:
    """Counts words with their repeats, wherever in the image they were read."""

    def __init__(self) -> None:
        self.shares = {name: Share() for name in ("words_read", "exact_words", "precision")}

    def add(self, labels: Sequence[Region], read: Sequence[Region]) -> None:
        known = [label for label in labels if label.text and not label.ignored]
        unknown = [label.polygon for label in labels if label.ignored or not label.text]
        excused = lies_on([region.polygon for region in read], unknown)
        judged = [region for region, excuse in zip(read, excused, strict=True) if not excuse]
        self.shares["words_read"].add_found(_counted(known, _tokens), _counted(read, _tokens))
        self.shares["exact_words"].add_found(_counted(known, _words), _counted(read, _words))
        self.shares["precision"].add_found(_counted(judged, _tokens), _counted(known, _tokens))


class LineReport:
    """For a recognition set, whose images each hold one word or line."""

    def __init__(self) -> None:
        names = "exact", "letters_and_digits", "character_error_rate"
        self.shares = {name: Share() for name in names}

    def add(self, label: str, read: str) -> None:
        label, read = (" ".join(unicodedata.normalize("NFC", t).split()) for t in (label, read))
        self.shares["exact"].add(label == read)
        self.shares["letters_and_digits"].add(gist(label) == gist(read))
        self.shares["character_error_rate"].add(edit_distance(label, read), len(label))


def edit_distance(first: str, second: str) -> int:
    above = list(range(len(second) + 1))
    for index, one in enumerate(first, start=1):
        row = [index]
        for other, diagonal, up in zip(second, above, above[1:], strict=False):
            row.append(min(diagonal + (one != other), up + 1, row[-1] + 1))
        above = row
    return above[-1]


def _counted(regions: Iterable[Region], split: Callable[[str], list[str]]) -> Counter[str]:
    return Counter(split(unicodedata.normalize("NFC", " ".join(r.text for r in regions))))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def _words(text: str) -> list[str]:
    return _WORD.findall(text)
