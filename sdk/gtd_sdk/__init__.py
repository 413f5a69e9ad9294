"""Fast word and line detection on ordinary CPUs."""

from gtd_sdk.detector import Detector
from gtd_sdk.errors import GtdError, ImageError, ModelError
from gtd_sdk.result import Line, Paragraph, Result, Word
from gtd_sdk.stream import Stream

__all__ = [
    "Detector",
    "GtdError",
    "ImageError",
    "Line",
    "ModelError",
    "Paragraph",
    "Result",
    "Stream",
    "Word",
]
