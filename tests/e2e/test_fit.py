"""Every page of the panel, at its fullest, on a wide screen and a tall one."""

import os

import pytest
from touchscreen import Touchscreen
from wall import Wall, free_port

ENGINE = "cpu"
SEASON = "*-06-01..*-08-31 mon,wed,fri-sun 10:00-12:00, 14:00-20:00"
FULL = f"""
edges.left.mode = "bounce"
look.colours = ["red", "orange", "yellow", "green", "blue", "indigo", "violet", "white", "pink"]
hours.enabled = true
hours.monday = "10:00-12:00, 13:00-01:00"
hours.closed_dates = ["*-12-24..*-01-02"]
hours.exceptions = ["{SEASON}"]
hours.on_close = ["no-such-program"]
hours.on_open = ["no-such-program"]
schedule.presets = ["2001-01-01 Calm", "2001-01-02 Northern lights"]
picture.file = "no-such-picture"
remote.enabled = true
remote.address = "0.0.0.0"
"""
# A step of several taps is looked at after the last.
SET_UP = ["", "start set-up", *["next step"] * 8]
DEEPER = [
    "page presets|next page", "next page", "save preset", "alphabet čłő", "cancel|page week|day mon",
    "cancel hours|page schedule|add to schedule", "preset Calm", "cancel hours|edit 2001-01-02 Northern lights", "back from hours",
    "cancel preset|page dates|other hours", "cancel hours|edit *-12-24..*-01-02", "dates preset",
    f"cancel preset|edit {SEASON}", "week 2nd", "back from hours", "cancel edit|page display|tile display.screen", "page today|open late",
    "cancel|page actions|stick", "import wall.zip|with all", "cancel|page remote|use a phone", "cancel|make it safe", "accept",
    "page picture|choose picture", "page pins|set pin",
]


def opened(screen, folder):
    (folder / "settings.toml").write_text(f"{FULL}remote.port = {free_port()}\nremote.phone_port = {free_port()}\n")
    (folder / "wall.zip").touch()
    wall = Wall(screen, folder, "particles.count=30000", "display.render_scale=0.2", wait=False, env={"GRAVWALL_STICKS": str(folder)})
    wall.until()
    wall.command("do", "wake")
    wall.frames(1)
    wall.open()
    return wall


def check(wall, size, step):
    """With GRAVWALL_SHOTS set to a folder, it leaves a screenshot there."""
    left, top, right, bottom = wall.find("panel")["box"]
    assert 0 <= left and right <= 1 and 0 <= top and bottom <= 1
    assert size[0] > size[1] or top > 0.4, "within reach on a tall wall"
    for item in wall.items()[1:]:  # The first is the field.
        x0, y0, x1, y1 = item["box"]
        assert not item["truncated"], (step, item)
        assert left - 1e-4 <= x0 and x1 <= right + 1e-4 and top - 1e-4 <= y0 and y1 <= bottom + 1e-4, (step, item)
        assert not item["target"] or min((x1 - x0) * size[0], (y1 - y0) * size[1]) >= 0.045 * min(size), (step, item)
    if folder := os.environ.get("GRAVWALL_SHOTS"):
        wall.frames(3)
        wall.screen.grab().save_png(f"{folder}/{size[0]}x{size[1]}-{len(os.listdir(folder)):03}.png")


@pytest.mark.parametrize("size", [(1280, 720), (1080, 1920)], ids=str)
def test_on_every_page_nothing_is_clipped_and_a_finger_can_hit_every_target(size, tmp_path):
    with Touchscreen(*size) as screen:
        wall = opened(screen, tmp_path)
        pages = wall.pages()
        for step in [*SET_UP, *pages, *DEEPER]:
            if step in pages:
                wall.show_all_of(step)
            else:
                wall.tap(*filter(None, step.split("|")))
            check(wall, size, step)
        wall.tap("cancel")
        wall.set_pin("set pin", "1111")
        wall.set_pin("set staff pin", "2222")
        wall.tap("done")
        wall.open_with("2222")
        check(wall, size, "the staff's page")


def test_larger_screens_of_the_same_shape_have_the_same_layout(tmp_path_factory):
    def layout_at(*size):
        with Touchscreen(*size) as screen:
            wall = opened(screen, tmp_path_factory.mktemp("wall"))
            wall.tap("group play")
            check(wall, size, "group play")
            return wall.items()

    expected = [item | {"box": pytest.approx(item["box"], abs=1e-6)} for item in layout_at(1280, 720)]
    assert layout_at(1920, 1080) == expected
    assert layout_at(3840, 2160) == expected
