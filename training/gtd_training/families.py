"""The kinds of network that a recipe can name."""

from collections.abc import Callable

from gtd_training.ctpn import CtpnTask
from gtd_training.east import EastTask
from gtd_training.recipe import Recipe
from gtd_training.tasks import GuidanceTask, Task, WordsAndLinesTask
from gtd_training.verifier import VerifierTask

_TASKS: dict[str, Callable[[Recipe], Task]] = {
    "guidance": GuidanceTask,
    "detector": WordsAndLinesTask,
    "verifier": VerifierTask,
    "east": EastTask,
    "ctpn": CtpnTask,
}


def make_task(recipe: Recipe) -> Task:
    return _TASKS[recipe.network](recipe)
