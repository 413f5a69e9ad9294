"""Finds and reads text, fast, on ordinary CPUs."""

try:
    import cv2  # noqa: F401
except ImportError as error:
    if ".so." not in str(error):
        raise
    raise ImportError(
        f"OpenCV lacks a desktop library ({error}); on a server, run: "
        "pip uninstall -y opencv-python && pip install --force-reinstall opencv-python-headless"
    ) from None

from gtd_sdk.detector import Detector
from gtd_sdk.errors import GtdError, ImageError, ModelError
from gtd_sdk.result import Character, Line, Paragraph, Result, Word
from gtd_sdk.stream import Stream

__all__ = [
    "Character",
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
