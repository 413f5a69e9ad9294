"""Has CMake build gtd_sdk._native. The metadata is in pyproject.toml.

CMAKE_ARGS adds arguments for CMake, and GTD_BUILD_DIR names the folder to build in.
"""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import cmake
import pybind11
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext


def platform_arguments(platform: str) -> list[str]:
    if sys.platform == "win32":
        # CMake's default, Visual Studio, finds the compiler without a developer's prompt.
        architecture = {"win-amd64": "x64", "win-arm64": "ARM64", "win32": "Win32"}[platform]
        library = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
        visual_studio = os.environ.get("CMAKE_GENERATOR", "Visual").startswith("Visual")
        target = ["-A", architecture] if visual_studio else []
        return [*target, f"-DGTD_PYTHON_LIBRARY:FILEPATH={library}"]
    import ninja

    arguments = ["-G", "Ninja", f"-DCMAKE_MAKE_PROGRAM={Path(ninja.BIN_DIR, 'ninja')}"]
    if sys.platform == "darwin":
        # The wheel's tag promises what Python was built for, such as both slices of universal2.
        flags = os.environ.get("ARCHFLAGS") or sysconfig.get_config_var("CFLAGS")
        architectures = sorted(set(re.findall(r"-arch (\w+)", flags)))
        arguments.append(f"-DCMAKE_OSX_ARCHITECTURES={';'.join(architectures)}")
    return arguments


def run_cmake(*arguments: str | Path) -> None:
    subprocess.run([Path(cmake.CMAKE_BIN_DIR, "cmake"), *arguments], check=True)


class CMakeBuild(build_ext):
    def build_extension(self, ext: Extension) -> None:
        target = Path(self.get_ext_fullpath(ext.name)).resolve()
        # Not build_temp, which an editable install makes afresh.
        default = f"build/{self.plat_name}-{sys.implementation.cache_tag}"
        folder = Path(os.environ.get("GTD_BUILD_DIR", default))
        # The objects stay. The cache would keep an earlier call's compiler, arguments and paths.
        (folder / "CMakeCache.txt").unlink(missing_ok=True)
        run_cmake(
            *("-S", ".", "-B", folder),
            *platform_arguments(self.plat_name),
            f"-DGTD_EXTENSION={target.name}",
            f"-DGTD_PYBIND11_INCLUDE:PATH={pybind11.get_include()}",
            f"-DGTD_PYTHON_INCLUDE:PATH={sysconfig.get_path('include')}",
            *shlex.split(os.environ.get("CMAKE_ARGS", "")),
        )
        afresh = ["--clean-first"] if self.force else []
        run_cmake("--build", folder, "--config", "Release", *afresh)
        run_cmake("--install", folder, "--config", "Release", "--prefix", target.parent)


setup(ext_modules=[Extension("gtd_sdk._native", sources=[])], cmdclass={"build_ext": CMakeBuild})
