"""Makes a bundle from checkpoints. A network that is not given comes from the default bundle."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gtd_converters.bundle_writer import write_bundle
from gtd_converters.ir_export import Ir
from gtd_converters.torch_modules import convert_module
from gtd_sdk import GtdError, ModelError
from gtd_sdk.blocks import BLOCK
from gtd_sdk.bundle import DEFAULT_BUNDLE, DetectorSettings, GuidanceSettings, read_bundle
from gtd_sdk.decoders.kernels import KernelDecoder
from gtd_sdk.guidance import PATCH_PIXELS
from gtd_sdk.network import Normalisation
from gtd_sdk.pyramid import Pyramid
from gtd_training.checkpoints import describe, load_weights
from gtd_training.tasks import PIXEL_MEAN, PIXEL_SCALE, make_task

NORMALISATION = Normalisation((PIXEL_MEAN,) * 3, (PIXEL_SCALE,) * 3, "bgr")
# Chosen on the validation images; see docs/model-card.md.
GUIDANCE = GuidanceSettings(NORMALISATION, threshold=0.35)
DETECTOR = DetectorSettings(NORMALISATION, Pyramid(), KernelDecoder())


def export(out: Path, guidance: Path | None, detector: Path | None) -> None:
    guidance_ir, guidance_origin = _network("guidance", guidance, PATCH_PIXELS)
    detector_ir, detector_origin = _network("detector", detector, BLOCK)
    provenance = {"guidance": guidance_origin, "detector": detector_origin}
    write_bundle(out, (guidance_ir, GUIDANCE), (detector_ir, DETECTOR), provenance)


def _network(name: str, checkpoint: Path | None, block: int) -> tuple[Ir, Any]:
    if checkpoint is None:
        default = read_bundle(DEFAULT_BUNDLE)
        return default.ir(name), default.manifest.provenance[name]
    recipe, step = describe(checkpoint)
    if recipe.network != name:
        raise ModelError(f"{checkpoint} holds a {recipe.network} network, not a {name} network")
    network = make_task(recipe).network
    load_weights(checkpoint, network)
    origin = {"steps": step, "trained_on": [source.folder for source in recipe.sources]}
    return convert_module(network, NORMALISATION, block), origin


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
