"""From a trained detector to a bundle that has been checked against it."""

import os
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from gtd_converters import graph, ppocr, sources
from gtd_converters.bundle_writer import check_destination, write_bundle
from gtd_converters.channels_last import with_channels_first
from gtd_converters.division import Division, divide
from gtd_converters.ir_export import Ir, serialise
from gtd_converters.parity import check_maps, network_input, probe_image
from gtd_converters.presets import PRESETS
from gtd_converters.quantisation import pays, quantise
from gtd_converters.report import Report
from gtd_converters.settings import Description
from gtd_converters.trial import Trial, compare, sample_images
from gtd_sdk import Detector, ModelError
from gtd_sdk.bundle import DEFAULT_BUNDLE, Bundle, read_bundle
from gtd_sdk.detection.settings import DetectorSettings, load_network
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, listed
from gtd_sdk.network import ThreadPool
from gtd_sdk.network.interface import BlockNetwork
from gtd_sdk.network.runtime import model_errors, read_model

if TYPE_CHECKING:
    import torch

PathLike = str | os.PathLike[str]

# Odd numbers of blocks show up a model that needs larger multiples, and the second size one that
# its export tied to the first.
PROBE_SIZES = ((416, 288), (160, 224))
# Shapes on the mask's rim are dropped, so faint text must be marked and grown too.
HIGHEST_GUIDANCE_THRESHOLD = 0.25


def convert(
    model: "PathLike | torch.nn.Module",
    out: PathLike,
    *,
    preset: str | None = None,
    description: Description | None = None,
    guidance: PathLike | None = None,
    images: PathLike | None = None,
    int8: bool = False,
    threads: int | None = None,
) -> Report:
    """Writes the bundle `out`, or raises a GtdError and leaves `out` as it was.

    Args:
        model: an ONNX, IR or .pb file, its folder, a Hugging Face name or a torch module.
        preset: "ppocr", "east" or "ctpn". A model with an inference.yml needs none.
        description: the settings of a custom detector, or those that differ from the preset's.
        guidance: the bundle whose guidance network to use; by default, the package's.
        images: a folder on which to measure the speed-up and the agreement.
        int8: try to quantise what OpenVINO runs. This needs `images`.
        threads: for those measurements.
    """
    if preset is not None and preset not in PRESETS:
        raise ModelError(f"there is no preset {preset!r}, only {', '.join(PRESETS)}")
    if int8 and images is None:
        raise ModelError("--int8 needs --images, on which it is calibrated, timed and checked")
    out = Path(out)
    check_destination(out)
    guide = read_bundle(DEFAULT_BUNDLE if guidance is None else guidance)
    paths, skipped = ([], []) if images is None else sample_images(Path(images))

    source, described, origin, warnings = _open(model, preset, description or Description())
    ir, settings, division, difference, finds_text = _prove(source, described)
    draft = _Draft(guide, ir, settings, source.provenance)
    if not finds_text:
        warnings.append(
            "the model finds no line in a picture of plain text; check that it is a text detector, "
            "and its mean, std and channels"
        )

    int8_trial = None
    if int8 and division.tail is None:
        warnings.append("--int8 has nothing to quantise, as the engine runs the whole network")
    elif int8:
        quantised = replace(draft, ir=quantise(ir, settings, division.masked_layers, paths))
        int8_trial = compare(quantised.load(True, threads), draft.load(True, threads), paths)
        draft = quantised if pays(int8_trial) else draft
    trial: Trial | None = None
    if paths:
        trial = compare(draft.load(True, threads), draft.load(False, threads), paths)
    draft.write(out)
    notes = (*warnings, *skipped)
    return Report(out, settings, origin, difference, division, trial, int8_trial, notes)


