from itertools import count, islice
from threading import Semaphore

import torch

from gtd_training.feed import MOST_USES, replayed


def test_stored_batches_fill_the_wait_for_a_fresh_one_and_are_prepared_once():
    ready, prepared = Semaphore(1), []

    def made():
        for number in count():
            ready.acquire()
            yield [torch.tensor(number)]

    batches = replayed(made(), lambda batch: prepared.append(int(batch[0])) or batch, room=8)
    assert [int(batch[0]) for batch in islice(batches, MOST_USES)] == [0] * MOST_USES
    ready.release()
    # There is room for one, so the first is gone.
    assert [int(batch[0]) for batch in islice(batches, MOST_USES)] == [1] * MOST_USES
    assert prepared == [0, 1]
    ready.release(10)
    batches.close()
