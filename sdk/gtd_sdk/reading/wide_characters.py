"""Look-alikes in Chinese and Japanese, which their neighbours settle where the pixels do not."""

import re

import numpy as np

from gtd_sdk.reading.strips import Letters

FIRST_WIDE = 0x3000
SURE = 0.97
_WIDE, _KATAKANA = "[\u3041-\u9fff]", "[\u30a1-\u30fa\u30fc]"
_SEEN, _MEANT = ".一り力口工夕卜二八", "。ーリカロエタトニハ"
_OUT_OF_PLACE = re.compile(
    rf"(?<={_WIDE})\.(?![!-~])"  # in small type, the ring of a stop is a dot
    f"|(?<={_KATAKANA})[{_SEEN[1:]}](?={_KATAKANA})"
    f"|(?<![\u4e00-\u9fff])[力口工夕卜](?=ー|{_KATAKANA}{{2}})"
)
_MARKS = "[，、。：；！？（）「」『』【】《》]"  # these bring their own blank
_SPACE_BESIDE_MARK = re.compile(f"(?<={_MARKS}) | (?={_MARKS})")


def settle_wide_characters(letters: Letters) -> Letters:
    if letters.codes.max(initial=0) < FIRST_WIDE:
        return letters
    codes = letters.codes.copy()
    for index in _doubtful(_OUT_OF_PLACE, letters):
        codes[index] = ord(_MEANT[_SEEN.index(chr(codes[index]))])
    letters, kept = letters._replace(codes=codes), np.ones(len(codes), bool)
    kept[_doubtful(_SPACE_BESIDE_MARK, letters)] = False
    return letters.take(kept)


def _doubtful(pattern: re.Pattern[str], letters: Letters) -> np.ndarray:
    text, places = letters.as_text()
    matched = np.searchsorted(places, [match.start() for match in pattern.finditer(text)])
    return matched[letters.chances[matched] < SURE]
