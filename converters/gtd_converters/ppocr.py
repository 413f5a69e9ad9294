"""The `ppocr` preset: RapidOCR's settings, or those in the inference.yml of a PaddleOCR export."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml

from gtd_converters.settings import Description, Triple
from gtd_sdk.errors import ModelError

RAPIDOCR = Description(
    mean=(0.5, 0.5, 0.5),
    std=(0.5, 0.5, 0.5),
    channels="bgr",
    short_side=736,
    long_side=2000,
    decoder="db",
    cut=0.3,
    threshold=0.5,
    unclip=1.6,
    dilate=True,
)
PADDLE_LONGEST_SIDE = 4000
LARGEST_CONFIG = 1 << 20
# PaddleX limits the long side of the models that it knows by name, and the short side of others.
_OFFICIAL = re.compile(r"PP-OCRv([345]_(server|mobile)|6_(medium|small|tiny))_det")


# The file's own names, with PaddleOCR's values for what it leaves out.
class _Decode(msgspec.Struct):
    img_mode: Literal["BGR", "RGB"] = "RGB"


class _Resize(msgspec.Struct):
    image_shape: tuple[int, int] | None = None  # height, width
    keep_ratio: bool = False
    limit_side_len: int | None = None
    limit_type: Literal["min", "max", "resize_long"] | None = None
    resize_long: int | None = None


class _Normalise(msgspec.Struct):
    mean: Triple = (0.485, 0.456, 0.406)
    std: Triple = (0.229, 0.224, 0.225)
    scale: float | str = 1 / 255


class _Steps(msgspec.Struct):
    DecodeImage: _Decode = msgspec.field(default_factory=lambda: _Decode("BGR"))
    DetResizeForTest: _Resize = msgspec.field(default_factory=_Resize)
    NormalizeImage: _Normalise = msgspec.field(default_factory=_Normalise)


class _Before(msgspec.Struct):
    transform_ops: list[dict[str, Any]]


class _After(msgspec.Struct):
    name: str
    thresh: float = 0.3
    box_thresh: float = 0.6
    unclip_ratio: float = 2.0
    use_dilation: bool = False
    score_mode: str = "fast"
    box_type: str = "quad"


class _Global(msgspec.Struct):
    model_name: str = ""


class _Config(msgspec.Struct):
    PreProcess: _Before
    PostProcess: _After
    Global: _Global = msgspec.field(default_factory=_Global)


def read_config(path: Path) -> tuple[Description, list[str]]:
    """The settings in an inference.yml, and a warning for each that is not followed."""
    try:
        if path.stat().st_size > LARGEST_CONFIG:
            raise ValueError(f"it is larger than {LARGEST_CONFIG >> 20} MB")
        config = msgspec.convert(yaml.safe_load(path.read_bytes()), _Config, strict=False)
        after = config.PostProcess
        if after.name != "DBPostProcess":
            raise ModelError(f"{path} describes a {after.name} model, not a DB text detector")
        listed = (item for step in config.PreProcess.transform_ops for item in step.items())
        steps = msgspec.convert({name: step or {} for name, step in listed}, _Steps, strict=False)
        normalise = steps.NormalizeImage
        numerator, _, denominator = str(normalise.scale).partition("/")  # such as "1./255."
        unit = float(denominator or 1) / float(numerator) / 255
    except (yaml.YAMLError, msgspec.ValidationError, ValueError, ZeroDivisionError) as error:
        raise ModelError(f"{path} is damaged or not PaddleOCR's: {error}") from error

    official = bool(_OFFICIAL.fullmatch(config.Global.model_name))
    sizing, differences = _sizing(steps.DetResizeForTest, official)
    description = replace(
        sizing,
        mean=_scaled(normalise.mean, unit),
        std=_scaled(normalise.std, unit),
        channels="bgr" if steps.DecodeImage.img_mode == "BGR" else "rgb",
        decoder="db",
        cut=after.thresh,
        threshold=after.box_thresh,
        unclip=after.unclip_ratio,
        dilate=after.use_dilation,
    )
    modes = (("score_mode", after.score_mode, "fast"), ("box_type", after.box_type, "quad"))
    differences += [
        f"{name} {asked}, and the decoder has only {only}"
        for name, asked, only in modes
        if asked != only
    ]
    return description, [f"{path.name} asks for {difference}" for difference in differences]


def _scaled(values: Triple, by: float) -> Triple:
    return values[0] * by, values[1] * by, values[2] * by


def _sizing(resize: _Resize, official: bool) -> tuple[Description, list[str]]:
    """The nearest sizing that a bundle has, and what the file asks for beyond it."""
    if resize.image_shape is not None:
        height, width = resize.image_shape
        if not resize.keep_ratio:
            return Description(size=(width, height)), []
        return Description(short_side=height, long_side=PADDLE_LONGEST_SIDE), [
            f"keep_ratio, a height of exactly {height}, and the bundle only enlarges the short "
            "side to that"
        ]
    side = resize.limit_side_len or resize.resize_long
    if resize.limit_side_len:
        rule = resize.limit_type or "min"
    else:
        rule = resize.limit_type or ("max" if official else "resize_long" if side else "min")
    if rule == "min":
        return Description(short_side=side or 736, long_side=PADDLE_LONGEST_SIDE), []
    side = side or 960
    unmet = f"resize_long, a long side of exactly {side}, and the bundle enlarges no smaller image"
    return Description(short_side=0, long_side=side), [unmet] if rule == "resize_long" else []
