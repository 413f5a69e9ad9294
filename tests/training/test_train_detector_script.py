import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gtd_training.recipe import read_recipe

ROOT = Path(__file__).parents[2]
RECORDER = """#!/bin/sh
echo "$@" >> calls
while [ $# -gt 1 ]; do [ "$1" = --out ] && mkdir "$2"; shift; done; true
"""


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_the_script_makes_all_that_each_recipe_needs_before_it_runs(tmp_path):
    for program in ("python", "gtd-train"):
        (tmp_path / program).write_text(RECORDER)
        (tmp_path / program).chmod(0o755)

    def run():
        path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        command = [ROOT / "scripts/train-detector", "data", "bundle"]
        return subprocess.run(command, cwd=tmp_path, env=path, capture_output=True, text=True)

    assert "resnet34.safetensors is missing" in run().stderr
    public = [s.folder for s in read_recipe(ROOT / "training/recipes/detector.toml").sources]
    for name in ("resnet34.safetensors", "backgrounds", *(n for n in public if "synth" not in n)):
        (tmp_path / "data" / name).mkdir(parents=True)
    assert run().returncode == 0

    *steps, export = map(shlex.split, (tmp_path / "calls").read_text().splitlines())
    mined, weights = set(), {None}
    for step in steps:
        if step[1] == "gtd_training.mining":
            mined.add(Path(step[2]).parent.name)
        elif step[0].endswith(".toml"):
            recipe = read_recipe(Path(step[0]))
            assert {recipe.start_from, recipe.teacher} <= weights
            assert all((tmp_path / "data" / source.folder).is_dir() for source in recipe.sources)
            assert {source.folder for source in recipe.sources if source.mistakes} <= mined
            weights.add(f"runs/{Path(step[0]).stem}/weights.safetensors")
    assert len(weights & set(export)) == 2
