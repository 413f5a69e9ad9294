"""Makes a bundle from a trained text detector, and checks it against that detector."""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from gtd_converters.conversion import convert
from gtd_converters.presets import PRESETS
from gtd_converters.settings import Description
from gtd_sdk.errors import GtdError


def size(text: str) -> tuple[int, int]:
    width, height = map(int, text.lower().split("x"))
    return width, height


def thread_count(text: str) -> int:
    if not 1 <= int(text) <= 256:
        raise argparse.ArgumentTypeError(f"must be from 1 to 256, not {text}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="gtd-convert", description=__doc__)
    add = parser.add_argument
    add("model", help="an .onnx, .xml or .pb file, its folder, or a Hugging Face repository's name")
    add("--out", type=Path, metavar="BUNDLE", required=True, help="replaces an earlier bundle")
    add("--preset", choices=PRESETS, help="not needed where the model has an inference.yml")
    add("--guidance", type=Path, metavar="BUNDLE", help="take this bundle's guidance network")
    add("--images", type=Path, metavar="DIR", help="measure speed and agreement on these")
    add("--threads", type=thread_count, metavar="N", help="for those measurements")
    add("--int8", action="store_true", help="quantise what OpenVINO runs, if that is faster")

    add = parser.add_argument_group("the model's input").add_argument
    add("--mean", type=float, nargs=3, metavar="M", help="the input is (pixel / 255 - mean) / std")
    add("--std", type=float, nargs=3, metavar="S")
    add("--channels", choices=("bgr", "rgb"), help="the order of the input, the mean and the std")
    add("--short-side", type=int, metavar="PIXELS", help="enlarge images that are shorter")
    add("--long-side", type=int, metavar="PIXELS", help="shrink images that are longer")
    add("--size", type=size, metavar="WxH", help="stretch every image to this size instead")

    add = parser.add_argument_group("the model's output").add_argument
    add("--output", type=int, metavar="N", help="which output holds the maps, from 0")
    add("--channel", type=int, metavar="N", help="which of its channels is the text map, from 0")
    add("--logits", action="store_true", default=None, help="the maps still need a sigmoid")
    add("--decoder", choices=("db", "kernels", "east", "ctpn"))
    add("--cut", type=float, metavar="P", help="samples above this are text")
    add("--threshold", type=float, metavar="P", help="the least score of a word or line")
    add("--unclip", type=float, metavar="RATIO", help="db: how far a region's box grows")
    add("--dilate", action=argparse.BooleanOptionalAction, help="db: first grow by one sample")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """The status is 0 if the bundle was written, and 2 if not."""
    options = vars(_parser().parse_args(arguments))
    described = {field.name: options.pop(field.name) for field in fields(Description)}
    try:
        print(convert(**options, description=Description(**described)))
    except (GtdError, OSError) as error:
        print(f"gtd-convert: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
