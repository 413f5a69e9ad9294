"""What rendered lines say: real language, and strings that no dictionary holds."""

import json
import re
import string
import sysconfig
import unicodedata
from collections import Counter
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

import wordfreq

from gtd_training.reader import characters
from gtd_training.synthesis import corpus

# How often each language is drawn, within its script.
_LATIN = "de fr fr es it pt nl pl cs sk sl sh hu ro tr tr vi vi vi sv da nb fi is lt lv ca ms"
LANGUAGES = {
    "latin": ["en"] * 50 + _LATIN.split(),
    "cyrillic": ["ru", "ru", "ru", "ru", "uk", "uk", "bg", "mk"],
    "greek": ["el"],
    "zh": ["zh", "zh", "zh_TW"],
    "ja": ["ja"],
    "ko": ["ko"],
}
UNSPACED = ("zh", "ja")
_LETTERS = {"latin": characters.LATIN, "cyrillic": characters.CYRILLIC, "greek": characters.GREEK}
_LOCALES = {"zh": "zh_CN", "sh": "hr"}
_MARKS = (
    "{}, {}, {}, {}. {}. {}. {}: {}: {}; {}! {}? ({}) ({} {}) \"{}\" “{}” ‘{}’ '{}' {}’s {}'s [{}] "
    "{}... {}- {}* «{}» „{}“ {}… {}® {}/{} {}-{} {}-{} {}_{} {}.{} {}&{} {}—{} l'{} d’{}"
)
_WIDE_MARKS = "，，，，，。。。。。。、、、、：：；！？（）「」『』《》【】“”～・…"
_NUMBERS = (
    "#.# ##.# ###.## #.### ##,## #.###,## -## +## ##°C ##° #/# #-## ##-## ##–## [##] #) (#) ##. "
    "¥### £## ##€ $##,###.## ₹### №## @#@#@# @@#### ####@@ #@## @-### ##@@-### ##x## v#.##.# 0x## "
    "##:##PM 1## 11# 10# 100# 0## 00# #00 #,000 (###)###-#### 19## 20## ##/##/## ##-##-## #% #²"
)


_CODE = (
    "MODE N a  a_a.a  a || a  a && !a  ~a  {}  {};  []  ();  a[N]  a => a  `${a.a}`  a<A>  a->a  "
    "--a  -a  a | a  a::a  a === N  a != ''  a++;  a--  a <= N  </a>  /* a */  // a  ./a/a.a  "
    '#a  @a  $a  a?.a  {a: N},  (a, a) {  a("a")  ...  a ^ a  a % N  __a__  a.a.a  N.N.N  ---  '
    '>>>  a()  A.A  a-a-a  "a", "a"  "-a"  ~/.a  /a/a-a/*  *.a  /a/a0  a-N  a:N:a::/N  a -l  $ a  '
    "a <- a  'a.a', ...  a(N)  a.a(a,  (a::a,  > a  a/a.a/  a=a,a  a: a"
)


@cache
def _vocabulary(language: str) -> tuple[list[str], list[float]]:
    """Words and their cumulative weights, flattened so that rare words come up too."""
    frequencies = wordfreq.get_frequency_dict(language, "large" if language == "en" else "small")
    words = [word for word in frequencies if "00" not in word]  # the list's stand-in for digits
    weights = list(accumulate(frequencies[word] ** 0.6 for word in words))
    if language == "el":
        words = [re.sub("σ$", "ς", word) for word in words]
    return words, weights


MOST_SENTENCES = 15_000  # of a language; English and code have four times as many
_texts: dict[str, list[str]] = {}


def keep_texts(store: Path) -> None:
    """Gathering them is slow, so a run keeps them, and then needs none of their packages."""
    if not store.exists():
        names = {"code", *(language for each in LANGUAGES.values() for language in each)}
        store.parent.mkdir(parents=True, exist_ok=True)
        store.write_text(json.dumps({name: _sentences(name) for name in names}))
    _texts.update(json.loads(store.read_text()))


