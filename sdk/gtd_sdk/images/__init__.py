"""Whatever the caller gives, as BGR pixels."""

from gtd_sdk.images.loading import Color, ImageSource, load_image

__all__ = ["Color", "ImageSource", "load_image"]
