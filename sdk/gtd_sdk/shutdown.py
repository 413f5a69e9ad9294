"""Lets a program end cleanly while a daemon thread is inside a call.

Python ends such a thread when it next takes the GIL, which inside C++, ours or OpenCV's or
OpenVINO's, aborts the process. So the exit waits for the calls under way, and no more begin.
"""

import atexit
import sys
import threading
import time

_running: set[int] = set()  # the threads that are inside a call
_exiting_thread: int | None = None


class CallUnderWay:
    def __enter__(self) -> None:
        thread = threading.get_ident()
        _running.add(thread)
        if _exiting_thread not in (None, thread):
            _running.discard(thread)
            raise SystemExit  # ends the thread without a message

    def __exit__(self, *exception: object) -> None:
        _running.discard(threading.get_ident())


@atexit.register
def _wait_for_calls() -> None:
    global _exiting_thread
    _exiting_thread = threading.get_ident()
    # An interrupt can leave the mark of a thread that has since ended.
    while _running & (sys._current_frames().keys() - {_exiting_thread}):
        time.sleep(0.001)
