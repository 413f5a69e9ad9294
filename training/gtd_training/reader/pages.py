"""Small screens of text, set in the faces that training keeps out."""

from random import Random

from PIL import Image, ImageDraw

from gtd_training.reader import faces, writing
from gtd_training.reader.characters import known_part
from gtd_training.reader.lettering import type_of
from gtd_training.synthesis import fonts

KINDS = {"sans": 3.0, "serif": 1, "mono": 1}
LINES = 6


def line(rng: Random, script: str) -> str:
    """Latin comes with numbers, codes and signs. Words are drawn by their frequency."""
    if script == "codes":
        return " ".join(writing.scramble(rng) for _ in range(4))
    if script == "latin":
        return writing.line(rng, script, 30, 0.05)
    language = writing.LANGUAGES[script][0]
    between = "" if script in writing.UNSPACED else " "
    return known_part(between.join(writing.word(rng, language) for _ in range(5)).capitalize())


def page(rng: Random, script: str, vertical: bool) -> tuple[Image.Image, list[str]]:
    wide = script in ("zh", "ja", "ko")
    face, size = (
        faces.choose_face(rng, "latin" if script == "codes" else script, KINDS, 0.15, True),
        rng.randint(14 if wide else 12, 24),
    )
    if vertical:  # the other face that is kept out has no sound vertical metrics
        face = fonts.installed()["VL Gothic"][0]
    texts = [type_of(face, size).setting(line(rng, script)) for _ in range(LINES)]
    if vertical:
        texts = ["".join(c for c in text if not c.isascii()) for text in texts]
    paper, ink = rng.choice((("white", "black"), ("#f2f2f2", "#333"), ("#202428", "#ddd")))
    sides = 44 * size, (2 * LINES + 2) * size
    image = Image.new("RGB", sides[::-1] if vertical else sides, paper)
    for row, text in enumerate(texts):
        place = ((2 * (LINES - row) - 1) * size, size) if vertical else (size, (2 * row + 1) * size)
        direction = "ttb" if vertical else None
        ImageDraw.Draw(image).text(place, text, ink, fonts.load(face, size), direction=direction)
    return image, texts
