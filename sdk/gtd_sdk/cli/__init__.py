"""The `gtd` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from gtd_sdk.cli import bench, detect, evaluate, read
from gtd_sdk.cli.console import tell
from gtd_sdk.errors import GtdError


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # here, as it would slow every start

        print(f"gtd {version('gtd-sdk')}")
        parser.exit()


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0 on success, 1 if an input failed, 2 for a bad request."""
    parser = argparse.ArgumentParser(prog="gtd", description="Find and read text in images.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, command in (("read", read), ("detect", detect), ("eval", evaluate), ("bench", bench)):
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    options = parser.parse_args(arguments)

    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected, Windows would use a legacy code page
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        return options.run(options)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (GtdError, OSError) as error:
        tell(error)
        return 2
    except KeyboardInterrupt:
        return 130
