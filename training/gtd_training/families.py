"""The kinds of network that a recipe can name."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

from torch import Tensor, nn

from gtd_training.crop_course import CropCourse
from gtd_training.ctpn import CtpnTask
from gtd_training.distillation import StudentTask, TeacherTask
from gtd_training.east import EastTask
from gtd_training.layers import freeze
from gtd_training.reader.course import ReaderCourse, reader_network
from gtd_training.recipe import Phase, Recipe
from gtd_training.tasks import GuidanceTask, Task, WordsAndLinesTask
from gtd_training.verifier import VerifierTask

_TASKS: dict[str, Callable[[Recipe], Task]] = {
    "guidance": GuidanceTask,
    "detector": WordsAndLinesTask,
    "teacher": TeacherTask,
    "verifier": VerifierTask,
    "east": EastTask,
    "ctpn": CtpnTask,
}


class Course(Protocol):
    """A network, with what it learns from."""

    @property
    def network(self) -> nn.Module: ...

    def batches(self, phase: Phase, workers: int) -> Iterator[list[Tensor]]: ...

    def inputs(self, batch: list[Tensor]) -> Tensor: ...

    def prepare(self, batch: list[Tensor]) -> list[Tensor]:
        """Once for each batch, on the device. `loss` may then see it several times."""

    def loss(self, batch: list[Tensor]) -> Tensor: ...

    def compile(self) -> None: ...

    def validate(self) -> dict[str, float]: ...


def make_task(recipe: Recipe) -> Task:
    return StudentTask(recipe) if recipe.teacher else _TASKS[recipe.network](recipe)


def make_network(recipe: Recipe) -> nn.Module:
    return make_task(recipe).network if recipe.network in _TASKS else reader_network(recipe)


def make_course(recipe: Recipe, data: Path, out: Path) -> Course:
    course: Course
    if recipe.network in _TASKS:
        course = CropCourse(recipe, make_task(recipe), data)
    else:
        course = ReaderCourse(recipe, data, out)
    for name in recipe.frozen:
        freeze(course.network, name)
    return course