def _open(
    model: "PathLike | torch.nn.Module", preset: str | None, given: Description
) -> tuple[sources.Source, Description, str, list[str]]:
    """The source, its whole description, where that came from, and warnings."""
    origin, defaults = PRESETS[preset] if preset else ("the options", Description())
    warnings: list[str] = []
    if isinstance(model, str | os.PathLike):
        path = sources.locate(model)
        if config := sources.config_of(path):
            origin, (defaults, warnings) = config.name, ppocr.read_config(config)
        given.over(defaults).settings()  # a mistake in them need not wait for the model
        source = with_channels_first(sources.open_file(path))
    else:
        given.over(defaults).settings()
        source = sources.open_module(model, given.size)

    if size := graph.input_size(source.model):
        if given.size not in (None, size) or given.short_side or given.long_side:
            raise ModelError(
                f"the model takes only {size[0]}x{size[1]}; for other sizes, export it with a "
                "dynamic height and width"
            )
        defaults = Description(size=size).over(defaults)
    if defaults.decoder and given != Description():
        origin += " and the options"
    return source, given.over(defaults), origin, warnings


def _prove(
    source: sources.Source, description: Description
) -> tuple[Ir, DetectorSettings, Division, float, bool]:
    """The network, once it gives the source's maps both guided and unguided."""
    settings = description.settings()
    probes: list[tuple[np.ndarray, np.ndarray]] = []
    for width, height in [description.size] if description.size else PROBE_SIZES:
        image = probe_image(width, height)
        with model_errors(
            f"the model cannot run on an image of {width}x{height}, so it is not a text detector, "
            "or needs a fixed --size"
        ):
            outputs = source.run(network_input(image, settings.normalisation))
        probes.append((image, graph.pick_maps(outputs, description)))
        side = graph.block_side(probes[-1][1], image, settings.decoder)

    with model_errors():
        trimmed = graph.trim(source.model, description, outputs)
        ir = serialise(trimmed, half_precision=False)
    division = divide(ir, settings, side, *probes[0])
    settings = msgspec.structs.replace(settings, tail=division.tail)
    if division.tail is None:
        ir = _for_any_size(ir)
    networks = [load_network(ir, settings, guided, threads=1) for guided in (True, False)]
    difference = max(check_maps(network, *probe) for network in networks for probe in probes)
    return ir, settings, division, difference, _finds_text(networks[0], settings, probes[0][0])


def _finds_text(network: BlockNetwork, settings: DetectorSettings, image: np.ndarray) -> bool:
    blocks, decoder = listed(np.ones(grid_shape(image), bool)), settings.decoder
    maps = network.run(image, blocks, ThreadPool(1), as_bytes=decoder.reads_bytes)[0]
    return any(map(len, decoder.decode(maps, blocks, BLOCK)))


def _for_any_size(ir: Ir) -> Ir:
    """What the engine can run is tied to no size, and an unguided stream runs it on patches."""
    with model_errors():
        model = read_model(*ir)
        model.reshape([1, 3, -1, -1])
        return serialise(model, half_precision=False)


@dataclass(frozen=True)
class _Draft:
    """A bundle that is not yet written."""

    guide: Bundle
    ir: Ir
    settings: DetectorSettings
    provenance: dict[str, Any]

    def write(self, out: Path) -> None:
        manifest = self.guide.manifest
        growth = max(manifest.guidance.growth, 1)  # the detector has never seen a mask's edge
        threshold = min(manifest.guidance.threshold, HIGHEST_GUIDANCE_THRESHOLD)
        guidance = msgspec.structs.replace(
            manifest.guidance,
            threshold=threshold,
            growth=growth,
            drop_on_rim=True,
            faint_share=1,
            growth_share=0,
        )
        provenance = {"guidance": manifest.provenance.get("guidance"), "detector": self.provenance}
        networks = (self.guide.ir("guidance"), guidance), (self.ir, self.settings)
        write_bundle(out, *networks, provenance)

    def load(self, guided: bool, threads: int | None) -> Detector:
        with tempfile.TemporaryDirectory() as folder:
            self.write(Path(folder, "bundle"))
            return Detector(Path(folder, "bundle"), guided=guided, threads=threads)
