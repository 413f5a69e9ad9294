"""Builds gtd_sdk._native from the C++ under native/. The metadata is in pyproject.toml."""

import copy
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pybind11.setup_helpers import Pybind11Extension
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

NATIVE = Path("native")

# Only a file with one of these endings may use the wider instructions: (GCC and clang, MSVC).
AVX2, AVX512 = ["-mavx2", "-mfma"], ["-mavx512f", "-mavx512bw", "-mavx512vl", "-mfma"]
X86_FLAGS = {
    "_avx2": (AVX2, ["/arch:AVX2"]),
    "_avx2_vnni": ([*AVX2, "-mavxvnni"], ["/arch:AVX2"]),
    "_avx512": (AVX512, ["/arch:AVX512"]),
    "_avx512_vnni": ([*AVX512, "-mavx512vnni"], ["/arch:AVX512"]),
}


def with_headers(source: Path) -> set[Path]:
    """The source and every project header that it includes, directly or not."""
    found, pending = set(), [source]
    while pending:
        path = pending.pop().resolve()
        if path.is_file() and path not in found:
            found.add(path)
            for name in re.findall(r'#include "(.+?)"', path.read_text(encoding="utf-8")):
                pending += [path.parent / name, NATIVE / name]
    return found


class IncrementalBuild(build_ext):
    """Compiles in parallel, only what changed, and each instruction set with its own flags."""

    def flags(self, source: Path) -> list[str]:
        msvc = self.compiler.compiler_type == "msvc"
        flags = ["/O2", "/W3"] if msvc else ["-O3", "-g0", "-Wall", "-Wextra", "-fno-wrapv"]
        if not msvc:
            # Left to the compiler, fusing would differ between the variants of one kernel.
            flags.append("-ffp-contract=off")
        if os.environ.get("GTD_WERROR") == "1":
            flags.append("/WX" if msvc else "-Werror")
        if self.plat_name.endswith(("x86_64", "amd64")):
            for ending, choices in X86_FLAGS.items():
                if source.stem.endswith(ending):
                    flags += choices[msvc]
        return flags

    def build_extension(self, ext: Extension) -> None:
        def compile_if_stale(source: str) -> str:
            target = Path(self.compiler.object_filenames([source], output_dir=self.build_temp)[0])
            changed = max(path.stat().st_mtime for path in with_headers(Path(source)))
            if self.force or not target.exists() or target.stat().st_mtime <= changed:
                self.compiler.compile(
                    [source],
                    output_dir=self.build_temp,
                    macros=ext.define_macros,
                    include_dirs=ext.include_dirs,
                    extra_postargs=ext.extra_compile_args + self.flags(Path(source)),
                )
            return str(target)

        # The first compilation also sets the compiler up, which is not thread-safe.
        objects = [compile_if_stale(ext.sources[0])]
        with ThreadPoolExecutor(os.cpu_count()) as workers:
            objects += workers.map(compile_if_stale, ext.sources[1:])
        linked = copy.copy(ext)
        linked.sources, linked.extra_objects, linked.depends = [], objects, objects
        super().build_extension(linked)


sources = sorted(path.as_posix() for path in NATIVE.rglob("*.cpp") if "tests" not in path.parts)
setup(
    ext_modules=[
        Pybind11Extension("gtd_sdk._native", sources, include_dirs=[str(NATIVE)], cxx_std=17)
    ],
    cmdclass={"build_ext": IncrementalBuild},
)
