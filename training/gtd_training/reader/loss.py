"""CTC over the groups, and cross-entropy for each character within its group."""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn import functional as F

from gtd_training.reader.sheets import Sheets

LARGE_GROUP = 1000


def aligned_loss(log_chances: Tensor, sheets: Sheets) -> tuple[Tensor, Tensor, Tensor]:
    """CTC's summed loss on (frames, groups); the frames that show a character, and which.

    Each line sees only the groups in it, so the work does not grow with the alphabet.
    """
    lines = torch.arange(len(sheets.frames), device=log_chances.device)
    line = lines.repeat_interleave(sheets.frames)
    first = sheets.frames.cumsum(0) - sheets.frames
    step = torch.arange(len(line), device=line.device) - first[line]
    frame, choices = sheets.starts[line] + step, sheets.choices[line]
    own, other = (
        log_chances.index_select(0, frame).gather(1, choices.flatten(1)).view_as(choices).unbind(2)
    )
    either = torch.where(choices[..., 0] == choices[..., 1], own, torch.logaddexp(own, other))

    held = either.detach() + sheets.penalties
    steps = torch.arange(int(sheets.frames.max()), device=line.device)
    padded = held[(first + steps[:, None]).clamp(max=len(line) - 1)].requires_grad_()
    losses = F.ctc_loss(padded, sheets.targets, sheets.frames, sheets.lengths, 0, "none", True)
    # Torch gives the gradient for logits: the chance less the posterior.
    (gradient,) = torch.autograd.grad(losses.sum(), padded)
    possible = (losses.detach() != 0)[line]
    posterior = (held.exp() - gradient[step, line]) * possible[:, None]
    loss = -(posterior * either).sum()

    best = posterior.argmax(1)
    begins = (best > 0) & ((best != best.roll(1)) | (step == 0))
    counts = torch.zeros_like(lines).index_add_(0, line, begins.long())
    begins &= (counts == sheets.lengths)[line]
    shown = (best > 0) & (counts == sheets.lengths)[line]
    characters = sheets.characters[(counts == sheets.lengths).repeat_interleave(sheets.lengths)]
    # The value is CTC's own, and the gradient that of the expectation, which is the same.
    value = losses.detach().sum() + loss - loss.detach()
    return value, frame[shown], characters[begins.cumsum(0)[shown] - 1]


class MemberLoss(torch.nn.Module):
    group: Tensor

    def __init__(self, groups: Sequence[str]) -> None:
        super().__init__()
        sizes = torch.tensor([len(members) for members in groups], dtype=torch.long)
        self.register_buffer("group", torch.arange(len(groups)).repeat_interleave(sizes))
        self.register_buffer("has_choice", (sizes > 1).repeat_interleave(sizes))
        # The small groups come first, and share one product.
        large = [len(members) for members in groups if len(members) >= LARGE_GROUP]
        self._ends = list(accumulate([len(self.group) - sum(large), *large]))

    def forward(self, features: Tensor, characters: Tensor, vectors: Tensor) -> Tensor:
        known = (characters >= 0) & self.get_buffer("has_choice")[characters.clamp(0)]
        sizes = [b - a for a, b in zip([0, *self._ends], self._ends, strict=False)]
        loss = features.new_zeros((), dtype=torch.float)
        for end, part in zip(self._ends, vectors.split(sizes), strict=True):
            start = end - len(part)
            inside = known & (characters >= start) & (characters < end)
            # Whole multiples of rows, or each new size would compile a kernel of its own.
            rows, wanted = features[inside], characters[inside]
            padded = F.pad(rows, (0, 0, 0, -len(rows) % 64))
            logits = F.linear(padded, part[:, :-1], part[:, -1])[: len(rows)].float()
            if start == 0:
                logits = logits.masked_fill(self.group[wanted, None] != self.group[:end], -1e4)
            loss = loss + F.cross_entropy(logits, wanted - start, reduction="sum")
        return loss
