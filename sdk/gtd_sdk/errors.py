"""The errors that the SDK raises for bad images and bad bundles."""


class GtdError(Exception):
    """Base of every error that gtd_sdk raises on purpose."""


class ImageError(GtdError):
    """An image cannot be read, is ambiguous or is too large."""


class ModelError(GtdError):
    """A bundle is missing, damaged, foreign or too new."""
