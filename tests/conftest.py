import pytest

from gtd_sdk import Detector
from gtd_sdk.network.runtime import import_openvino, usable

if usable():
    import_openvino()  # before a test or a library imports it with its telemetry on


@pytest.fixture(scope="session")
def detector():
    with Detector(threads=2) as shared:
        yield shared
