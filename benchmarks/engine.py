"""Times a bundle's detector on the engine, at several coverages, and on OpenVINO."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.cli.console import print_table
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.network import Network, ThreadPool, instruction_sets
from gtd_sdk.network.runtime import compile_model, read_model
from plots import plot_lines
from timing import Timed

COVERAGES = (5, 10, 25, 50, 100)
GRID = (23, 40)  # a 720p frame, in blocks
WARM_UP = 3


def text_like_blocks(percent: int, rng: np.random.Generator) -> np.ndarray:
    """Wide, low rectangles, as lines of text give once the mask is grown."""
    count = round(GRID[0] * GRID[1] * percent / 100)
    chosen: dict[tuple[int, int], None] = {}
    while len(chosen) < count:
        top, left = rng.integers((-2, -6), GRID)
        height, width = rng.integers((3, 4), (5, 14))
        for row in range(max(top, 0), min(top + height, GRID[0])):
            for column in range(max(left, 0), min(left + width, GRID[1])):
                chosen[row, column] = None
    return np.array(list(chosen)[:count], np.int32)


def median_milliseconds(run: Callable[[np.ndarray], object], inputs: list[np.ndarray]) -> float:
    timed = Timed(run)
    for argument in inputs[:WARM_UP] + inputs:
        timed(argument)
    return float(np.median(timed.milliseconds[-len(inputs) :]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", nargs="?", type=Path, default=DEFAULT_BUNDLE)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=30, help="runs, each on another mask")
    parser.add_argument("--isa", choices=instruction_sets(), help="for the engine alone")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="time against coverage")
    options = parser.parse_args()

    bundle, rng = read_bundle(options.bundle), np.random.default_rng(0)
    ir, settings = bundle.ir("detector"), bundle.manifest.detector
    image = rng.integers(0, 256, (GRID[0] * BLOCK, GRID[1] * BLOCK, 3), np.uint8)
    networks = {}
    for int8 in (settings.int8, False):
        network = Network(*ir, settings.normalisation, isa=options.isa, int8=int8)
        networks["int8" if network.int8 else "f32"] = network

    def time_engine(network: Network, percent: int, threads: int) -> float:
        masks = [text_like_blocks(percent, rng) for _ in range(options.repeats)]
        return median_milliseconds(partial(network.run, image, pool=ThreadPool(threads)), masks)

    curves, one_thread = {}, {}
    for name, network in networks.items():
        curves[name] = [(part, time_engine(network, part, options.threads)) for part in COVERAGES]
        one_thread[name] = time_engine(network, 100, 1)

    # OpenVINO goes last, because its idle threads spin. It is handed an image already normalised.
    request = compile_model(read_model(*ir), options.threads).create_infer_request()
    planes = ((image.transpose(2, 0, 1)[None] - np.float32(128)) / 64).copy()
    infer = partial(request.infer, share_inputs=True, share_outputs=True)
    dense = median_milliseconds(infer, [planes] * options.repeats)

    gmac = network.macs_per_block * GRID[0] * GRID[1] / 1e9
    print(f"{gmac:.2f} GMAC per frame, {network.isa}, {options.threads} threads, median ms")
    print(f"OpenVINO, f32, unmasked: {dense:.2f}")
    rows = [["", *(f"{part}%" for part in COVERAGES), "against OpenVINO", "1 thread", "GMAC/s"]]
    for name, curve in curves.items():
        full = curve[-1][1]
        ratios = (f"{dense / full:.2f}x", f"{one_thread[name] / full:.2f}x")
        rows.append([name, *(f"{ms:.2f}" for _, ms in curve), *ratios, f"{1000 * gmac / full:.0f}"])
    print_table(rows)
    if options.plot:
        unmasked = [(COVERAGES[0], dense), (COVERAGES[-1], dense)]
        lines = {f"engine, {name}": curve for name, curve in curves.items()}
        plot_lines(options.plot, "coverage, %", "ms", lines | {"OpenVINO, f32": unmasked})


if __name__ == "__main__":
    main()
