"""A stand-in for Detector that echoes dark rectangles, so that commands are tested alone."""

from contextlib import nullcontext
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

import gtd_sdk
from gtd_sdk.images import load_image
from gtd_sdk.result import Line, Paragraph, Result, Stats, Word
from rendering import corners
from written import written


def painted(*boxes):
    image = Image.new("RGB", (160, 96), "white")
    for box in boxes:
        image.paste("black", box)
    return image


def paint(path, *boxes):
    path.parent.mkdir(parents=True, exist_ok=True)
    painted(*boxes).save(path)
    return path


def install(monkeypatch):
    """Replace gtd_sdk.Detector. The list that is returned collects the detectors that are made."""
    made = []

    def make(bundle, **keywords):
        made.append(EchoDetector(bundle, keywords))
        return made[-1]

    monkeypatch.setattr(gtd_sdk, "Detector", make, raising=False)
    return made


class EchoDetector:
    """Each rectangle is a word, and all of them are one line."""

    def __init__(self, bundle, keywords):
        self.bundle, self.keywords = bundle, keywords
        self.rois = []
        self.closed = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closed = True

    def detect(self, image, roi=None, ignore=None, line_id=None):
        self.ignore = ignore
        self.rois.append(roi)
        dark = (load_image(image)[..., 0] < 128).astype(np.uint8)
        rectangles = cv2.connectedComponentsWithStats(dark)[2][1:, :4].tolist()
        boxes = sorted((x, y, x + width, y + height) for x, y, width, height in rectangles)
        paragraphs = ()
        if boxes:
            words = tuple(Word(corners(box), corners(box), box, 0.9) for box in boxes)
            box = (*np.min(boxes, axis=0)[:2], *np.max(boxes, axis=0)[2:])
            paragraphs = (Paragraph((Line(corners(box), corners(box), box, 0.9, words, line_id),)),)
        if self.keywords["guided"]:
            stats = Stats(coverage=0.25, milliseconds={"guidance": 1.0, "network": 2.0})
        else:
            stats = Stats(coverage=1.0, milliseconds={"network": 8.0})
        return Result(paragraphs, dark.shape[::-1], np.ones((3, 5), bool), stats)

    def read(self, image, roi=None, ignore=None, whole=False):
        """A word reads as its width, such as "w32", and one under 10 px cannot be read."""
        found = self.detect(image, roi, ignore)
        widths = [round(word.box[2] - word.box[0]) for word in found.words]
        words = [(f"w{n}" * (n >= 10), w.box) for n, w in zip(widths, found.words, strict=True)]
        stats = replace(found.stats, milliseconds=found.stats.milliseconds | {"reader": 3.0})
        return replace(written([words] if words else [], size=found.size), stats=stats)

    def stream(self, read=False):
        self.reads = read
        return nullcontext(self)

    def update(self, frame, roi=None, ignore=None):
        if self.reads:
            return self.read(frame, roi, ignore)
        return self.detect(frame, roi, ignore, line_id=7)
