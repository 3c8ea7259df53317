import contextlib
import os
from pathlib import Path

import pytest
from served import ServedWall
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


@pytest.fixture(scope="module")
def browser(request, tmp_path_factory):
    from phone import Chromium, Firefox  # Only the tests of the page need Selenium.

    kind = os.environ.get("GRAVWALL_BROWSER", getattr(request.module, "BROWSER", "chromium"))
    with contextlib.closing({"chromium": Chromium, "firefox": Firefox}[kind](tmp_path_factory.mktemp("browser"))) as made:
        yield made


@pytest.fixture
def served_wall(screen, tmp_path):
    return ServedWall(screen, tmp_path / "wall", "engine.backend=cpu")


@pytest.fixture
def phone(browser, served_wall):
    from phone import Phone

    made = Phone(browser, served_wall)
    yield made
    made.shoot("last")
    assert made.script("return sessionStorage.error") is None
    browser.send("Navigate", url="about:blank")
