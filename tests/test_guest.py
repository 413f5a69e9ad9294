"""The SDK inside someone else's process: threads, workers, settings, files and the network."""

import multiprocessing
import os
import pickle
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from gtd_sdk import Detector
from rendering import render

IMAGES = [render(size=size).bgr for size in (12, 17, 24, 33, 45, 90)]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")


def run_python(program, tmp_path):
    """In a fresh process and an empty home, without the variables that stop telemetry."""
    render().image.save(tmp_path / "sign.png")
    (tmp_path / "home").mkdir()
    silencers = ("CI", "OPENVINO_TELEMETRY_OPTOUT")
    environment = {name: value for name, value in os.environ.items() if name not in silencers}
    environment |= dict.fromkeys(("HOME", "TMPDIR"), str(tmp_path / "home"))
    command = [sys.executable, "-B", "-c", textwrap.dedent(program)]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def as_dict(detector, image):
    return detector.detect(image).to_dict()


@pytest.mark.parametrize("guided", [True, False])
def test_eight_threads_give_the_serial_results(guided):
    detect = partial(as_dict, Detector(guided=guided, threads=2))
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(detect, IMAGES * 8)) == list(map(detect, IMAGES)) * 8


def test_a_detector_pickles_with_its_keywords():
    detector = Detector(min_text_height=30)
    copy = pickle.loads(pickle.dumps(detector))
    assert [as_dict(copy, image) for image in IMAGES] == [as_dict(detector, i) for i in IMAGES]
    assert copy.detect(IMAGES[0]).lines == ()


def test_spawned_workers_give_the_same_results(detector):
    with multiprocessing.get_context("spawn").Pool(2) as workers:
        results = workers.map(detector.detect, IMAGES)
    assert [result.to_dict() for result in results] == [as_dict(detector, i) for i in IMAGES]


@on_linux
@pytest.mark.parametrize("guided", [True, False])
def test_a_used_detector_works_in_a_forked_worker(tmp_path, guided):
    program = f"""
        import multiprocessing, warnings, numpy as np
        from gtd_sdk import Detector

        warnings.simplefilter("ignore", DeprecationWarning)
        detector = Detector(guided={guided}, threads=2)
        def detect(path):
            return [word.box for word in detector.detect(path).words]
        expected = detect("sign.png")
        with multiprocessing.get_context("fork").Pool(2) as workers:
            found = workers.map_async(detect, ["sign.png"] * 4).get(60)
        assert expected
        np.testing.assert_allclose(found, [expected] * 4, atol={0 if guided else 0.3})
    """
    run_python(program, tmp_path)


@pytest.mark.parametrize("delay", [0, 0.003, 0.011])
def test_a_program_ends_cleanly_while_a_daemon_thread_detects(tmp_path, delay):
    program = f"""
        import threading, time
        from gtd_sdk import Detector

        detector, busy = Detector(threads=2), threading.Event()
        def work():
            while detector.detect("sign.png"):
                busy.set()
        threading.Thread(target=work, daemon=True).start()
        busy.wait()
        time.sleep({delay})
    """
    run_python(program, tmp_path)


@on_linux
def test_a_child_forked_during_an_update_can_use_the_stream(tmp_path):
    program = """
        import os, signal, threading, warnings
        from gtd_sdk import Detector

        warnings.simplefilter("ignore", DeprecationWarning)
        inside, forked = threading.Event(), threading.Event()
        class SlowPath:
            def __fspath__(self):
                inside.set(), forked.wait()
                return "sign.png"

        stream = Detector(threads=2).stream()
        last = stream.update("sign.png").lines[-1]
        threading.Thread(target=stream.update, args=[SlowPath()]).start()
        inside.wait()
        if (child := os.fork()) == 0:
            signal.alarm(30)
            os._exit(stream.update("sign.png").lines[0].id <= last.id)
        forked.set()
        assert os.waitpid(child, 0)[1] == 0
    """
    run_python(program, tmp_path)


