"""The characters that the reader learns, in groups that look alike."""

import string
import unicodedata
from contextlib import suppress
from functools import cache

from gtd_sdk.reading.look_alikes import TO_SHAPES, with_look_alikes
from gtd_training.synthesis.grounds import span

STACKED_MARK = "\x01"
_ACCENTED = span((0xC0, 0x17E), (0x1A0, 0x1A1), (0x1AF, 0x1B0), (0x218, 0x21B), (0x1EA0, 0x1EF9))
CYRILLIC = span((0x401, 0x40C), (0x40E, 0x44F), (0x451, 0x45C), (0x45E, 0x45F), (0x490, 0x491))
GREEK = "ΆΈΉΊΌΎΏ" + span((0x390, 0x3A1), (0x3A3, 0x3CE))
KANA = span((0x3041, 0x3093), (0x30A1, 0x30F6)) + "ー"
# Signs that are told from a plainer one in a second step, as accents are. The first names a group.
_VARIANTS = (
    "'‘’ \"“”„ -–— ,，、 .。 :： ;； !！ ?？ (（ )） [【「『 ]】」』 <‹《〈 >›》〉 ~～ ·•・ dđð DĐ "
    "hħ HĦ iı lł LŁ oø OØ æÆ œŒ þÞ ß µ € £ ¥ ¢₹₽₩₺₫₴ ° © ®™ §¶ « » ± ×÷ … ¿¡ ²³¹ºª ½¼¾ "
    "→←↑↓ ≤≥≠≈ №℃‰ †✓★ гґ ГҐ σς"
)
SIGNS = "".join(sign for sign in _VARIANTS if not (sign.isalpha() or sign.isascii()))
LATIN = "".join(
    c
    for c in _ACCENTED
    if c.isalpha() and (c in _VARIANTS or len(unicodedata.normalize("NFD", c)) > 1)
)


def _encoded(codec: str, first: int, last: int) -> str:
    """National encodings keep their everyday characters together."""
    found = ""
    for code in range(first, last + 1):
        with suppress(UnicodeDecodeError):
            found += code.to_bytes(2).decode(codec)
    return found


@cache
def ideographs(script: str) -> str:
    ranges = {
        "zh": ("gb2312", 0xB0A1, 0xF7FE),
        "zh_TW": ("big5", 0xA440, 0xC67E),
        "ja": ("euc_jp", 0xB0A1, 0xCFD3),
        "ko": ("euc_kr", 0xB0A1, 0xC8FE),
    }
    return _encoded(*ranges[script])


@cache
def default_groups() -> tuple[str, ...]:
    """The first three are CTC's blank, the space and the mark. The last takes new characters."""
    groups = {character: character for character in string.printable[:94]}
    home: dict[str, str] = {}
    for variants in _VARIANTS.split():
        home |= dict.fromkeys(variants, variants[0])
    for letter in dict.fromkeys((LATIN + CYRILLIC + GREEK).translate(TO_SHAPES) + "".join(home)):
        base = unicodedata.normalize("NFD", letter)[0]
        base = home.get(base, base).translate(TO_SHAPES)
        if not base.isascii():  # most of these capitals are their small letters, enlarged
            base = home.get(base.lower(), base.lower())
        if letter not in groups.get(base, ""):
            groups[base] = groups.get(base, "") + letter
    han = "".join(sorted({*ideographs("zh"), *ideographs("zh_TW"), *ideographs("ja"), *"々〇"}))
    return "", " ", STACKED_MARK, *groups.values(), KANA, ideographs("ko"), han


@cache
def _known() -> frozenset[str]:
    return frozenset(with_look_alikes("".join(default_groups()))) - {STACKED_MARK}


def known_part(text: str) -> str:
    return "".join(filter(_known().__contains__, unicodedata.normalize("NFC", text)))


def groups_with(characters: str) -> tuple[str, ...]:
    *others, last = groups = default_groups()
    known = set("".join(groups))
    shapes = dict.fromkeys(unicodedata.normalize("NFC", characters).translate(TO_SHAPES))
    return *others, last + "".join(shape for shape in shapes if shape not in known)
