"""Averages checkpoints of one run. The mean is often better than any of them."""

import argparse
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import torch
from torch import nn
from tqdm import tqdm

from gtd_sdk import GtdError
from gtd_training.checkpoints import describe, resume, save_checkpoint
from gtd_training.families import make_course
from gtd_training.loop import ceilings_on
from gtd_training.optimizer import Optimizer


def average(checkpoints: Sequence[Path], data: Path, out: Path, batches: int) -> None:
    """The result takes its recipe, step and optimiser state from the last checkpoint."""
    recipe, step = describe(checkpoints[-1])
    torch.manual_seed(recipe.seed)
    course = make_course(recipe, data, checkpoints[-1].parent)
    network = course.network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimizer = Optimizer(network, recipe.weight_decay)
    weights = [weight.detach() for weight in network.parameters()]
    totals = [torch.zeros_like(weight) for weight in weights]
    for checkpoint in checkpoints:
        resume(checkpoint, network, optimizer)
        totals = [total + weight for total, weight in zip(totals, weights, strict=True)]
    for weight, total in zip(weights, totals, strict=True):
        weight.copy_(total / len(checkpoints))

    # The batch statistics of the mean are not the mean of theirs.
    samples = map(torch.no_grad()(course.prepare), course.batches(recipe.phases[-1], workers=0))
    norms = [module for module in network.modules() if isinstance(module, nn.BatchNorm2d)]
    for count, batch in enumerate(tqdm(islice(samples, batches), total=batches), 1):
        for norm in norms:
            norm.momentum = 1 / count
        with torch.autocast("cpu", torch.bfloat16, enabled=recipe.bfloat16):
            course.loss(batch)
    save_checkpoint(out, network, optimizer, recipe, step, ceilings_on(course, samples))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m gtd_training.averaging", description=__doc__)
    parser.add_argument("checkpoints", type=Path, nargs="+", metavar="CHECKPOINT")
    parser.add_argument("--data", type=Path, default=Path("data"), help="holds the sources")
    parser.add_argument("--out", type=Path, required=True, help="a new file")
    parser.add_argument("--batches", type=int, default=160, help="to measure statistics on")
    options = parser.parse_args(arguments)
    if options.out.exists():
        parser.error(f"{options.out} exists: give a new file")
    if options.batches < 1:
        parser.error(f"--batches is {options.batches}: ask for at least one")
    try:
        average(options.checkpoints, options.data, options.out, options.batches)
    except (GtdError, OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
