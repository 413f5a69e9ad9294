"""The detector's part of a manifest, and the kind of network that it calls for."""

import msgspec

from gtd_sdk.detection.decoders import Decoder, KernelDecoder
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.detection.pyramid import Pyramid
from gtd_sdk.detection.resizing import FixedSize, Resize
from gtd_sdk.detection.selection import SelectionSettings
from gtd_sdk.detection.zoom import ZoomSettings
from gtd_sdk.errors import ModelError
from gtd_sdk.network import Network, Normalisation
from gtd_sdk.network.dense import DenseNetwork
from gtd_sdk.network.interface import BlockNetwork
from gtd_sdk.network.tail import TailedNetwork, TailSettings

Sizing = Pyramid | Resize | FixedSize


class DetectorSettings(Settings, frozen=True):
    normalisation: Normalisation
    sizing: Sizing
    decoder: Decoder
    tail: TailSettings | None = None  # None if the engine runs the whole network
    int8: bool = False
    background: Share = 0  # Guided+ runs every block, and scales the unmarked ones by this
    selection: SelectionSettings = SelectionSettings()
    zoom: ZoomSettings | None = None

    def __post_init__(self) -> None:
        if self.background and self.tail is not None and self.tail.whole:
            raise ValueError("Guided+ needs a detector whose convolutions the engine runs")
        if self.zoom and (
            self.tail or self.background or not isinstance(self.decoder, KernelDecoder)
        ):
            raise ValueError("`zoom` needs the `kernels` decoder, and no `tail` or `background`")


def load_network(
    ir: tuple[bytes, bytes], settings: DetectorSettings, guided: bool, threads: int
) -> BlockNetwork:
    normalisation, channels = settings.normalisation, settings.decoder.channels
    background = settings.background * guided
    if settings.tail is not None:
        tail = settings.tail if guided else msgspec.structs.replace(settings.tail, whole=True)
        return TailedNetwork(ir, normalisation, tail, channels, threads, settings.int8, background)
    network = Network(*ir, normalisation, int8=settings.int8 and guided, background=background)
    given = [count for count, _ in network.outputs]
    if given != [channels]:
        raise ModelError(
            f"the decoder reads one output of {channels} maps, but detector.xml gives {given}"
        )
    return network if guided else DenseNetwork(ir, normalisation, network, threads)
