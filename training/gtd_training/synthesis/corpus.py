"""Words, numbers and code to render. They need to look like text, not to mean anything."""

import re
import string
from functools import cache
from pathlib import Path
from random import Random

SCRIPTS = {"latin": 56, "zh": 15, "ja": 7, "ko": 5, "ru": 5, "ar": 4.5, "hi": 4, "th": 3.5}
UNSPACED = ("zh", "ja", "th")
TALL = ("ar", "hi", "th")  # marks above and below need more leading and forbid letter spacing

_CATALOGUES = ("gtk30", "gtk30-properties", "glib20")
_LOCALES = {"latin": ("de", "fr", "es", "pl", "vi"), "zh": ("zh_CN", "zh_TW")}
_PATTERNS = {
    "latin": r"(?<= )[a-zà-öø-žạ-ỹ]{1,14}(?= )",
    "zh": r"[一-鿕]{2,}",
    "ja": r"[ぁ-んァ-ヶー一-鿕]{2,}",
    "ko": r"[가-힣]+",
    "ru": r"(?<= )[а-яё]{1,14}(?= )",
    "ar": r"[ء-غف-ي]{2,}",
    "hi": r"[अ-ह][ँ-्]+",
    "th": r"[ก-ฮเ-ไ][ก-ฺเ-์]+",
}
_SYLLABLES = {
    "latin": ("bcdfghjklmnprstvwyzlnrst", "aeiouaeo", ["", "", "n", "r", "s", "t", "ll", "ng"]),
    "ru": ("бвгджзклмнпрстфхцчшщ", "аеиоуыяюаео", ["", "", "й", "н", "ст", "ль"]),
    "ar": ("بتثجحخدرزسشصطعفقكلمنه", ["", "ا", "و", "ي"], ["", "", "ل", "م"]),
    "hi": ("कखगचजटडतदधनपबभमयरलवशसह", ["", "ा", "ि", "ी", "ु", "े", "ो"], ["", "", "ं", "न"]),
    "th": ("กขคงจชดตทนบปพมยรลวสห", ["า", "ิ", "ี่", "ู", "ั้", "อ", "่า"], "นงกมยด"),
}
_SHORT_WORDS = "the of and to a in is it for on I as at by or be we if no up you all with that"
_NUMBERS = (
    "#|#|##|##|###|####|#.##|##.##|##.##|#,###|#,###.##|$#.##|$###|€##|£#.##|##%|#.#%|(###)|-#.##|"
    "##/##/####|20##-##-##|##.##.##|##:##|##:##:##|###-####|#-###-###-####|@@-####|@#|@##|##@|"
    "No.##|#x|##kg|#.#.##|##########|@@@###|1|11|7|1#|#1|1#.1#|1#:1#|1,#1#.#1|0.1#|#.1#.#"
)
_ADDRESSES = (
    "N@N.D N.N@N.D N.N@N.N.D N_#@N.D N-N@N.N.D N#@N-N.D N+N@N.D N_N@N.D www.N.D www.N-N.D/N N.D "
    "N.N.D/N/#.X https://N.D/N https://www.N.D/N/N?N=# http://N.N.D:#/N N.D/v#.#/N-N.X "
    "https://N.D/#/#/N_N N.D/?N=#&N=N /N/N.X ~/N/N_#.X C:\\N\\N.X N_N() N.N.N v#.#.# #.#.#.# @N_N"
)
_DOMAINS = "com com com org net io edu gov de fr co.uk info example"
_FILE_TYPES = "txt pdf html png jpg csv md py c log json tar.gz docx sh"
_CODE = (
    "def a(b, c=N):|return a.b(c) + N|if a is not None and b > N:|for a in range(N):|import a|"
    'a = b[N] * c|const a = await b("c");|}|});|{|else:|# a b c a|// a b c|int a(char *b) {|'
    '<div class="a">b</div>|"a": "b",|a_b.c(N, N)|SELECT a, b FROM c WHERE a = N;|a: N|'
    "while (a != b->c) {|self.a = b|print(a)|a += N;|from a.b import c|let a = [N, N];"
)


def choose_script(rng: Random) -> str:
    return rng.choices(list(SCRIPTS), list(SCRIPTS.values()))[0]


@cache
def _real_words(script: str) -> list[str]:
    """Words of the installed translations. A catalogue holds its strings as plain UTF-8."""
    paths = [
        path
        for locale in _LOCALES.get(script, (script,))
        for name in _CATALOGUES
        for path in Path("/usr/share/locale").glob(f"{locale}/LC_MESSAGES/{name}.mo")
    ]
    text = " ".join(path.read_bytes().decode(errors="replace") for path in paths)
    return re.findall(_PATTERNS[script], text)


