"""Which languages an alphabet can spell, by Tesseract's codes."""

from string import ascii_lowercase

# The letters beyond a to z.
_LATIN = {
    "afr": "èéêëîïôû",
    "cat": "àçèéíïòóúü",
    "ces": "áčďéěíňóřšťúůýž",
    "cym": "âêîôûŵŷ",
    "dan": "æøå",
    "deu": "äöüß",
    "eng": "",
    "est": "äõöüšž",
    "eus": "ñ",
    "fil": "ñ",
    "fin": "äöå",
    "fra": "àâæçèéêëîïôœùûü",
    "gle": "áéíóú",
    "glg": "áéíñóúü",
    "hrv": "čćđšž",
    "hun": "áéíóöőúüű",
    "ind": "",
    "isl": "áæðéíóöúýþ",
    "ita": "àèéìòù",
    "lat": "",
    "lav": "āčēģīķļņšūž",
    "lit": "ąčęėįšųūž",
    "msa": "",
    "nld": "éëï",
    "nor": "æøå",
    "pol": "ąćęłńóśźż",
    "por": "áàâãçéêíóôõú",
    "ron": "ăâîșț",
    "slk": "áäčďéíĺľňóôŕšťúýž",
    "slv": "čšž",
    "spa": "áéíñóúü¿¡",
    "sqi": "çë",
    "swa": "",
    "swe": "åäö",
    "tur": "çğıöşü",
    "vie": "ăâđêôơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ",
}
_CYRILLIC = "абвгдежзиклмнопрстуфхцчш"
# For the large scripts, common characters that the others lack.
_LETTERS = {code: ascii_lowercase + more for code, more in _LATIN.items()} | {
    "bel": _CYRILLIC + "ёійўыьэюя",
    "bul": _CYRILLIC + "йщъьюя",
    "mkd": _CYRILLIC + "ѓѕјљњќџ",
    "rus": _CYRILLIC + "ёйщъыьэюя",
    "srp": _CYRILLIC + "ђјљњћџ",
    "ukr": _CYRILLIC + "ґєіїйщьюя",
    "ell": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ",
    "chi_sim": "这们说时为对发过还样经现",
    "chi_tra": "這們說時為對發過還樣經現",
    "jpn": "あいのをんアイトルン込働駅円",
    "kor": "이다는의에을하가고한습니",
}


def readable_languages(alphabet: str) -> set[str]:
    known = set(alphabet)
    return {code for code, letters in _LETTERS.items() if known.issuperset(letters)}
