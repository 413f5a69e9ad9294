"""Times a bundle's detector on the engine, at several coverages, and on OpenVINO."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from gtd_sdk.bundle import DEFAULT_BUNDLE
from gtd_sdk.network import Network, Normalisation, ThreadPool, instruction_sets
from gtd_sdk.runtime import compile_model, import_openvino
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
    options = parser.parse_args()

    ir = [(options.bundle / f"detector.{ending}").read_bytes() for ending in ("xml", "bin")]
    normalisation = Normalisation((128, 128, 128), (1 / 64, 1 / 64, 1 / 64), "bgr")
    network = Network(ir[0], ir[1], normalisation, isa=options.isa)
    rng = np.random.default_rng(0)
    image = rng.integers(0, 256, (GRID[0] * network.block, GRID[1] * network.block, 3), np.uint8)

    def time_engine(percent: int, threads: int) -> float:
        masks = [text_like_blocks(percent, rng) for _ in range(options.repeats)]
        return median_milliseconds(partial(network.run, image, pool=ThreadPool(threads)), masks)

    times = {percent: time_engine(percent, options.threads) for percent in COVERAGES}
    one_thread = time_engine(100, 1)

    # OpenVINO goes last, because its idle threads spin. It is handed an image already normalised.
    model = import_openvino().Core().read_model(*ir)
    request = compile_model(model, options.threads).create_infer_request()
    planes = ((image.transpose(2, 0, 1)[None] - np.float32(128)) / 64).copy()
    infer = partial(request.infer, share_inputs=True, share_outputs=True)
    dense = median_milliseconds(infer, [planes] * options.repeats)

    gmac = network.macs_per_block * GRID[0] * GRID[1] / 1e9
    print(f"{gmac:.2f} GMAC per frame, {network.isa}, {options.threads} threads, medians")
    print(f"OpenVINO, f32, unmasked: {dense:.2f} ms")
    print(f"Engine, full mask, 1 thread: {one_thread:.2f} ms ({one_thread / times[100]:.2f}x)\n")
    print("| coverage | engine, ms | share of full mask | against OpenVINO |\n|---|---|---|---|")
    for percent, took in times.items():
        print(f"| {percent}% | {took:.2f} | {took / times[100]:.1%} | {dense / took:.2f}x |")


if __name__ == "__main__":
    main()