@cache
def _english() -> list[str]:
    paths = Path("/usr/share/dict").glob("american-english")
    return [word for path in paths for word in re.findall(r"(?m)^\w{2,9}$", path.read_text())]


def _common_character(rng: Random, script: str) -> str:
    if script == "ja" and rng.random() < 0.6:
        return chr(rng.choice((0x3042, 0x3042, 0x30A2)) + rng.randrange(81))
    # The national encodings put their everyday characters in the rows from 0xB0 on.
    codec, rows = {"zh": ("gb2312", 39), "ja": ("euc_jp", 31), "ko": ("euc_kr", 25)}[script]
    return bytes([0xB0 + rng.randrange(rows), 0xA1 + rng.randrange(94)]).decode(codec)


def word(rng: Random, script: str) -> str:
    if script == "latin" and rng.random() < 0.2:
        return rng.choice(_SHORT_WORDS.split())
    source = _english() if script == "latin" and rng.random() < 0.55 else _real_words(script)
    if source and rng.random() < (0.5 if script == "zh" else 0.85):
        return rng.choice(source)
    if script in _SYLLABLES:
        return "".join(rng.choice(part) for part in _SYLLABLES[script] * rng.randint(1, 3))
    return "".join(_common_character(rng, script) for _ in range(rng.randint(1, 4)))


def filled(rng: Random, pattern: str) -> str:
    fills = {"#": string.digits, "@": string.ascii_uppercase}
    return "".join(rng.choice(fills.get(mark, mark)) for mark in pattern)


def number(rng: Random) -> str:
    return filled(rng, rng.choice(_NUMBERS.split("|")))


def lone_character(rng: Random) -> str:
    return rng.choice(string.digits * 5 + string.ascii_uppercase + "XXabcdefgx")


def identifier(rng: Random) -> str:
    return re.sub("[^a-z]", "", word(rng, "latin").lower()) or "x"


def _spelt(rng: Random, shapes: str) -> str:
    """One of the shapes, with a name for each N, a domain for each D and a file type for each X."""
    fills = {
        "N": lambda: identifier(rng),
        "D": lambda: rng.choice(_DOMAINS.split()),
        "X": lambda: rng.choice(_FILE_TYPES.split()),
        "#": lambda: str(rng.randrange(10 ** rng.randint(1, 2))),
    }
    return re.sub("[NDX#]", lambda mark: fills[mark[0]](), rng.choice(shapes.split()))


def file_name(rng: Random) -> str:
    return _spelt(rng, "N N N.X N.X N_N.X N-N.X .N N#.X N-#.#.#.X N_#.X")


def address(rng: Random) -> str:
    """Of a mailbox, a web page or a file: one word, whatever signs it holds."""
    return _spelt(rng, _ADDRESSES)


def code(rng: Random) -> str:
    def fill(match: re.Match[str]) -> str:
        return str(rng.randrange(10 ** rng.randint(1, 3))) if match[0] == "N" else identifier(rng)

    return re.sub(r"(?<![A-Za-z])[abcN](?![A-Za-z])", fill, rng.choice(_CODE.split("|")))


def token(rng: Random, script: str, length: int = 8) -> str:
    """One run between spaces; `length` is its number of characters in scripts without spaces."""
    if script in UNSPACED:
        text = word(rng, script)
        while len(text) < length:
            if script != "th" and len(text) < length - 1 and rng.random() < 0.25:
                text += rng.choice(["，" if script == "zh" else "、", "。", str(rng.randrange(99))])
            text += word(rng, script)
        return text[: max(1, length)]
    chance = rng.random()
    if chance < 0.07:
        return number(rng)
    if chance < 0.095 and script == "latin":
        return address(rng)
    if chance > 0.89:
        marks = ("{},", "{},", "{}.", "{}.", "{}:", "({})", '"{}"', "{}!", "{}?", "{};")
        return rng.choice(marks).format(word(rng, script))
    if chance > 0.872:
        return rng.choice("---&&//+=::#*%$")
    if chance > 0.84 and script == "latin":
        return rng.choice(("{}", "{}", "{}.", "({})", "{})")).format(lone_character(rng))
    return word(rng, script)


def phrase(rng: Random, script: str, words: int) -> list[str]:
    if script in UNSPACED:
        return [token(rng, script, rng.randint(2, 3) * words + (script == "th") * 2)]
    return [word(rng, script), *(token(rng, script) for _ in range(words - 1))]
