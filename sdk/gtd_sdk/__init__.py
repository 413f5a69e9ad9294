"""Fast word and line detection on ordinary CPUs."""

from gtd_sdk.errors import GtdError, ImageError, ModelError

__all__ = ["GtdError", "ImageError", "ModelError"]
