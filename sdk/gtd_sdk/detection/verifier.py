"""A second opinion on the shapes that the detector is unsure of."""

import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.close_ups import HEIGHT, WIDTH, close_ups
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.detection.pyramid import STAND_IN_HEIGHT
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK, listed
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.network import Network, Normalisation

ALIKE = 0.75  # the share of each other that two shapes of the same text cover
BATCH = 24  # close-ups in one run: less memory than the detector's smallest tile
# Close-ups stand in a column. The engine takes the unlisted blocks between them for zero.
PITCH = HEIGHT + BLOCK
_USED = np.arange(BATCH * PITCH // BLOCK) % (PITCH // BLOCK) < HEIGHT // BLOCK
_BLOCKS = listed(np.repeat(_USED[:, None], WIDTH // BLOCK, 1))
_BLOCKS_EACH = len(_BLOCKS) // BATCH


class VerifierSettings(Settings, frozen=True):
    normalisation: Normalisation
    doubtful: tuple[Share, Share]  # the scores that it is asked about: from, and below
    share: Share  # of such a score, taken from its opinion
    int8: bool = False


class Verifier:
    def __init__(
        self,
        ir: tuple[bytes, bytes],
        settings: VerifierSettings,
        threshold: float,
        pool: ThreadPool,
    ) -> None:
        self._network = Network(*ir, settings.normalisation, int8=settings.int8)
        if self._network.outputs != [(1, 1)] or self._network.pools_globally:
            raise ModelError(f"verifier.xml must give one local map at 1/{BLOCK} of its input")
        self._settings, self._pool = settings, pool
        hopeless = (threshold - settings.share) / max(1 - settings.share, 1e-6)
        #: The least score that its opinion could raise to the threshold.
        self.least_hopeful = min(max(settings.doubtful[0], hopeless), threshold)

    def rescored(
        self, words: Shapes, lines: Shapes, image: np.ndarray, coarse: bool
    ) -> tuple[Shapes, Shapes]:
        """Mixes its opinion into the doubtful scores of one pyramid level."""
        ask_words, ask_lines = (self._doubtful(shapes, coarse) for shapes in (words, lines))
        if not (ask_words.any() or ask_lines.any()):
            return words, lines
        among_asked, line, shared = words.select(ask_words).overlaps(lines)
        word = np.flatnonzero(ask_words)[among_asked]
        within = shared / np.maximum(words.areas[word], 1)
        # A sure line answers for its words, and a word for a line that holds nothing else.
        ask_words[word[(within > 0.5) & (lines.scores[line] >= self._settings.doubtful[1])]] = False
        alone = (within > ALIKE) & (shared > ALIKE * lines.areas[line])
        alone &= ask_words[word] & ask_lines[line]
        ask_lines[line[alone]] = False

        opinions = self.opinions(image, Shapes.gathered((words, ask_words), (lines, ask_lines)))
        count = np.count_nonzero(ask_words)
        on_words, on_lines = words.scores.copy(), lines.scores.copy()
        on_words[ask_words], on_lines[ask_lines] = opinions[:count], opinions[count:]
        on_lines[line[alone]] = on_words[word[alone]]
        return self._mixed(words, on_words), self._mixed(lines, on_lines)

    def opinions(self, image: np.ndarray, shapes: Shapes) -> np.ndarray:
        """How likely each shape is to lie on text, in 0..1."""
        logits = np.empty(len(shapes), np.float32)
        for start in range(0, len(shapes), BATCH):
            batch = shapes.take(np.arange(start, min(start + BATCH, len(shapes))))
            column = close_ups(image, batch, gap=PITCH - HEIGHT, pool=self._pool)
            blocks = _BLOCKS[: len(batch) * _BLOCKS_EACH]
            maps = self._network.run(column.reshape(-1, WIDTH, 3), blocks, self._pool)[0]
            logits[start : start + BATCH] = maps.reshape(len(batch), -1).sum(1) / _BLOCKS_EACH
        return (1 + np.tanh(logits / 2)) / 2  # a sigmoid that cannot overflow

    def _doubtful(self, shapes: Shapes, coarse: bool) -> np.ndarray:
        low, high = self._settings.doubtful
        doubtful = (shapes.scores >= low) & (shapes.scores < high)
        if coarse and doubtful.any():  # what is smaller or weaker cannot stand alone there
            doubtful &= shapes.thicknesses >= STAND_IN_HEIGHT
            doubtful &= shapes.scores >= self.least_hopeful
        return doubtful

    def _mixed(self, shapes: Shapes, opinions: np.ndarray) -> Shapes:
        return shapes.scored(shapes.scores + self._settings.share * (opinions - shapes.scores))
