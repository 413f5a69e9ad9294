"""gtd-train: runs a recipe, or resumes it from its checkpoint."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from time import monotonic

import msgspec
import torch

from gtd_sdk import GtdError
from gtd_training.loop import Run
from gtd_training.recipe import read_recipe


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="gtd-train", description=__doc__)
    parser.add_argument("recipe", type=Path, help="a TOML file; see docs/training.md")
    parser.add_argument("--data", type=Path, default=Path("data"), help="holds the sources")
    parser.add_argument("--out", type=Path, help="the run's folder (default: runs/RECIPE)")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--workers", type=int, default=0, help="processes that prepare crops")
    parser.add_argument("--minutes", type=float, help="fit what is left of the recipe in this time")
    parser.add_argument("--compile", action="store_true", help="faster on a GPU, slower on a CPU")
    options = parser.parse_args(arguments)
    if options.minutes is not None and not options.minutes > 0:
        parser.error(f"--minutes is {options.minutes}: give a time above zero")

    deadline = options.minutes and monotonic() + 60 * options.minutes
    torch.set_num_threads(options.threads)
    out = options.out or Path("runs", options.recipe.stem)
    try:
        run = Run(read_recipe(options.recipe), options.data, out, options.workers, deadline)
    except (GtdError, OSError, ValueError, msgspec.DecodeError) as error:
        parser.exit(1, f"gtd-train: {options.recipe}: {error}\n")
    if options.compile:
        run.course.compile()
    run.train()


if __name__ == "__main__":
    main()