@pytest.mark.parametrize("heeds_opt_out", [True, False])
def test_no_connection_is_made_and_no_file_written(tmp_path, heeds_opt_out):
    program = f"""
        import os, platform, sys

        platform.uname()  # libraries ask for it, and on Windows the first answer takes a subprocess
        def refuse(event, arguments):
            if event.startswith(("socket.", "urllib.", "subprocess.", "os.fork")):
                print(event, arguments, file=sys.stderr)
                raise OSError("refused by the test")
        sys.addaudithook(refuse)

        from gtd_sdk import Detector
        assert Detector().detect("sign.png").lines
        assert not {{"openvino", "torch", "onnx"}} & set(sys.modules)
        if not {heeds_opt_out}:  # as before openvino-telemetry 2026.5.0
            from openvino_telemetry import main
            main.Telemetry.opted_out_by_env = staticmethod(lambda: False)
            main.TelemetrySender.send = lambda *event: print(event, file=sys.stderr)
        assert Detector(guided=False).detect("sign.png").lines
        assert not {{"OPENVINO_TELEMETRY_OPTOUT", "CI"}} & set(os.environ)
    """
    run_python(program, tmp_path)
    assert {path.name for path in tmp_path.rglob("*")} == {"home", "sign.png"}


def test_without_openvino_the_engine_stands_in_or_the_extra_is_named(tmp_path):
    program = """
        import sys, pytest
        sys.modules["openvino"] = None
        from gtd_sdk import Detector, ModelError
        from gtd_sdk.network.runtime import read_model

        result = Detector(guided=False).detect("sign.png")
        assert len(result.lines) == 3 and result.stats.coverage == 1
        with pytest.raises(ModelError, match=r"gtd-sdk.openvino"):
            read_model(b"", b"")
    """
    run_python(program, tmp_path)


def test_the_host_s_settings_are_left_alone(tmp_path):
    program = """
        import logging, os, cv2
        from PIL import Image, ImageFile

        def settings():
            return (
                logging.root.level, list(logging.root.handlers), cv2.getNumThreads(),
                Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, dict(os.environ),
            )
        before = settings()
        from gtd_sdk import Detector
        for guided in (True, False):
            Detector(guided=guided, threads=1).detect("sign.png")
            assert settings() == before
    """
    run_python(program, tmp_path)


@on_linux
def test_one_thread_starts_no_other_and_idle_threads_sleep(tmp_path):
    program = """
        import os, pathlib, time, numpy as np
        from gtd_sdk import Detector
        from gtd_sdk.images import load_image

        def threads():
            return set(os.listdir("/proc/self/task"))
        def asleep(thread):
            return pathlib.Path(f"/proc/self/task/{thread}/stat").read_text().split()[2] == "S"

        before, frame = threads(), np.tile(load_image("sign.png"), (6, 6, 1))
        single = Detector(threads=1)
        assert single.detect(frame, color="rgb").lines and single.stream().update(frame).lines
        assert threads() == before

        with Detector(threads=3) as detector:
            detector.detect(frame)
            time.sleep(0.5)
            assert [asleep(thread) for thread in threads() - before] == [True, True]
        time.sleep(0.1)
        assert threads() == before
    """
    run_python(program, tmp_path)


def test_a_python_thread_runs_during_detect(detector):
    frame, inside, done = np.tile(IMAGES[1], (20, 10, 1)), set(), threading.Event()
    caller = threading.get_ident()

    def watch():
        while not done.wait(0.001):
            inside.add(sys._current_frames()[caller].f_code.co_qualname)

    # With this interval the watcher runs only when the caller lets go of the lock by itself.
    interval, watcher = sys.getswitchinterval(), threading.Thread(target=watch)
    sys.setswitchinterval(100)
    try:
        watcher.start()
        detector.detect(frame)
    finally:
        done.set()
        sys.setswitchinterval(interval)
    watcher.join()
    assert "Network.run" in inside
