"""Makes a bundle from checkpoints.

A network that is not given comes from the default bundle. A new detector gets no verifier
unless one is given, since the default one could overrule what it has learnt. For the same
reason, a new reader gets only the expert that was trained with it.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from torch import nn

from gtd_converters.bundle_writer import write_bundle
from gtd_converters.ir_export import Ir
from gtd_converters.torch_modules import convert_detector, convert_for_blocks, convert_guidance
from gtd_sdk import GtdError, ModelError
from gtd_sdk.bundle import DEFAULT_BUNDLE, READER_FILES, read_bundle
from gtd_sdk.detection.decoders import Decoder
from gtd_sdk.detection.decoders.ctpn import CtpnDecoder
from gtd_sdk.detection.decoders.east import EastDecoder
from gtd_sdk.detection.decoders.kernels import KernelDecoder
from gtd_sdk.detection.guidance import GuidanceSettings
from gtd_sdk.detection.pyramid import Pyramid
from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.detection.verifier import VerifierSettings
from gtd_sdk.network import Normalisation
from gtd_sdk.reading.alphabet import pack_alphabet
from gtd_sdk.reading.reader import ReaderSettings
from gtd_sdk.reading.strips import StripSettings
from gtd_training.calibration import apply_ceilings
from gtd_training.checkpoints import describe, load_ceilings, load_weights
from gtd_training.families import make_network
from gtd_training.reader.context import count_context
from gtd_training.reader.course import groups_of
from gtd_training.reader.network import CellNetwork, ReaderNetwork
from gtd_training.recipe import Recipe
from gtd_training.tasks import PIXEL_MEAN, PIXEL_SCALE, kernel_decoder

ROLES = "guidance", "detector", "verifier", "compass", "reader"
NORMALISATION = Normalisation((PIXEL_MEAN,) * 3, (PIXEL_SCALE,) * 3, "bgr")
# Chosen on the validation images; see docs/model-card.md.
GUIDANCE = GuidanceSettings(NORMALISATION, threshold=0.3, faint_share=0.3, growth_share=0.05)
VERIFIER = VerifierSettings(NORMALISATION, doubtful=(0.6, 0.9), share=0.35)
THRESHOLD_WITH_VERIFIER = 0.76
DECODERS: dict[str, Decoder] = {
    "east": EastDecoder(cut=0.55, threshold=0.78, agreement=0.45),
    "ctpn": CtpnDecoder(cut=0.5, threshold=0.89, gap=0),
}
# The papers' systems give up speed to lose nothing by their masks. CTPN seeks large, clear text.
GUIDANCE_CHANGES: dict[str, dict[str, float]] = {
    "east": {"threshold": 0.3, "faint_share": 0.19, "growth": 2, "growth_share": 0},
    "mutual": {"threshold": 0.2, "faint_share": 0.19, "growth": 2, "growth_share": 0},
    "ctpn": {"threshold": 0.42, "faint_share": 0.35, "growth_share": 0.04},
}


def export(
    out: Path,
    guidance: Path | None,
    detector: Path | None,
    verifier: Path | None = None,
    compass: Path | None = None,
    reader: Path | None = None,
    recount: bool = False,
    lean: bool = False,
) -> None:
    """A `lean` bundle holds no copy of the default compass and reader, and borrows them."""
    default = read_bundle(DEFAULT_BUNDLE)
    guide = default.ir("guidance"), default.manifest.guidance
    finder = default.ir("detector"), default.manifest.detector
    settings = default.manifest.verifier
    second = None if settings is None else (default.ir("verifier"), settings)
    provenance = dict(default.manifest.provenance)
    if lean:
        provenance = {role: provenance[role] for role in ROLES[:3] if role in provenance}
    if guidance is not None:
        recipe, provenance["guidance"] = _described(guidance, "guidance network")
        network, int8 = _network(guidance, recipe)
        guide = convert_guidance(network, NORMALISATION), replace(GUIDANCE, int8=int8)
    if detector is not None:
        recipe, provenance["detector"] = _described(detector, "detector")
        finder, second = _detector(detector, recipe), None
        provenance.pop("verifier", None)
        system = recipe.shape.heads if recipe.network == "detector" else recipe.network
        guide = guide[0], replace(guide[1], **GUIDANCE_CHANGES.get(system, {}))
    if verifier is not None:
        recipe, provenance["verifier"] = _described(verifier, "verifier")
        network, int8 = _network(verifier, recipe)
        second = convert_for_blocks(network, NORMALISATION), replace(VERIFIER, int8=int8)
        finder = finder[0], _verified(finder[1])
    pointer, expert = None, None
    speller: tuple[tuple[bytes, ...], ReaderSettings] | None = None
    if compass is not None:
        recipe, provenance["compass"] = _described(compass, "compass")
        pointer = _for_strips(*_network(compass, recipe))
    elif default.manifest.compass and not lean:
        pointer = default.ir("compass"), default.manifest.compass
    if reader is not None:
        recipe, provenance["reader"] = _described(reader, "reader")
        context = count_context() if recount else default.file("context.npy")
        network, int8 = _network(reader, recipe)
        assert isinstance(network, ReaderNetwork)
        larger = network.detach_expert()
        expert = None if larger is None else _for_strips(larger, int8, default.manifest.expert)
        alphabet = pack_alphabet(groups_of(recipe), network.characters().detach().numpy())
        # The default bundle's settings were tuned with an expert, and suit no reader without.
        tuned = default.manifest.reader if expert else None
        reading = replace(tuned or ReaderSettings(NORMALISATION), int8=int8)
        speller = (*_for_strips(network, int8)[0], alphabet, context), reading
    elif default.manifest.reader and not lean:
        speller = tuple(map(default.file, READER_FILES)), default.manifest.reader
        if default.manifest.expert:
            expert = default.ir("expert"), default.manifest.expert
    write_bundle(out, guide, finder, provenance, second, pointer, speller, expert)


def _for_strips(
    network: nn.Module, int8: bool, tuned: StripSettings | None = None
) -> tuple[Ir, StripSettings]:
    assert isinstance(network, CellNetwork)
    network.take_three_channels()
    return convert_for_blocks(network, NORMALISATION, int8), replace(
        tuned or StripSettings(NORMALISATION), int8=int8
    )


def _described(checkpoint: Path, role: str) -> tuple[Recipe, dict[str, Any]]:
    """Its recipe and its provenance, if it holds a network for that role."""
    recipe, step = describe(checkpoint)
    if recipe.role != role:
        raise ModelError(f"{checkpoint} holds a {recipe.role}, not a {role}")
    return recipe, {"steps": step, "trained_on": [source.folder for source in recipe.sources]}


def _detector(checkpoint: Path, recipe: Recipe) -> tuple[Ir, DetectorSettings]:
    network, int8 = _network(checkpoint, recipe)
    background = (recipe.phases[-1].background or 0) if recipe.guided_plus else 0
    decoder = DECODERS.get(recipe.network) or kernel_decoder(recipe)
    settings = DetectorSettings(NORMALISATION, Pyramid(), decoder, None, int8, background)
    if isinstance(decoder, KernelDecoder):  # the default model's kind takes its rules too
        default = read_bundle(DEFAULT_BUNDLE).manifest.detector
        settings = replace(settings, sizing=default.sizing, selection=default.selection)
        if decoder.text_share and not background:
            settings = replace(settings, zoom=default.zoom)
    return convert_detector(network, settings)


def _verified(settings: DetectorSettings) -> DetectorSettings:
    if not isinstance(settings.decoder, KernelDecoder):
        raise ModelError("a verifier serves only the default kind of detector, not EAST or CTPN")
    return replace(settings, decoder=replace(settings.decoder, threshold=THRESHOLD_WITH_VERIFIER))


def _network(checkpoint: Path, recipe: Recipe) -> tuple[nn.Module, bool]:
    """The network, and whether it has the ceilings to run in integers."""
    # Guided+ is for accuracy, and scales its features in floats.
    ceilings = {} if recipe.guided_plus else load_ceilings(checkpoint)
    network = make_network(recipe)
    load_weights(checkpoint, network)
    apply_ceilings(network, ceilings)
    return network, bool(ceilings)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m gtd_training.export", description=__doc__)
    for role in ROLES:
        parser.add_argument(f"--{role}", type=Path, metavar="CHECKPOINT")
    parser.add_argument("--recount", action="store_true", help="count the reader's context anew")
    parser.add_argument("--lean", action="store_true", help="copy no default compass or reader")
    parser.add_argument("--out", type=Path, metavar="BUNDLE", required=True)
    options = parser.parse_args(arguments)
    try:
        checkpoints = {role: getattr(options, role) for role in ROLES}
        export(options.out, **checkpoints, recount=options.recount, lean=options.lean)
    except (GtdError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
