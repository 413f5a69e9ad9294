"""OCRmyPDF's engine: `ocrmypdf --plugin gtd_sdk.ocrmypdf in.pdf out.pdf`."""

from __future__ import annotations

from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from ocrmypdf import BadArgsError, OcrEngine, OrientationConfidence, hookimpl
from ocrmypdf.builtin_plugins import tesseract_ocr

from gtd_sdk.detector import Detector
from gtd_sdk.reading.languages import readable_languages
from gtd_sdk.result import Result

if TYPE_CHECKING:
    from ocrmypdf import OcrOptions
    from pluggy import PluginManager

_CONFIDENCE_PER_WORD = 3  # OCRmyPDF turns a page from 14 up
_LEAST_SKEW = 0.1  # degrees; turning by less would only blur the page
_NO_SANDWICH = "gtd_sdk has no PDF writer of its own; leave out --pdf-renderer sandwich"

# OCRmyPDF reads Tesseract's options whatever the engine, so these outlive their plugin.
register_options, add_options = tesseract_ocr.register_options, tesseract_ocr.add_options


@hookimpl
def initialize(plugin_manager: PluginManager) -> None:
    plugin_manager.set_blocked(tesseract_ocr.__name__)  # it would demand the program


@hookimpl
def check_options(options: OcrOptions) -> None:
    if options.ocr_engine == "tesseract":
        raise BadArgsError("give either --ocr-engine tesseract or --plugin gtd_sdk.ocrmypdf")
    if options.pdf_renderer == "sandwich":
        raise BadArgsError(_NO_SANDWICH)
    known = Engine.languages(options)
    if unknown := sorted(set(options.languages) - known):
        raise BadArgsError(
            f"gtd_sdk cannot read {', '.join(unknown)}; it reads {', '.join(sorted(known))}"
        )


@hookimpl
def get_ocr_engine(options: OcrOptions | None) -> OcrEngine | None:
    return Engine() if options is None or options.ocr_engine == "auto" else None


class Engine(OcrEngine):
    @staticmethod
    def version() -> str:
        return version("gtd-sdk")

    @staticmethod
    def creator_tag(options: OcrOptions) -> str:
        return str(Engine())

    def __str__(self) -> str:
        return f"gtd_sdk {self.version()}"

    @staticmethod
    def languages(options: OcrOptions) -> set[str]:
        return readable_languages(_detector().alphabet)

    @staticmethod
    def get_orientation(input_file: Path, options: OcrOptions) -> OrientationConfidence:
        result = _detector().detect(input_file)
        clockwise = -result.rotation % 360
        agrees = np.cos(np.angle(_directions(result)) - np.radians(clockwise)) > 0.7
        lead = np.where(agrees, 1, -1) @ [len(line.words) for line in result.lines]
        return OrientationConfidence(clockwise, float(max(_CONFIDENCE_PER_WORD * lead, 0)))

    @staticmethod
    def get_deskew(input_file: Path, options: OcrOptions) -> float:
        """The median slant of the lines, in which long ones count most."""
        directions = _directions(_detector().detect(input_file))
        if not len(directions):
            return 0.0
        slants = (np.degrees(np.angle(directions)) + 45) % 90 - 45
        order = np.argsort(slants)
        weights = np.cumsum(np.abs(directions[order]) ** 2)
        median = float(slants[order[np.searchsorted(weights, weights[-1] / 2)]])
        return median if abs(median) >= _LEAST_SKEW else 0.0

    @staticmethod
    def generate_hocr(
        input_file: Path, output_hocr: Path, output_text: Path, options: OcrOptions
    ) -> None:
        result = _detector().read(input_file)
        output_hocr.write_text(result.to_hocr(), "utf-8")
        output_text.write_text(f"{result.text}\n", "utf-8")

    @staticmethod
    def generate_pdf(
        input_file: Path, output_pdf: Path, output_text: Path, options: OcrOptions
    ) -> None:
        raise BadArgsError(_NO_SANDWICH)


@cache
def _detector() -> Detector:
    return Detector(threads=1)  # OCRmyPDF gives each core a page


def _directions(result: Result) -> np.ndarray:
    """Each line's top edge, as x + iy."""
    edges = np.reshape([line.quad[1] - line.quad[0] for line in result.lines], (-1, 2))
    return edges @ (1, 1j)
