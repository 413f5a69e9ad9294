"""Results with text, built by hand."""

import numpy as np

from gtd_sdk.result import Line, Paragraph, Result, Stats, Word
from rendering import corners


def written(*paragraphs, size=(400, 300)):
    """Each paragraph is a list of lines, and each line a list of (text, box)."""
    built = tuple(Paragraph(tuple(map(_line, lines))) for lines in paragraphs if lines)
    text = "\n\n".join("\n".join(line.text for line in part.lines) for part in built)
    return Result(built, size, np.zeros((0, 0), bool), Stats(), text=text)


def _line(words):
    texts, boxes = zip(*words, strict=True)
    box = (*np.min(boxes, axis=0)[:2].tolist(), *np.max(boxes, axis=0)[2:].tolist())
    parts = tuple(Word(**_fields(*word)) for word in words)
    return Line(**_fields(" ".join(texts).strip(), box), words=parts)


def _fields(text, box):
    shape = {"polygon": corners(box), "quad": corners(box), "box": box}
    return shape | {"score": 0.9, "text": text, "confidence": 0.875}
