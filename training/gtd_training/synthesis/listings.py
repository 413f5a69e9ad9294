"""What commands print: rows of fixed-width text, in columns that one or more spaces part."""

from collections.abc import Callable
from random import Random

from . import corpus

Column = tuple[Callable[[Random], str], str]  # what fills a cell, and "<" or ">" to align it


def _one_of(patterns: str) -> Callable[[Random], str]:
    choices = patterns.split()
    return lambda rng: corpus.filled(rng, rng.choice(choices))


def _mode(rng: Random) -> str:
    return rng.choice("---dl") + "".join(rng.choice(flag * 2 + "-") for flag in "rwxr-xr-x")


def _hexadecimal(digits: int) -> Callable[[Random], str]:
    return lambda rng: f"{rng.getrandbits(4 * digits):0{digits}x}"


_DIGIT: Column = _one_of("1 1 0 # # # # ##"), ">"
_COUNT: Column = _one_of("# ## ### #### ##### ###### 0"), ">"
_SIZE: Column = _one_of("#.#K ##K ###M #.#G ##G 0"), ">"
_SHARE: Column = _one_of("#.# 0.0 ##.# #% ##%"), ">"
_NAME: Column = corpus.identifier, "<"
_FILE: Column = corpus.file_name, "<"
_MODE: Column = _mode, "<"
_MONTH: Column = _one_of("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"), "<"
_DAY: Column = _one_of("# 1# 2#"), ">"
_TIME: Column = _one_of("0#:## 1#:## 1#:## 20##"), ">"
_STATE: Column = _one_of("S S R I D Z T Ss y n A M U"), "<"
_HOST: Column = _one_of("10.#.#.## 192.168.#.##:#### 0.0.0.0:## 127.0.0.1:####"), "<"
_ADDRESS: Column = corpus.address, "<"
_ANY = (_DIGIT, _DIGIT, _COUNT, _SIZE, _SHARE, _NAME, _NAME, _FILE, _STATE, _HOST, _ADDRESS)


def _columns(rng: Random) -> list[Column]:
    owner: Column = _one_of(f"root {corpus.identifier(rng)[:8]}"), "<"
    commands = (
        [_MODE, _DIGIT, owner, owner, rng.choice((_COUNT, _SIZE)), _MONTH, _DAY, _TIME, _FILE],
        [_COUNT, owner, _DIGIT, _DIGIT, _SIZE, _STATE, _SHARE, _SHARE, _TIME, _NAME],
        [(_hexadecimal(8), "<"), *[(_hexadecimal(rng.choice((2, 4))), "<")] * 8],
        [_DIGIT] * rng.randint(4, 14),
        rng.choices(_ANY, k=rng.randint(3, 9)),
    )
    return rng.choices(commands, (4, 2, 0.7, 1, 4))[0]


def listing(rng: Random, rows: int) -> list[str]:
    lines, gaps = [""] * rows, rng.choice(((1,), (1, 1, 2), (1, 2, 4), (2,), (2, 4), (4, 5)))
    for fill, align in _columns(rng):
        cells = [fill(rng) for _ in lines]
        width, gap = max(map(len, cells)), " " * rng.choice(gaps)
        lines = [f"{a}{cell:{align}{width}}{gap}" for a, cell in zip(lines, cells, strict=True)]
    return [line.rstrip() for line in lines]
