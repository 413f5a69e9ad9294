"""Muon for the hidden convolutions, AdamW for the rest."""

import torch
from torch import Tensor, nn


def _as_matrix(weight: Tensor) -> Tensor:
    """A view, since the weights are channels-last."""
    return weight.permute(0, 2, 3, 1).view(len(weight), -1)


def is_table(name: str) -> bool:
    """Whether a weight has a row for each character."""
    return name.endswith(".table")


class Optimizer:
    def __init__(self, network: nn.Module, weight_decay: float) -> None:
        self._network = network
        self._hidden: list[Tensor] = []
        others: list[Tensor] = []
        tables: list[Tensor] = []
        for name, weight in network.named_parameters():
            if not weight.requires_grad:
                continue
            is_hidden = weight.ndim == 4 and min(weight.shape[:2]) >= 16
            (self._hidden if is_hidden else tables if is_table(name) else others).append(weight)
        self._matrices = [_as_matrix(weight.detach()) for weight in self._hidden]
        self._parts = [
            torch.optim.Muon(
                self._matrices,
                weight_decay=weight_decay,
                ns_steps=4,
                adjust_lr_fn="match_rms_adamw",
            ),
            torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True),
        ]
        if tables:  # a row is seldom used, so its scale must be remembered for long
            self._parts.append(torch.optim.Adam(tables, betas=(0.9, 0.999), fused=True))

    def step(self, learning_rate: float) -> None:
        for gradient in (weight.grad for weight in self._network.parameters()):
            if gradient is not None:  # one bad batch must not end a run, and a test would wait
                gradient.nan_to_num_(0, 0, 0)
        nn.utils.clip_grad_norm_(self._network.parameters(), 5)
        for matrix, weight in zip(self._matrices, self._hidden, strict=True):
            assert weight.grad is not None
            matrix.grad = _as_matrix(weight.grad)
        for part in self._parts:
            part.param_groups[0]["lr"] = learning_rate
            part.step()
        self._network.zero_grad()

    def state(self) -> dict[str, Tensor]:
        """Without that of tables, which is twice their size and soon found again."""
        return {
            f"{part_index}/{weight_index}/{name}": value
            for part_index, part in enumerate(self._parts[:2])
            for weight_index, values in part.state_dict()["state"].items()
            for name, value in values.items()
        }

    def restore(self, state: dict[str, Tensor]) -> None:
        saved = [part.state_dict() for part in self._parts]
        for key, value in state.items():
            part_index, weight_index, name = key.split("/")
            saved[int(part_index)]["state"].setdefault(int(weight_index), {})[name] = value
        for part, values in zip(self._parts, saved, strict=True):
            part.load_state_dict(values)
