"""Makes a bundle from checkpoints. A network that is not given comes from the default bundle."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from torch import nn

from gtd_converters.bundle_writer import write_bundle
from gtd_converters.ir_export import Ir
from gtd_converters.torch_modules import convert_detector, convert_guidance
from gtd_sdk import GtdError, ModelError
from gtd_sdk.bundle import DEFAULT_BUNDLE, Decoder, DetectorSettings, GuidanceSettings, read_bundle
from gtd_sdk.decoders.ctpn import CtpnDecoder
from gtd_sdk.decoders.east import EastDecoder
from gtd_sdk.network import Normalisation
from gtd_sdk.pyramid import Pyramid
from gtd_training.calibration import apply_ceilings
from gtd_training.checkpoints import describe, load_ceilings, load_weights
from gtd_training.families import make_task
from gtd_training.recipe import Recipe
from gtd_training.tasks import PIXEL_MEAN, PIXEL_SCALE, kernel_decoder

NORMALISATION = Normalisation((PIXEL_MEAN,) * 3, (PIXEL_SCALE,) * 3, "bgr")
# Chosen on the validation images; see docs/model-card.md.
GUIDANCE = GuidanceSettings(NORMALISATION, threshold=0.42, faint_share=0.19)
DECODERS: dict[str, Decoder] = {
    "east": EastDecoder(cut=0.5, threshold=0.75),
    "ctpn": CtpnDecoder(cut=0.5, threshold=0.87, gap=1),
}


def export(out: Path, guidance: Path | None, detector: Path | None) -> None:
    default = read_bundle(DEFAULT_BUNDLE)
    guide = default.ir("guidance"), default.manifest.guidance
    finder = default.ir("detector"), default.manifest.detector
    provenance = dict(default.manifest.provenance)
    if guidance is not None:
        recipe, step = describe(guidance)
        guide, provenance["guidance"] = _guidance(guidance, recipe), _origin(recipe, step)
    if detector is not None:
        recipe, step = describe(detector)
        finder, provenance["detector"] = _detector(detector, recipe), _origin(recipe, step)
    write_bundle(out, guide, finder, provenance)


def _guidance(checkpoint: Path, recipe: Recipe) -> tuple[Ir, GuidanceSettings]:
    if recipe.network != "guidance":
        raise ModelError(f"{checkpoint} holds a detector, not a guidance network")
    ceilings = load_ceilings(checkpoint)
    settings = replace(GUIDANCE, int8=bool(ceilings))
    return convert_guidance(_network(checkpoint, recipe, ceilings), NORMALISATION), settings


def _detector(checkpoint: Path, recipe: Recipe) -> tuple[Ir, DetectorSettings]:
    if recipe.network == "guidance":
        raise ModelError(f"{checkpoint} holds a guidance network, not a detector")
    # Guided+ is for accuracy, and scales its features in floats.
    ceilings = {} if recipe.guided_plus else load_ceilings(checkpoint)
    background = (recipe.phases[-1].background or 0) if recipe.guided_plus else 0
    decoder = DECODERS.get(recipe.network) or kernel_decoder(recipe)
    settings = DetectorSettings(NORMALISATION, Pyramid(), decoder, None, bool(ceilings), background)
    return convert_detector(_network(checkpoint, recipe, ceilings), settings)


def _network(checkpoint: Path, recipe: Recipe, ceilings: dict[str, float]) -> nn.Module:
    network = make_task(recipe).network
    load_weights(checkpoint, network)
    apply_ceilings(network, ceilings)
    return network


def _origin(recipe: Recipe, step: int) -> dict[str, Any]:
    return {"steps": step, "trained_on": [source.folder for source in recipe.sources]}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m gtd_training.export", description=__doc__)
    parser.add_argument("--guidance", type=Path, metavar="CHECKPOINT")
    parser.add_argument("--detector", type=Path, metavar="CHECKPOINT")
    parser.add_argument("--out", type=Path, metavar="BUNDLE", required=True)
    options = parser.parse_args(arguments)
    try:
        export(options.out, options.guidance, options.detector)
    except (GtdError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
