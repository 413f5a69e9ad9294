"""A detector's settings: those of its source, overridden by the caller's description."""

from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.errors import ModelError

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Description:
    """What a model file does not say about itself. None leaves a setting to the preset."""

    mean: Triple | None = None  # the input is (pixel / 255 - mean) / std
    std: Triple | None = None
    channels: Literal["bgr", "rgb"] | None = None
    short_side: int | None = None
    long_side: int | None = None
    size: tuple[int, int] | None = None  # width and height, in place of the two sides
    output: int | None = None  # which of the model's outputs holds the maps
    channel: int | None = None  # which of that output's channels is the text map
    logits: bool | None = None  # the maps still need a sigmoid
    decoder: Literal["db", "kernels", "east", "ctpn"] | None = None
    cut: float | None = None
    threshold: float | None = None
    unclip: float | None = None
    dilate: bool | None = None

    def over(self, defaults: "Description") -> "Description":
        given = self._given(*vars(self))
        if given.keys() & {"short_side", "long_side"}:
            given["size"] = self.size
        elif self.size is not None:
            given |= {"short_side": None, "long_side": None}
        return Description(**vars(defaults) | given)

    def settings(self) -> DetectorSettings:
        if None in (self.channels, self.decoder) or self.mean is None or self.std is None:
            missing = [n for n in ("mean", "std", "channels", "decoder") if vars(self)[n] is None]
            raise ModelError(
                "a model file does not say how to feed and read it; give a --preset, or "
                + ", ".join(f"--{name}" for name in missing)
            )
        finite = all(abs(value) < 1e6 for value in (*self.mean, *self.std))
        if len(self.mean) != 3 or len(self.std) != 3 or not finite or min(self.std) < 1e-6:
            raise ModelError(
                f"mean and std must be three numbers each, and std above zero, not {self.mean} "
                f"and {self.std}"
            )
        if max(self.mean) > 1:
            raise ModelError(f"mean {self.mean} is for pixels of 0 to 1; divide it and std by 255")
        if self.decoder in ("east", "ctpn") and (self.logits or self.channel is not None):
            raise ModelError(f"--logits and --channel do not apply to the {self.decoder} decoder")
        normalisation = {
            "mean": [255 * float(mean) for mean in self.mean],
            "scale": [1 / (255 * float(std)) for std in self.std],
            "channels": self.channels,
        }
        decoder = {"type": self.decoder} | self._given("cut", "threshold", "unclip", "dilate")
        fields = {"normalisation": normalisation, "sizing": self._sizing(), "decoder": decoder}
        try:
            return msgspec.convert(fields, DetectorSettings)
        except msgspec.ValidationError as error:
            raise ModelError(f"a setting is wrong: {error}; the settings are {fields}") from error

    def _sizing(self) -> dict[str, Any]:
        sides = self._given("short_side", "long_side")
        if self.size is None:
            banded = self.decoder == "kernels" and not sides
            return {"type": "pyramid" if banded else "resize"} | sides
        if sides:
            raise ModelError("give either --size, or --short-side and --long-side")
        return {"type": "fixed", "width": self.size[0], "height": self.size[1]}

    def _given(self, *names: str) -> dict[str, Any]:
        return {name: vars(self)[name] for name in names if vars(self)[name] is not None}
