import io
import os
import sys
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest

from gtd_sdk import ImageError
from gtd_sdk.cli.video import VideoReader, VideoWriter

KINDS = [
    ("avi", "mjpeg"),
    ("avi", "mpeg4"),
    ("mkv", "mpeg4"),
    ("mp4", "libx264"),
    ("webm", "libvpx"),
    ("mts", "mpeg2video"),
    ("flv", "flv"),
]


def film(path, codec="mpeg4", times=range(60), sound_seconds=0, prepare=None):
    """Grain with a white square in the top left corner. `times` are in 25ths of a second."""
    noise = np.random.default_rng(0)
    options = {"movflags": "faststart"} if path.suffix == ".mp4" else {}
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, 25, width=96, height=64)
        stream.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
        if prepare:
            prepare(stream)
        sound = container.add_stream("pcm_s16le", 8000, layout="mono") if sound_seconds else None
        for time in times:
            pixels = noise.integers(0, 100, (64, 96, 3), np.uint8)
            pixels[:16, :16] = 255
            frame = av.VideoFrame.from_ndarray(pixels)
            frame.pts = time
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
        if sound:
            silence = av.AudioFrame.from_ndarray(
                np.zeros((1, 8000 * sound_seconds), np.int16), layout="mono"
            )
            silence.sample_rate = 8000
            container.mux(sound.encode(silence))
    return path


def play(path):
    with closing(VideoReader(path)) as video:
        return list(video)


@pytest.mark.parametrize(("suffix", "codec"), KINDS)
def test_a_sound_video_gives_every_frame_and_its_time(tmp_path, suffix, codec):
    times = [seconds for seconds, _ in play(film(tmp_path / f"a.{suffix}", codec))]
    assert times == pytest.approx([index / 25 for index in range(60)])


# A transport stream declares no length, so what is left of a cut one can be a sound video.
@pytest.mark.parametrize(
    ("suffix", "codec", "damage"),
    [(*kind, "wiped") for kind in KINDS] + [(*kind, "cut") for kind in KINDS if kind[0] != "mts"],
)
def test_damage_is_reported_after_the_frames_that_are_left(tmp_path, suffix, codec, damage):
    path = film(tmp_path / f"a.{suffix}", codec)
    data, frames = path.read_bytes(), []
    third = len(data) // 3
    rest = bytes(third) + data[2 * third :] if damage == "wiped" else data[third : -third // 5]
    path.write_bytes(data[:third] + rest)
    with pytest.raises(ImageError, match="damaged or cut"), closing(VideoReader(path)) as video:
        frames.extend(video)
    assert 1 <= len(frames) < 60


@pytest.mark.parametrize("suffix", ["mkv", "avi"])
def test_a_variable_rate_and_a_longer_sound_are_no_damage(tmp_path, suffix):
    frames = play(film(tmp_path / f"a.{suffix}", times=[0, 1, 10, 12], sound_seconds=3))
    assert [seconds for seconds, _ in frames] == pytest.approx([0, 0.04, 0.4, 0.48])


def test_a_recording_that_begins_between_key_frames_is_no_damage(tmp_path):
    def often(stream):
        stream.gop_size = 10

    path = film(tmp_path / "a.mts", "libx264", prepare=often)
    data = path.read_bytes()
    path.write_bytes(data[len(data) // 4 // 188 * 188 :])
    assert len(play(path)) >= 40


@pytest.mark.parametrize(("degrees", "turns"), [(90, 1), (180, 2), (-90, -1)])
def test_a_phone_s_video_is_upright(tmp_path, degrees, turns):
    plain = film(tmp_path / "a.mp4", times=[0])
    turned = film(tmp_path / "b.mp4", times=[0], prepare=lambda s: s.set_display_rotation(degrees))
    np.testing.assert_array_equal(play(turned)[0][1], np.rot90(play(plain)[0][1], turns))


def test_wide_pixels_are_stretched(tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)

    assert play(film(tmp_path / "a.mp4", times=[0], prepare=widen))[0][1].shape == (64, 128, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_any_name_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = Path(os.fsdecode(b"concat:\xe9t\xe9 %d.mp4"))
    assert len(play(film(tmp_path / "a.mp4", times=[0, 1]).rename(name))) == 2


def test_a_playlist_is_no_video(tmp_path):
    film(tmp_path / "a.mp4")
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile a.mp4\n")
    with pytest.raises(ImageError, match="not a video"):
        play(tmp_path / "list.mp4")


def test_written_frames_keep_their_times_and_an_odd_size(tmp_path):
    file, times = io.BytesIO(), [0, 0.04, 0.5, 0.54]
    with closing(VideoWriter(file, Fraction(25))) as writer:
        for seconds in times:
            writer.write(seconds, np.full((33, 51, 3), (200, 100, 30), np.uint8))
    (tmp_path / "a.mp4").write_bytes(file.getvalue())
    frames = play(tmp_path / "a.mp4")
    assert [seconds for seconds, _ in frames] == pytest.approx(times)
    np.testing.assert_allclose(frames[-1][1], np.full((33, 51, 3), (200, 100, 30)), atol=5)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(ImageError, match=r"gtd-sdk\[formats\]"):
        VideoReader(Path("a.mp4"))
