"""Divides a network between the engine and OpenVINO."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from gtd_converters.graph import workload
from gtd_converters.ir_export import Ir
from gtd_converters.parity import differences
from gtd_sdk.detection.resizing import FixedSize
from gtd_sdk.detection.settings import DetectorSettings, load_network
from gtd_sdk.geometry.blocks import grid_shape, grown, listed
from gtd_sdk.network import ThreadPool
from gtd_sdk.network.tail import Cut, TailSettings

LEAST_MASKED_SHARE = 0.2  # below this, handing the features over costs what masking saves
# A mask has misled the tail if it moves this share of the samples on a word by this much.
MISLED_SHARE, MISLED_BY = 0.05, 0.2
PROBE_WORD = np.s_[2:4, 1:4]  # the blocks of the first word of the probe image's middle line


@dataclass(frozen=True)
class Division:
    tail: TailSettings | None = None
    masked_share: float = 1.0  # of the multiply-accumulates
    masked_layers: frozenset[str] = frozenset()  # by name, where there is a tail
    explanation: tuple[str, ...] = ()


def divide(
    ir: Ir, settings: DetectorSettings, side: int, image: np.ndarray, expected: np.ndarray
) -> Division:
    """`expected` is the source's maps of the probe `image`, with `side` samples a block."""
    cut = Cut(ir, settings.normalisation)
    if not cut.tail:
        return Division()
    refusals = (cut.lowering.refused.get(node.id) for node in cut.tail)
    causes = tuple(dict.fromkeys(str(refusal) for refusal in refusals if refusal))[:3]
    work = workload(ir, image)
    share = 1 - sum(work.products[node.name] for node in cut.tail) / max(work.products.total(), 1)
    tail = TailSettings(whole=False, side=side, bytes_per_block=2 * work.bytes_per_block)

    if share < LEAST_MASKED_SHARE:
        reason = f"only {share:.0%} of its arithmetic could be masked"
    elif _is_misled(ir, replace(settings, tail=tail), image, expected):
        reason = "its tail gives other maps when it sees only a part of the image"
    else:
        kinds = Counter(node.type for node in cut.tail if node.id in cut.lowering.refused)
        listed = ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
        masked = frozenset(node.name for node in set(cut.nodes.values()).difference(cut.tail))
        tail = replace(tail, by_rows=_works_by_rows(ir, settings, tail, image))
        return Division(tail, share, masked, (f"OpenVINO runs the tail: {listed}.", *causes))
    explanation = (f"OpenVINO runs the whole network, as {reason}.", *causes)
    return Division(replace(tail, whole=True), 0.0, frozenset(), explanation)


def _works_by_rows(
    ir: Ir, settings: DetectorSettings, tail: TailSettings, image: np.ndarray
) -> bool:
    """Whether every other row of blocks gives the same maps without the rows between them."""
    if isinstance(settings.sizing, FixedSize):
        return False
    mask = np.zeros(grid_shape(image), bool)
    mask[1::2] = True
    apart, together = (
        load_network(ir, replace(settings, tail=each), guided=True, threads=1).run(
            image, listed(mask), ThreadPool(1)
        )[0]
        for each in (tail, replace(tail, by_rows=True))
    )
    return np.allclose(apart, together, rtol=1e-4, atol=1e-6)


def _is_misled(ir: Ir, settings: DetectorSettings, image: np.ndarray, expected: np.ndarray) -> bool:
    word = np.zeros(grid_shape(image), bool)
    word[PROBE_WORD] = True
    if not word.any():
        return False
    mask, network = grown(word, 1), load_network(ir, settings, guided=True, threads=1)
    scores = settings.decoder.score_channels  # geometry means nothing where there is no text
    moved = ~(differences(network, image, mask, expected)[word[mask], :scores] <= MISLED_BY)
    return bool(moved.mean() > MISLED_SHARE)
