"""From OpenVINO IR to a network that runs on chosen blocks of an image."""

from gtd_sdk._native import ThreadPool, instruction_sets
from gtd_sdk.network.engine import Network, Normalisation
from gtd_sdk.network.lowering import UnmaskableError

__all__ = ["Network", "Normalisation", "ThreadPool", "UnmaskableError", "instruction_sets"]
