"""The installed faces, by script and by kind."""

import subprocess
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain
from random import Random

from PIL import ImageFont

# Named rather than discovered: symbol fonts also claim to cover the alphabet.
_FAMILIES = {
    "sans": "DejaVu Sans,Liberation Sans,Liberation Sans Narrow,Nimbus Sans,Nimbus Sans Narrow,"
    "Noto Sans,Open Sans,Open Sans Condensed,Roboto,Roboto Condensed,Inter,Lato,Carlito,Cabin,"
    "Cantarell,FreeSans,URW Gothic,Oxygen-Sans,B612,Tuffy,Routed Gothic,League Spartan,"
    "Allerta,Clear Sans,Gillius ADF,Universalis ADF Std,Karla,Manrope,PT Sans,PT Sans Narrow,"
    "Roadgeek 2014 Series B,Roadgeek 2014 Series E,Tiresias Signfont,Linux Biolinum O,osifont",
    "serif": "DejaVu Serif,Liberation Serif,Nimbus Roman,Noto Serif,FreeSerif,Caladea,C059,P052,"
    "EB Garamond,URW Bookman,Old Standard TT,Roboto Slab,Accanthis ADF Std,Baskervald ADF Std,"
    "Tribun ADF Std,CMU Serif,CMU Concrete,Linux Libertine O,PT Serif,Quattrocento,Vollkorn",
    "mono": "DejaVu Sans Mono,Liberation Mono,Nimbus Mono PS,Courier Prime,FreeMono,Hack,"
    "Fira Code,JetBrains Mono,Noto Sans Mono,OCR B,OCRA,IBM 3270,Tlwg Typist,VL Gothic,DotGothic16,"
    "GNUTypewriter,CMU Typewriter Text,Linux Libertine Mono O,PT Mono",
    "interface": "DejaVu Sans,Liberation Sans,Noto Sans,Open Sans,Roboto,Inter,Carlito,Cantarell",
    "terminal": "DejaVu Sans Mono,Liberation Mono,Hack,Noto Sans Mono,JetBrains Mono,Inconsolata,"
    "Go Mono,Anonymous Pro,mononoki,Fantasque Sans Mono",
    "typewriter": "Courier Prime,Nimbus Mono PS,FreeMono,GNUTypewriter,CMU Typewriter Text,"
    "Tlwg Typist,Liberation Mono,Linux Libertine Mono O,TeX Gyre Cursor",
    "hand": "Breip,DkgHandwriting,Comic Neue,Dancing Script,Delphine,Steve,Domestic Manners,"
    "Humor Sans,Kristi,Purisa,Rufscript,Tomson Talks,Klee One,Yusei Magic,Z003,Kaushan Script,"
    "Because We Create,Because We Learn,Because We Mentor,Because We Organize,Compagnon,Havana",
    "display": "Bebas Neue,Comfortaa,Quicksand,Lobster Two,Leckerli One,Kaushan Script,Play,Jura,"
    "Cabin Sketch,Blankenburg_UNZ1A,Beteckna,Averia GWF,Lemonada,National Park,Noto Serif Display,"
    "Rampart One,Reggae One,RocknRoll One,Train One,Smiley Sans,StayPuft,Yanone Kaffeesatz,"
    "femkeklaver,El Abogado Loco,Routed Gothic Wide,DotGothic16,League Spartan,DSEG14 Classic,"
    "Apropal,Cherry Bomb,Dosis,Engadget,Essays1743,Gemunu Libre,Isabella,Le Murmure,Millimetre,"
    "OSP-DIN,BM HANNA Pro,BM Euljiro 10 years later",
    "zh": "Noto Sans CJK SC,Noto Sans CJK TC,Noto Serif CJK SC,AR PL UKai CN,Smiley Sans,"
    "WenQuanYi Micro Hei",
    "ja": "Noto Sans CJK JP,Noto Serif CJK JP,IPAGothic,IPAMincho,VL PGothic,Yusei Magic,"
    "Klee One,RocknRoll One,Reggae One,DotGothic16",
    "ko": "Noto Sans CJK KR,Noto Serif CJK KR,NanumGothic,NanumMyeongjo,NanumSquare,"
    "NanumSquareRound,NanumBarunGothic",
    "zh display": "KouzanBrushFont,KouzanBrushFontGyousyo,AoyagiKouzanFontT,cwTeXKai,LXGW WenKai,"
    "Reggae One,RocknRoll One",
    "ja display": "KouzanBrushFont,KouzanBrushFontGyousyo,AoyagiKouzanFontT,Rampart One,Train One",
    "ko display": "Nanum Brush Script,Nanum Pen Script,NanumBarunpen,BM DoHyeon,BM EULJIRO TTF,"
    "BM JUA_TTF,BM YEONSUNG",
    "ar": "Noto Sans Arabic,Noto Naskh Arabic,Noto Kufi Arabic,Amiri,DejaVu Sans,Lemonada,"
    "KacstBook,KacstTitle,KacstPoster",
    "hi": "Noto Sans Devanagari,Noto Serif Devanagari,Lohit Devanagari,Sarai,FreeSans",
    "th": "Noto Sans Thai,Noto Serif Thai,Noto Looped Thai,Garuda,Kinnari,Loma,Norasi,Purisa,"
    "Sawasdee,Umpush,Waree,Tlwg Typist",
    "icons": "FontAwesome,Material Icons",
    "dingbats": "Noto Sans Symbols2",
    "emoji": "Noto Color Emoji",
}
_LIGHT, _BOLD = 50, 180  # fontconfig weights

