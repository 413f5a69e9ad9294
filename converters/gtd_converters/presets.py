"""The settings of well-known detectors, and where each set comes from."""

from gtd_converters.ppocr import RAPIDOCR
from gtd_converters.settings import Description

WHOLE_PIXELS = (1 / 255, 1 / 255, 1 / 255)  # as the std, it leaves them from 0 to 255

# The graph itself subtracts ImageNet's mean.
EAST = Description(
    mean=(0, 0, 0), std=WHOLE_PIXELS, channels="rgb", short_side=0, long_side=2400, decoder="east"
)
CTPN = Description(
    mean=(102.98 / 255, 115.95 / 255, 122.77 / 255),
    std=WHOLE_PIXELS,
    channels="bgr",
    short_side=600,
    long_side=1200,
    decoder="ctpn",
)

PRESETS = {
    "ppocr": ("RapidOCR's defaults", RAPIDOCR),
    "east": ("EAST's TensorFlow export", EAST),
    "ctpn": ("CTPN's usual settings", CTPN),
}
