"""Where on the screens the wall is."""

import pytest
from tracker import Tracker
from wall import EFFECTS_OFF, GATHERING, LIGHT, Wall, expect_light_at, free_udp_port, lit_box, on_both_engines, until


def set_mode(wall, output, width, height, *more):
    name = f"{width}x{height}t"
    if name not in wall.x11("xrandr"):
        wall.x11("xrandr", "--newmode", name, 20, width, width + 8, width + 16, width + 24, height, height + 1, height + 2, height + 3)
    wall.x11("xrandr", "--addmode", output, name)
    wall.x11("xrandr", "--output", output, "--mode", name, *more)


def expect_window(wall, *wanted):
    until(lambda: wanted in wall.windows().values(), f"a window at {wanted}")
    wall.frames(3)


@on_both_engines
def test_the_wall_follows_modes_and_screens_by_name_and_spans_them(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT)
    set_mode(wall, "DUMMY0", 320, 240, "--primary")
    expect_window(wall, 0, 0, 320, 240)
    wall.config.write_text('display.screen = "dummy1"')
    until(lambda: "no such screen" in str(wall.status()["faults"]), "the fault")
    set_mode(wall, "DUMMY1", 320, 240, "--right-of", "DUMMY0")
    expect_window(wall, 320, 0, 320, 240)
    wall.x11("xrandr", "--output", "DUMMY1", "--off")
    expect_window(wall, 0, 0, 320, 240)
    set_mode(wall, "DUMMY1", 320, 240, "--right-of", "DUMMY0")
    wall.config.write_text('display.screen = "span"')
    expect_window(wall, 0, 0, 640, 240)

    wall.x11("xrandr", "--output", "DUMMY1", "--off", "--output", "DUMMY0", "--off")
    until(lambda: "DUMMY" not in str(wall.until()["screens"]), "the wall to have no screen")
    set_mode(wall, "DUMMY0", 640, 360)
    expect_window(wall, 0, 0, 640, 360)
    assert wall.picture()[200:, 400:].mean() > 15


@pytest.mark.parametrize("scaling", [{"QT_SCREEN_SCALE_FACTORS": "DUMMY0=2;DUMMY1=1"}, {"QT_SCALE_FACTOR": "2"}], ids=str)
def test_a_span_covers_screens_that_the_desktop_scales(scaling, screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, env=scaling)
    set_mode(wall, "DUMMY0", 320, 240, "--primary")
    set_mode(wall, "DUMMY1", 320, 240, "--right-of", "DUMMY0")
    wall.config.write_text('display.screen = "span"')
    expect_window(wall, 0, 0, 640, 240)


AREA = [31, 17, 401, 243]


def in_area(x, y):
    return (AREA[0] + x * AREA[2]) / 640, (AREA[1] + y * AREA[3]) / 360


@on_both_engines
@pytest.mark.parametrize("rotation, corner", [(0, (0.02, 0.97)), (90, (0.02, 0.03))])
def test_an_area_holds_the_picture_touch_the_knock_and_the_panel(rotation, corner, screen, tmp_path):
    wall = Wall(screen, tmp_path, *GATHERING, f"display.area={AREA}", f"display.rotation={rotation}")
    until(lambda: lit_box(wall.picture()) == AREA, "exactly the area")
    screen.press(2, 0.9, 0.9)
    screen.press(1, *in_area(0.8, 0.3))
    expect_light_at(wall, *in_area(0.8, 0.3))
    assert wall.status()["contacts"] == 1
    screen.move(1, 0.9, 0.3)
    wall.until(contacts=0)
    wall.knock(*in_area(*corner))
    left, top, right, bottom = wall.find("panel")["box"]
    assert in_area(0, 0)[0] <= left and in_area(0, 0)[1] <= top and right <= in_area(1, 1)[0] and bottom <= in_area(1, 1)[1]
    wall.tap("done")
    wall.until(settings_open=False, faults=[])


@on_both_engines
def test_an_area_has_the_edges_and_the_drift_neither_leaves_it_nor_bares_it(screen, tmp_path):
    wall = Wall(screen, tmp_path, *GATHERING[:2], *EFFECTS_OFF, f"display.area={AREA}", "gravity.strength=-3")
    screen.press(1, *in_area(0.5, 0.3))
    until(lambda: wall.picture()[AREA[1] + AREA[3] - 1, 100:350].mean() > 60, "a pile on the area's floor")
    screen.release(1)
    until(lambda: wall.status()["idle_seconds"] > 1, "the field to come to rest")
    wall.command("do", "scatter")
    wall.config.write_text("idle.dim_seconds = 1\nlook.brightness = 10")
    until(lambda: wall.status()["idle_seconds"] > 13, "the picture to drift by a pixel or two")
    assert lit_box(wall.picture()) == AREA, "it covers the area, with no black bar"


def test_a_tracker_covers_the_area_and_a_frame_is_calibrated_to_it(screen, tmp_path):
    port = free_udp_port()
    wall = Wall(screen, tmp_path, *GATHERING, f"display.area={AREA}", "tuio.enabled=true", f"tuio.port={port}", "tuio.timeout_seconds=60")
    tracker = Tracker(port)
    tracker.send((0.8, 0.3))
    expect_light_at(wall, *in_area(0.8, 0.3))
    tracker.send()
    wall.route("POST", "/local/calibration")
    for target in (0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85):
        wall.tap_at(*target)  # This frame lies around the area, and reports it as the whole screen.
    x, y = wall.place_of("keep")
    wall.tap_at((640 * x - AREA[0]) / AREA[2], (360 * y - AREA[1]) / AREA[3])
    wall.until(calibrating=False, seconds=10)
    screen.press(1, 0.6, 0.6)
    expect_light_at(wall, *in_area(0.6, 0.6), pixels=3)


def test_an_area_beyond_the_screen_is_a_fault_and_one_typed_on_the_glass_is_on_trial(screen, tmp_path):
    wall = Wall(screen, tmp_path, *GATHERING)
    for area, shown, said in ([600, 0, 100, 100], [600, 0, 40, 100], "the part"), ([700, 0, 100, 100], [0, 0, 640, 360], "all of"):
        wall.config.write_text(f"display.area = {area}")
        until(lambda: f"beyond the screen's 640x360 pixels; using {said}" in str(wall.status()["faults"]), "the fault")
        until(lambda: lit_box(wall.picture()) == shown, str(shown))
    wall.config.write_text("")
    wall.until(faults=[])
    wall.open()
    wall.tap("page display", "tile display.area", "edit")
    wall.type("0,0,400,300")
    wall.tap("accept")
    until(lambda: lit_box(wall.picture()) == [0, 0, 400, 300] and "Does touch still work?" in wall.texts(), "the trial")
    wall.tap("accept")
    until(lambda: wall.setting("display.area") == "[0, 0, 400, 300]", "the save")
