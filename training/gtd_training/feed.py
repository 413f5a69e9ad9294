"""Keeps a GPU busy that is faster than the processes that make its batches."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random

import torch
from torch import Tensor

Batch = list[Tensor]

MOST_USES = 6  # of a batch, on average; beyond that a step waits for a fresh one
STORE_SHARE = 1 / 8  # of the GPU's free memory, so that several runs can share it


def fed(
    batches: Iterator[Batch], prepare: Callable[[Batch], Batch], device: torch.device
) -> Generator[Batch, None, None]:
    """The batches on the device. A CPU gets each once, and in order."""
    if device.type == "cpu":
        return (prepare(batch) for batch in batches)
    return replayed(
        ([tensor.pin_memory() for tensor in batch] for batch in batches),
        lambda batch: prepare([tensor.to(device, non_blocking=True) for tensor in batch]),
        room=int(STORE_SHARE * torch.cuda.mem_get_info()[0]),
    )


def replayed(
    batches: Iterator[Batch], prepare: Callable[[Batch], Batch], room: int
) -> Generator[Batch, None, None]:
    """A fresh batch where one is ready, and otherwise one of the last `room` bytes of them."""
    store: deque[Batch] = deque()
    rng, spare_uses = Random(0), 0
    with ThreadPoolExecutor(1) as thread:
        coming = deque(thread.submit(next, batches) for _ in range(4))
        while True:
            if spare_uses and not coming[0].done():
                spare_uses -= 1
                yield rng.choice(store)
                continue
            store.append(prepare(coming.popleft().result()))
            coming.append(thread.submit(next, batches))
            spare_uses, room = spare_uses + MOST_USES - 1, room - _size(store[-1])
            while room < 0 and len(store) > 1:
                room += _size(store.popleft())
            yield store[-1]


def _size(batch: Batch) -> int:
    return sum(tensor.nbytes for tensor in batch)
