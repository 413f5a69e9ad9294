"""Decoders turn a detector's maps into polygons. Each detector family has one."""

from gtd_sdk.detection.decoders.ctpn import CtpnDecoder
from gtd_sdk.detection.decoders.db import DbDecoder
from gtd_sdk.detection.decoders.east import EastDecoder
from gtd_sdk.detection.decoders.kernels import KernelDecoder

Decoder = KernelDecoder | DbDecoder | EastDecoder | CtpnDecoder
