"""Turns trained models into bundles."""

from gtd_converters.conversion import convert
from gtd_converters.report import Report
from gtd_converters.settings import Description

__all__ = ["Description", "Report", "convert"]
