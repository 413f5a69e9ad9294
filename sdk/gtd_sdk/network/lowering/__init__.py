"""Turns an OpenVINO graph into the engine's program: one rule for each operator, then fusion."""

from gtd_sdk.network.lowering.builder import UnmaskableError
from gtd_sdk.network.lowering.walk import Lowering

__all__ = ["Lowering", "UnmaskableError"]
