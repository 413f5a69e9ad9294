"""Many files on all cores. Processes, as decoding and building results hold the GIL in part."""

from __future__ import annotations

import argparse
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from gtd_sdk.cli.console import progress
from gtd_sdk.cli.inputs import Input
from gtd_sdk.cli.job import Job, Outcome
from gtd_sdk.cli.options import open_detector
from gtd_sdk.cli.outputs import OutputFolder
from gtd_sdk.errors import GtdError
from gtd_sdk.network import runtime
from gtd_sdk.options import usable_cores

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

_FILES_PER_WORKER = 4  # fewer do not pay for its start
_AHEAD = 16  # files per worker that may be done before their turn

_worker: tuple[Job, Event]


def outcomes(job: Job, inputs: Sequence[Input]) -> Generator[Outcome]:
    """In the order of the inputs. Videos stay here, as their results are printed as they come."""
    options = job.options
    # A pipe is open in this process alone.
    shared = [i for i in inputs if not i.is_video and os.path.isfile(i.path)]  # noqa: PTH113
    by_default = 1 if options.threads else min(usable_cores(), len(shared) // _FILES_PER_WORKER)
    workers = min(options.jobs or by_default, len(shared), 61)  # the most that Windows waits for
    if workers < 2:
        for item in progress(inputs, "file"):
            yield from job.run(item)
        return

    # OpenVINO does not survive a fork.
    context = multiprocessing.get_context(None if runtime.is_unused() else "spawn")
    stop = context.Event()
    pool = ProcessPoolExecutor(workers, context, _start, (options, job.folder, stop))
    try:
        submitted = ((item, pool.submit(_run, item)) for item in shared)
        waiting = deque(islice(submitted, _AHEAD * workers))
        for item in progress(inputs, "file"):
            if waiting and waiting[0][0] is item:
                waiting.extend(islice(submitted, 1))
                yield from waiting.popleft()[1].result()
            else:
                yield from job.run(item)
    except BrokenProcessPool as error:
        raise GtdError(
            "a worker was killed, perhaps for lack of memory; try fewer --jobs, with --resume"
        ) from error
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _start(options: argparse.Namespace, folder: OutputFolder | None, stop: Event) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent sets `stop`
    threading.Thread(target=_end_with_parent, daemon=True).start()
    options.threads = options.threads or 1
    _worker = Job(open_detector(options, options.guided), options, folder, several=True), stop


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(item: Input) -> list[Outcome]:
    job, stop = _worker
    return list(takewhile(lambda _: not stop.is_set(), job.run(item)))