def _sentences(name: str) -> list[str]:
    """Of a language, or of "code"."""
    if name not in _texts:
        found = _code() if name == "code" else _messages(name)
        most = MOST_SENTENCES * (4 if name in ("en", "code") else 1)
        _texts[name] = Random(0).sample(found, min(len(found), most))
    return _texts[name]


def _messages(language: str) -> list[str]:
    """Programs' messages, and for English and Chinese quotations from books too."""
    locale = "ru" if language == "en" else _LOCALES.get(language, language)
    texts: list[str] = []
    for path in sorted(Path("/usr/share/locale", locale, "LC_MESSAGES").glob("*.mo")):
        if not path.name.startswith(("pg", "iso_639", "opcodes")):
            # A catalogue holds its strings as plain UTF-8, the English ones too.
            pieces = path.read_bytes().decode(errors="replace").split("\0")
            whole = (piece for piece in pieces if " " in piece or piece.isalpha())
            texts += [re.sub(r"%\S+|_(?=\w)", "", text) for text in whole if "\ufffd" not in text]
    books = {"en": "literature people science wisdom work law food politics education art cookie"}
    for name in (books | {"zh": "chinese tang300"}).get(language, "").split():
        for path in Path("/usr/share/games/fortunes").glob(name):
            texts += 2 * re.sub(r"\x1b\[[\d;]*m", "", path.read_text(errors="ignore")).split(
                "\n%\n"
            )
    tidy = (" ".join(unicodedata.normalize("NFC", text).split()) for text in texts)
    return [
        text
        for text in tidy
        if len(text) > 2 and text.isprintable() and (language == "en") == text.isascii()
    ]


def _code() -> list[str]:
    library = Path(sysconfig.get_path("stdlib"))
    paths = [*sorted(library.glob("*.py"))[::3], *sorted(Path("/usr/include").glob("*.h"))[::5]]
    paths += sorted(Path(__file__).parents[1].glob("synthesis/*.[jc]s*")) * 20
    lines = (line for path in paths for line in path.read_text(errors="ignore").splitlines())
    return [" ".join(line.split()) for line in lines if len(set(line)) > 6]


@cache
def _ideographs(language: str) -> tuple[str, list[float]]:
    """Each of the language's characters, the rarest about a fiftieth as often as the commonest."""
    counts = Counter("".join(_sentences(language)))
    for word, share in wordfreq.get_frequency_dict(language[:2], "small").items():
        for character in word:
            counts[character] += round(3e6 * share)
    known = characters.ideographs(language) + characters.KANA * 2 * (language == "ja")
    return known, list(accumulate((counts[character] + 1) ** 0.35 for character in known))


def word(rng: Random, language: str) -> str:
    words, weights = _vocabulary(language)
    return rng.choices(words, cum_weights=weights)[0]


def _excerpt(rng: Random, text: str, length: int, spaced: bool = True) -> str:
    start = rng.randrange(max(1, len(text) - length + 1)) if rng.random() < 0.7 else 0
    if not spaced:
        return text[start : start + length]
    start = text.rfind(" ", 0, start) + 1
    return text[start : (text + " ").find(" ", min(start + length, len(text)))][: length + 14]


def scramble(rng: Random) -> str:
    capitals, digits = string.ascii_uppercase, string.digits
    pool = rng.choice(
        (
            capitals,
            capitals + 2 * digits,
            capitals + 2 * digits + "--/.",
            string.ascii_lowercase,
            string.ascii_letters + digits,
            "abcdef" + digits,
            string.printable[:94],
            string.punctuation + digits,
        )
    )
    return "".join(rng.choices(pool, k=rng.randint(1, 9)))


def number(rng: Random) -> str:
    return (
        corpus.number(rng)
        if rng.random() < 0.65
        else corpus.filled(rng, rng.choice(_NUMBERS.split()))
    )


