import pytest
from touchscreen import Touchscreen


@pytest.fixture
def screen():
    with Touchscreen(640, 360, panels=2) as made:
        yield made


@pytest.fixture(autouse=True)
def no_qml_warnings(tmp_path):
    yield
    log = tmp_path / "output.txt"
    assert not log.exists() or "qrc:/" not in log.read_text(), log.read_text()
