"""The reader's character error rate in each script, and its exact words on screens.

The pages are rendered in faces that training keeps out, and are read whole, detection included.
"""

import argparse
from collections import Counter
from random import Random

from gtd_sdk import Detector
from gtd_sdk.evaluation.reading import edit_distance
from gtd_training.reader import writing
from gtd_training.reader.pages import page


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
