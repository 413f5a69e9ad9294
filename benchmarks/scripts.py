"""The reader's character error rate in each script, and its exact words on screens.

The pages are rendered in faces that training keeps out, and are read whole, detection included.
"""

import argparse
from collections import Counter
from random import Random

from PIL import Image, ImageDraw

from gtd_sdk import Detector
from gtd_sdk.evaluation.reading import edit_distance
from gtd_training.reader import faces, writing
from gtd_training.reader.characters import known_part
from gtd_training.reader.lettering import type_of
from gtd_training.synthesis import fonts

KINDS = {"sans": 3.0, "serif": 1, "mono": 1}
LINES = 6


def line(rng: Random, script: str) -> str:
    """Latin comes with numbers, codes and signs. Words are drawn by their frequency."""
    if script == "latin":
        return writing.line(rng, script, 30, 0.05)
    language = writing.LANGUAGES[script][0]
    between = "" if script in writing.UNSPACED else " "
    return known_part(between.join(writing.word(rng, language) for _ in range(5)).capitalize())


def page(rng: Random, script: str, vertical: bool) -> tuple[Image.Image, list[str]]:
    wide = script in ("zh", "ja", "ko")
    face, size = (
        faces.choose_face(rng, script, KINDS, 0.15, True),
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bundle")
    parser.add_argument("--pages", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    detector = Detector(options.bundle)
    print("| script | character error rate | exact words |\n|---|---|---|")
    for script, vertical in [*((script, False) for script in writing.LANGUAGES), ("ja", True)]:
        rng, errors, characters, exact, words = Random(options.seed), 0, 0, 0, 0
        between = "" if script in writing.UNSPACED else " "
        for _ in range(options.pages):
            image, texts = page(rng, script, vertical)
            wanted, read = " ".join(texts).split(), (detector.read(image).text or "").split()
            errors += edit_distance(between.join(wanted), between.join(read))
            characters += len(between.join(wanted))
            exact, words = exact + (Counter(wanted) & Counter(read)).total(), words + len(wanted)
        share = f"{exact / words:.1%}" if between else ""
        print(f"| {script}{', vertical' * vertical} | {errors / characters:.1%} | {share} |")


if __name__ == "__main__":
    main()
