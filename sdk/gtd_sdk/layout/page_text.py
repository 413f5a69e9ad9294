"""The text of a whole page."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from gtd_sdk.layout.order import ReadingOrder


def page_text(texts: Sequence[str], order: ReadingOrder) -> str:
    """`texts` are the lines', in reading order. A table's row is one line, with tabs."""
    placed = zip(texts, order.paragraphs.tolist(), order.rows.tolist(), strict=True)
    lines = [line for line in placed if line[0]]
    cells = Counter(row for _, row in {line[1:] for line in lines})
    parts = [text for text, _, _ in lines[:1]]
    for (_, paragraph_before, row_before), (text, paragraph, row) in pairwise(lines):
        if row == row_before:
            between = " " if paragraph == paragraph_before else "\t"
        else:
            in_table = cells[row_before] > 1 and cells[row] > 1
            between = "\n" if paragraph == paragraph_before or in_table else "\n\n"
        parts += between, text
    return "".join(parts)