Kinds = dict[str, float]  # kind of Latin or Cyrillic face -> how often


@dataclass(frozen=True, order=True)
class Face:
    path: str
    index: int
    family: str
    bold: bool
    italic: bool
    ranges: str = field(default="", compare=False, repr=False)  # of its characters, in hexadecimal

    def covers(self, text: str) -> bool:
        return all(character in characters(self) for character in text)


def characters(face: Face) -> frozenset[str]:
    return _spelt_out(face.ranges)


@cache
def _spelt_out(ranges: str) -> frozenset[str]:
    ends = ([int(end, 16) for end in part.split("-")] for part in ranges.split())
    return frozenset(map(chr, chain.from_iterable(range(p[0], p[-1] + 1) for p in ends)))


@lru_cache(maxsize=64)
def load(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.path, size, face.index, layout_engine=ImageFont.Layout.RAQM)


@cache
def installed() -> dict[str, list[Face]]:
    fields = "%{file}\t%{index}\t%{family[0]}\t%{weight}\t%{slant}\t%{charset}\n"
    listing = subprocess.check_output(["fc-list", "-f", fields, ":variable=false"], text=True)
    found: dict[str, list[Face]] = {}
    for row in sorted(listing.splitlines()):
        path, index, family, weight, slant, ranges = row.split("\t")
        static = int(index) < 1 << 16  # the high bits name an instance of a variable font
        if static and path.endswith((".ttf", ".otf", ".ttc")) and float(weight) >= _LIGHT:
            face = Face(path, int(index), family, float(weight) >= _BOLD, slant != "0", ranges)
            found.setdefault(family, []).append(face)
    return found


@cache
def families(kind: str, letters: str = "") -> list[list[Face]]:
    """The installed families of a kind or script, as their faces that have the letters."""
    named = (installed().get(name, []) for name in _FAMILIES[kind].split(","))
    usable = ([face for face in faces if face.covers(letters)] for faces in named)
    return [faces for faces in usable if faces]


def choose_face(rng: Random, script: str, kinds: Kinds, bold: float) -> Face:
    """Pick a face for the script, bold with the given chance where its family has one."""
    letters = {"latin": "AaZz019", "ru": "ЖжЯя"}.get(script, "")
    wanted = kinds
    if not letters:
        wanted = {script: sum(kinds.values())}
        if "display" in kinds and f"{script} display" in _FAMILIES:
            wanted[f"{script} display"] = 1.5 * kinds["display"]
    available = {kind: share for kind, share in wanted.items() if families(kind, letters)}
    if not available and letters and families("sans", letters):
        available = {"sans": 1}
    if not available:
        raise FileNotFoundError(
            f"no font for {script} ({', '.join(wanted)}): install training/debian-packages.txt"
        )
    kind = rng.choices(list(available), list(available.values()))[0]
    return choose_weight(rng, rng.choice(families(kind, letters)), bold)


def choose_weight(rng: Random, faces: list[Face], bold: float) -> Face:
    heavy, slanted = rng.random() < bold, rng.random() < 0.1
    return min(faces, key=lambda f: (f.italic != slanted, f.bold != heavy, rng.random()))
