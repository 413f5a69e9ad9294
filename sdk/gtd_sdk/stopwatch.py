"""Times the stages of a call."""

import time


class Stopwatch:
    def __init__(self) -> None:
        self.milliseconds: dict[str, float] = {}
        self._last = time.perf_counter()

    def lap(self, stage: str) -> None:
        """Charges the time since the last lap to `stage`."""
        before, self._last = self._last, time.perf_counter()
        self.milliseconds[stage] = self.milliseconds.get(stage, 0) + 1000 * (self._last - before)
