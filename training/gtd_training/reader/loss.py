"""CTC over the groups, and cross-entropy for each character within its group.

No shape here depends on a value but in CTC itself, since a GPU would be waited for.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional as F

from gtd_sdk.reading.outputs import FRAMES, Kind
from gtd_training.reader.sheets import STRAY, Sheets

IMITATION_WEIGHT = 0.7


def aligned_loss(log_chances: Tensor, sheets: Sheets) -> tuple[Tensor, Tensor, Tensor]:
    """CTC's summed loss on (networks, frames, groups); for each character a frame that shows it,
    or -1; and which network did best.

    The networks learn one alignment, that of their mean. Each line sees only the groups in it, so
    the work does not grow with the alphabet.
    """
    lines = torch.arange(len(sheets.frames), device=log_chances.device)
    line = lines.repeat_interleave(sheets.frames, output_size=len(sheets.strays))
    first = sheets.frames.cumsum(0) - sheets.frames
    step = torch.arange(len(line), device=line.device) - first[line]
    frame, choices = sheets.starts[line] + step, sheets.choices[line]
    wanted = choices.flatten(1).expand(len(log_chances), -1, -1)
    own, other = (
        log_chances.index_select(1, frame).gather(2, wanted).unflatten(2, (-1, 2)).unbind(3)
    )
    either = torch.where(choices[..., 0] == choices[..., 1], own, torch.logaddexp(own, other))

    held = either.detach().mean(0) - STRAY * sheets.strays
    frames, lengths = torch.stack([sheets.frames, sheets.lengths]).tolist()
    steps = torch.arange(max(frames), device=line.device)
    padded = held[(first + steps[:, None]).clamp(max=len(line) - 1)].requires_grad_()
    losses = F.ctc_loss(padded, sheets.targets, frames, lengths, 0, "none")
    # Torch gives the gradient for logits: the chance less the posterior.
    (gradient,) = torch.autograd.grad(losses.sum(), padded)
    possible = losses.isfinite()  # a strip may be too short for its text
    posterior = torch.where(possible[line, None], held.exp() - gradient[step, line], 0)
    each = -(posterior * either).sum((1, 2))
    loss = each.sum()

    best = posterior.argmax(1)
    begins = ((best > 0) & ((best != best.roll(1)) | (step == 0))).long()
    counts = torch.zeros_like(lines).index_add_(0, line, begins)
    shown = (best > 0) & (counts == sheets.lengths)[line]
    # Lines whose likeliest frames spell something else would shift the count for those after them.
    character = begins.cumsum(0) + (sheets.lengths - counts).cumsum(0)[line]
    places = frame.new_full((len(sheets.targets) + 1,), -1)
    draw = torch.randint_like(frame, 256) << 32  # any of a character's frames may be asked
    places.scatter_reduce_(0, character * shown, draw + frame, "amax")
    # The value is CTC's own, and the gradient that of the expectation, which is the same.
    value = len(log_chances) * losses.detach().where(possible, 0).sum() + loss - loss.detach()
    return value, torch.where(places < 0, -1, places % (1 << 32))[1:], each.argmin(0, keepdim=True)


def imitation_loss(log_chances: Tensor, better: Tensor, sheets: Sheets) -> Tensor:
    """How far the networks' chances are from the better one's, on upright text."""
    model = log_chances.detach().index_select(0, better)
    upright = (sheets.kinds == Kind.UPRIGHT).repeat_interleave(FRAMES)
    return IMITATION_WEIGHT * ((model.exp() * (model - log_chances)).sum(2) * upright).sum()


class MemberLoss:
    """The small groups share one product. Hangul and the ideographs have one each."""

    def __init__(self, groups: Sequence[str], starts: Sequence[int]) -> None:
        sizes = torch.tensor([len(members) for members in groups[:-2]], dtype=torch.long)
        self._group, self._starts = torch.repeat_interleave(sizes), starts

    def __call__(self, features: Tensor, frames: Tensor, sheets: Sheets, vectors: Tensor) -> Tensor:
        """`features` are (networks, cells, features), and `frames` as `aligned_loss` gives them."""
        self._group = self._group.to(frames.device)
        loss = features.new_zeros((), dtype=torch.float)
        parts = sheets.letters, sheets.syllables, sheets.ideographs
        tables = vectors.tensor_split(self._starts[1:])
        for start, table, part in zip(self._starts, tables, parts, strict=True):
            # Whole multiples of rows, or each new size would compile a kernel of its own.
            spare = -part.shape[1] % 64
            frame = F.pad(frames[part[0]], (0, spare), value=-1)
            wanted = F.pad(part[1] - start, (0, spare))
            rows = features.index_select(1, frame.clamp(0) // FRAMES)
            logits = F.linear(rows, table[:, :-1], table[:, -1]).float()
            if start == 0:
                logits = logits.masked_fill(self._group[wanted, None] != self._group, -1e4)
            wanted = wanted.masked_fill(frame < 0, -1).repeat(len(rows))
            loss += F.cross_entropy(logits.flatten(0, 1), wanted, ignore_index=-1, reduction="sum")
        return loss
