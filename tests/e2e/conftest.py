from pathlib import Path

import pytest
from touchscreen import Touchscreen
from wall import PROGRAM, Wall

VSYNC = Path(PROGRAM).parent / "tests/libgravwall_vsync.so"


@pytest.fixture
def screen():
    with Touchscreen(640, 360, panels=2) as made:
        yield made


@pytest.fixture(autouse=True)
def engine(request, monkeypatch):
    """A test's walls draw with its parameter, or else with its module's ENGINE, or else as they choose."""
    monkeypatch.setattr(Wall, "backend", getattr(request, "param", getattr(request.module, "ENGINE", None)))
    if Wall.backend == "gpu" and VSYNC.exists():
        monkeypatch.setattr(Wall, "environment", {"LD_PRELOAD": str(VSYNC)})


@pytest.fixture(autouse=True)
def no_qml_warnings():
    yield
    printed = ""
    while Wall.outputs:
        with Wall.outputs.pop() as output:
            printed += output.read()
    assert "qrc:/" not in printed, printed
