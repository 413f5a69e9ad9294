"""The errors that the SDK raises for bad images and bad bundles."""

import importlib
from types import ModuleType


class GtdError(Exception):
    """Base of every error that gtd_sdk raises on purpose."""


class ImageError(GtdError):
    """An image cannot be read, is ambiguous or is too large."""


class ModelError(GtdError):
    """A bundle is missing, damaged, foreign or too new."""


def import_extra(module: str, kind: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImageError(
            f"reading {kind} needs an optional extra: pip install 'gtd-sdk[formats]'"
        ) from error
