"""Read an archive on a Dask cluster, into one text file for each image or document.

The workers must see the archive under the same path. Dask gives a lost worker's files to the
others, and a second run does only what has no text yet.
"""

import argparse
import sys
from pathlib import Path

from distributed import Client, KilledWorker, as_completed

from gtd_sdk import Detector, GtdError
from gtd_sdk.cli.outputs import replacing
from gtd_sdk.images.files import IMAGE_SUFFIXES
from gtd_sdk.pages import read_pages


def read_file(path: Path, detector: Detector) -> str:
    return "\f".join(f"{detector.read(page).text}\n" for page in read_pages(path))


def read_archive(client: Client, archive: Path, out: Path) -> int:
    """The number of files that failed."""
    detector = client.submit(Detector, threads=1)  # a task, so that it too is made again if lost
    targets = {}
    for path in sorted(archive.rglob("*")):
        target = out / f"{path.relative_to(archive)}.txt"
        if path.suffix.lower() in IMAGE_SUFFIXES and path.is_file() and not target.exists():
            targets[client.submit(read_file, path.absolute(), detector)] = target
    failed = 0
    for done in as_completed(list(targets)):
        target = targets.pop(done)
        try:
            with replacing(target) as file:
                file.write(done.result().encode())
            print(target, flush=True)
        except (GtdError, KilledWorker) as error:
            failed += 1
            print(f"no {target}: {error}", file=sys.stderr)
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--scheduler", help="its address; by default, a cluster on this machine")
    options = parser.parse_args()
    local = {} if options.scheduler else {"threads_per_worker": 1, "dashboard_address": None}
    with Client(options.scheduler, **local) as client:
        failures = read_archive(client, options.archive, options.out)
    sys.exit(1 if failures else 0)
