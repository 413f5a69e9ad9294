"""What a conversion found."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from gtd_converters.division import Division
from gtd_converters.quantisation import pays
from gtd_converters.trial import Trial
from gtd_sdk.detection.settings import DetectorSettings


@dataclass(frozen=True)
class Report:
    out: Path
    settings: DetectorSettings
    settings_origin: str
    difference: float  # the largest between the bundle's f32 maps and the source's, on a full mask
    division: Division
    trial: Trial | None  # guided against unguided
    int8_trial: Trial | None  # int8 against f32
    warnings: tuple[str, ...]

    def __str__(self) -> str:
        return "\n".join(
            [
                f"Settings, from {self.settings_origin}:",
                *(f"  {line}" for line in self._settings()),
                f"On a full mask the maps differ from the source's by {self.difference:.1e}.",
                f"Masked: {self.division.masked_share:.1%} of the arithmetic.",
                *(f"  {line}" for line in self.division.explanation),
                *self._trials(),
                *(f"Warning: {warning}." for warning in self.warnings),
                f"Wrote {self.out}.",
            ]
        )

    def _settings(self) -> list[str]:
        normalisation = self.settings.normalisation
        mean = " ".join(f"{mean / 255:.4g}" for mean in normalisation.mean)
        std = " ".join(f"{1 / scale / 255:.4g}" for scale in normalisation.scale)
        lines = [f"{normalisation.channels}: mean {mean}, std {std}"]
        for fields in map(msgspec.to_builtins, (self.settings.sizing, self.settings.decoder)):
            kind = fields.pop("type")
            values = ", ".join(f"{name} {value}" for name, value in fields.items())
            lines.append(f"{kind}: {values}" if values else kind)
        return lines

    def _trials(self) -> list[str]:
        lines = []
        if self.int8_trial is not None:
            verdict = "kept" if pays(self.int8_trial) else "not kept"
            lines.append(f"int8 against f32, {verdict}: {_summary(self.int8_trial)}.")
        if self.trial is not None:
            lines.append(f"Guided against unguided: {_summary(self.trial)}.")
            lines.append(f"Guidance marked {self.trial.coverage:.0%} of the blocks.")
        return lines


def _summary(trial: Trial) -> str:
    times = f"{trial.milliseconds:.1f} against {trial.baseline_milliseconds:.1f} ms"
    agreement = f"agreement F {100 * trial.agreement:.1f} on {trial.lines} lines"
    return f"{trial.speed_up:.2f}x on {trial.images} images ({times}), " + (
        agreement if trial.lines else "no lines to compare"
    )
