"""Read the text in images, documents, videos and folders of them."""

import argparse

from gtd_sdk.cli import detect

run = detect.run


def add_arguments(parser: argparse.ArgumentParser) -> None:
    detect.add_arguments(parser, ("text", *detect.FORMATS, "hocr", "tsv", "srt"))
    parser.set_defaults(reads=True)