def code(rng: Random, length: int) -> str:
    if rng.random() < 0.5:
        return _excerpt(rng, rng.choice(_sentences("code")), length)

    def fill(match: re.Match[str]) -> str:
        if match[0] == "MODE":
            return rng.choice("d--l") + "".join(rng.choice((mode, mode, "-")) for mode in 3 * "rwx")
        name = corpus.identifier(rng)[: rng.choice((1, 6, 12))]
        return {"N": str(rng.randrange(12 ** rng.randint(0, 3) + 1)), "A": name.title()}.get(
            match[0], name
        )

    return re.sub(
        r"MODE|(?<![A-Za-z])[aAN](?![A-Za-z])", fill, " ".join(rng.choices(_CODE.split("  "), k=2))
    )


def _token(rng: Random, script: str, language: str) -> str:
    chance = rng.random()
    if chance < 0.11:
        return number(rng)
    if chance < 0.135:
        return rng.choice("--&&/+=:#*%$|@<>" + characters.SIGNS * (chance < 0.122))
    if chance < 0.2 and script == "latin":
        return scramble(rng) if chance < 0.187 else corpus.address(rng)
    text = word(rng, language)
    if chance < 0.225:  # or the rarer letters would hardly be seen
        at, letter = rng.choice((0, rng.randrange(len(text)))), rng.choice(_LETTERS[script])
        text = text[:at] + (letter.lower()[0] if at else letter) + text[at + 1 :]
    if rng.random() < 0.2:
        return rng.choice(_MARKS.split()).format(text, word(rng, language))
    return text


def _borrowed(rng: Random) -> str:
    """What text in other scripts has in Latin letters."""
    english = word(rng, "en")
    cased = rng.choice((english, english.title(), english[:4].upper()))
    return rng.choice((number(rng), cased, cased, scramble(rng)[:4], corpus.file_name(rng)))


def _unspaced(rng: Random, language: str, length: int) -> str:
    text, known = "", _ideographs(language)
    by_words = rng.random() < 0.75 and language != "zh_TW"
    borrowing = rng.choice((0.03, 0.03, 0.05, 0.35))  # manuals are full of it
    while len(text) < length:
        chance = rng.random()
        if chance < 0.13 and text[-1:].strip() and text[-1] not in _WIDE_MARKS:
            text += rng.choice(_WIDE_MARKS if language != "ko" else ".,?") + " " * (
                language == "ko"
            )
        elif chance > 1 - borrowing:
            text += rng.choice(("{}", "{}", " {} ", " {} ", "({})", ":{}")).format(_borrowed(rng))
        else:
            drawn = rng.choices(known[0], cum_weights=known[1], k=rng.randint(1, 3))
            text += word(rng, language) if by_words else "".join(drawn)
            text += " " * (rng.random() < (0.6 if language == "ko" else 0.03))
    return text


def _upper(text: str, language: str) -> str:
    return (text.replace("i", "İ") if language == "tr" else text).upper()


def _spaced(rng: Random, script: str, language: str, length: int) -> str:
    chance, tokens = rng.random(), [_token(rng, script, language)]
    while sum(map(len, tokens)) + len(tokens) < length:
        tokens.append(_token(rng, script, language))
    if chance < 0.25:
        tokens = [_upper(token[:1], language) + token[1:] for token in tokens]
    elif chance < 0.6:
        tokens[0] = _upper(tokens[0][:1], language) + tokens[0][1:]
    if script != "latin" and rng.random() < 0.15:
        tokens.insert(rng.randint(0, len(tokens)), _borrowed(rng))
    return " ".join(tokens)


def line(rng: Random, script: str, length: int, capitals: float) -> str:
    """About `length` letters' worth of text; in capitals with the given chance."""
    language, chance = rng.choice(LANGUAGES[script]), rng.random()
    wide = script in (*UNSPACED, "ko")
    length = (length + 1) // 2 if wide else length
    if script == "latin" and chance > 0.92 and length > 8:
        text, capitals = code(rng, length), 0
    elif chance < 0.4 and length > 4 and (sentences := _sentences(language)):
        text = _excerpt(rng, rng.choice(sentences), length, script not in UNSPACED)
    else:
        text = _unspaced(rng, language, length) if wide else _spaced(rng, script, language, length)
    return characters.known_part(_upper(text, language) if rng.random() < capitals else text)
