"""Black out all the text in an image or a video, or only what matches a pattern.

This is no guarantee: some text is missed, and more is misread. Check the output by eye.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk import Detector, GtdError, Result, Word
from gtd_sdk.cli.outputs import replacing
from gtd_sdk.cli.video import VIDEO_SUFFIXES, VideoReader, VideoWriter
from gtd_sdk.images import load_image

MARGIN, MARGIN_OF_MATCHES = 12, 6  # pixels
ZOOMS = 1.5, 2.2  # of further looks, which find other small text than the first
MOST_ZOOMED = 36_000_000  # pixels


def eager_detector() -> Detector:
    """Much that is not text is covered too, which here costs less than a miss."""
    return Detector(threshold=0.05, guidance_threshold=0.01)


def matching(result: Result, pattern: re.Pattern[str]) -> Iterator[Word]:
    """A match may span the words of a line, as a card number does."""
    for line in result.lines:
        text, end = line.text or "", 0
        spans = [match.span() for match in pattern.finditer(text) if match[0]]
        for word in line.words:
            start = text.find(word.text or "", end)
            end = start + len(word.text or "")
            if any(start < last and first < end for first, last in spans):
                yield word


def to_cover(detector: Detector, image: np.ndarray, pattern: re.Pattern[str] | None) -> np.ndarray:
    def look(pixels: np.ndarray, zoom: float) -> np.ndarray:
        if pattern is None:
            return detector.detect(pixels).text_mask(MARGIN * zoom)
        result = detector.read(pixels)
        return result.text_mask(MARGIN_OF_MATCHES * zoom, words=matching(result, pattern))

    mask = look(image, 1)
    for zoom in (zoom for zoom in ZOOMS if mask.size * zoom**2 <= MOST_ZOOMED):
        larger = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
        mask |= cv2.resize(look(larger, zoom).view(np.uint8), mask.shape[::-1]) > 0
    return mask


def redact(source: Path, target: Path, pattern: re.Pattern[str] | None) -> float:
    """The share of the area that was covered. Only pixels are copied: no EXIF, and no sound."""
    detector, shares = eager_detector(), []

    def covered(image: np.ndarray) -> np.ndarray:
        mask = to_cover(detector, image, pattern)
        shares.append(mask.mean())
        return image * ~mask[..., None]

    with replacing(target) as file:
        if source.suffix.lower() in VIDEO_SUFFIXES:
            with (
                closing(VideoReader(source)) as video,
                closing(VideoWriter(file, video.frame_rate)) as writer,
            ):
                for seconds, frame in video:
                    writer.write(seconds, covered(frame))
        else:
            fits, data = cv2.imencode(target.suffix, covered(load_image(source)))
            if not fits:
                raise GtdError(f"{source} is too large for a {target.suffix} file")
            file.write(data.data)
    return float(np.mean(shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("target", type=Path, help="a new .png, .jpg or .webp; for a video, .mp4")
    parser.add_argument("--pattern", help="a regular expression; case is ignored")
    options = parser.parse_args()
    is_video = options.source.suffix.lower() in VIDEO_SUFFIXES
    suffixes = [".mp4"] if is_video else [".png", ".jpg", ".jpeg", ".webp"]
    if options.target.exists() or options.target.suffix.lower() not in suffixes:
        parser.error(f"the target must be a new file that ends in {' or '.join(suffixes)}")
    try:
        pattern = None if options.pattern is None else re.compile(options.pattern, re.IGNORECASE)
        share = redact(options.source, options.target, pattern)
    except (GtdError, OSError, re.error) as error:
        sys.exit(str(error))
    print(f"Covered {share:.1%} of the area. This is no guarantee: check {options.target} by eye.")


if __name__ == "__main__":
    main()
