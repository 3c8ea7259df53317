"""One canvas, cut into slices: what the screen shows, where touches land, and how a technician sets it up."""

import io
import json

import numpy as np
import pytest
from PIL import Image
from served import ServedWall
from test_screens import expect_window, set_mode
from touchscreen import Touchscreen
from tracker import Tracker
from wall import GATHERING, Wall, brightest, free_port, free_udp_port, lit_box, on_both_engines, run, until

ENGINE = "cpu"
# A ribbon of 1500 by 101 in three rows. The first two overlap on the canvas, and none lies on an even pixel.
FOLDED = [[0, 0, 601, 101, 7, 3], [551, 0, 600, 101, 21, 121], [1151, 0, 349, 101, 203, 245]]
# Every pixel differs from its neighbours, and none changes.
STILL = ["particles.count=200000", "display.render_scale=1", "idle.attract=false", "idle.dim_seconds=86400", *GATHERING[2:]]


class SlicedWall(ServedWall):
    """Finds the panel's controls through the slices."""

    def about(self):
        return self.route("GET", "/api/slices")

    def on_screen(self, x, y):
        about = self.about()
        x, y = x * about["canvas"][0], y * about["canvas"][1]
        return next(((x - left + to_x) / about["window"][0], (y - top + to_y) / about["window"][1])
                    for left, top, width, height, to_x, to_y in about["slices"] if 0 <= x - left < width and 0 <= y - top < height)

    def place_of(self, name, along=0.5):
        place = super().place_of(name, along)
        return self.on_screen(*place) if len(self.about()["slices"]) > 1 else place

    def canvas_becomes(self, *size):
        until(lambda: self.about()["canvas"] == list(size), f"a canvas of {size}")
        self.frames(3)

    def screenshot(self):
        return np.array(Image.open(io.BytesIO(self.http("GET", "/api/screenshot").body)))

    def expect_light_on_canvas(self, x, y):
        def is_there():
            picture = self.screenshot()
            return np.abs((np.array(brightest(picture)) - (x, y)) * picture.shape[1::-1]).max() <= 2
        until(is_there, f"the light to gather at {x}, {y} of the canvas")


def cut(canvas, slices):
    output = np.zeros((360, 640, 3), int)
    for x, y, width, height, to_x, to_y in slices:
        output[to_y:to_y + height, to_x:to_x + width] = canvas[y:y + height, x:x + width]
    return output


def expect_exact_copy(wall, slices, turns=0, has_text=False):
    """The edges of letters and curves are smoothed a little differently each time."""
    def matches():
        canvas = np.rot90(wall.screenshot(), -turns)
        assert canvas.std() > 5
        errors = np.abs(cut(canvas, slices) - wall.picture()).max(axis=2)
        return (errors > 64).sum() < 10 if has_text else not errors.any()
    until(matches, "the screen to show the canvas, cut into its slices")


@on_both_engines
def test_each_slice_is_an_exact_copy_of_the_field_and_of_all_that_lies_over_it(screen, tmp_path):
    wall = SlicedWall(screen, tmp_path, light=STILL, config=f"display.slices = {FOLDED}")
    assert wall.screenshot().shape == (101, 1500, 3)
    expect_exact_copy(wall, FOLDED)
    field = wall.picture()
    assert (field[3:104, 558:608] == field[121:222, 21:71]).all() and field[3:104, 558:608].std() > 5, "the overlap"

    wall.command("set", "idle.invitation=Come and touch the stars", "idle.invitation_seconds=1")
    until(lambda: (wall.picture() != field).any(), "the invitation")
    expect_exact_copy(wall, FOLDED, has_text=True)
    wall.command("set", "display.rotation=180")
    until(lambda: (wall.picture()[121:150] != field[121:150]).any(), "the invitation to turn")
    expect_exact_copy(wall, FOLDED, turns=2, has_text=True)

    wall.command("set", "display.rotation=0", "idle.invitation=")
    assert wall.http("POST", "/api/test-pattern").json["pattern_seconds"] == 600
    until(lambda: {"1", "2", "3"} <= set(wall.texts()), "the numbers")
    expect_exact_copy(wall, FOLDED, has_text=True)
    assert len({tuple(wall.picture()[to_y, to_x + 100]) for *_, to_x, to_y in FOLDED}) == 3, "a border in each slice's colour"
    wall.open()
    wall.http("DELETE", "/api/test-pattern")
    until(lambda: not wall.find("slice number"), "the pattern to end")
    expect_exact_copy(wall, FOLDED, has_text=True)
    wall.tap("page slices")
    expect_exact_copy(wall, FOLDED, has_text=True)
    wall.command("set", f"display.slices={FOLDED[:2]}")
    wall.canvas_becomes(1151, 101)
    expect_exact_copy(wall, FOLDED[:2], has_text=True)
    wall.key("F10")
    expect_exact_copy(wall, FOLDED[:2])


def test_a_panel_and_the_mouse_act_through_the_slice_under_them_and_a_tracker_covers_the_canvas(screen, tmp_path):
    port = free_udp_port()
    wall = SlicedWall(screen, tmp_path, f"display.slices={FOLDED}", "tuio.enabled=true", f"tuio.port={port}", "tuio.timeout_seconds=60",
                      light=GATHERING)
    screen.press(2, 0.05, 0.9)  # Black.
    screen.press(1, 303 / 640, 275 / 360)
    wall.expect_light_on_canvas(1251 / 1500, 30 / 101)
    assert wall.status()["contacts"] == 1
    screen.release(1)
    wall.x11("xdotool", "mousemove", 521, 191, "mousedown", 1)
    wall.expect_light_on_canvas(1051 / 1500, 70 / 101)
    wall.x11("xdotool", "mouseup", 1)
    tracker = Tracker(port)
    until(lambda: tracker.send((0.65, 0.4)) or wall.status()["contacts"] == 1, "the tracker")
    wall.expect_light_on_canvas(0.65, 0.4)


def test_a_frame_round_the_ribbon_is_calibrated_to_the_canvas(screen, tmp_path):
    wall = SlicedWall(screen, tmp_path, f"display.slices={FOLDED}", light=GATHERING)
    wall.route("POST", "/local/calibration")
    for target in (0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85):
        wall.tap_at(*target)
    wall.tap_at(*Wall.place_of(wall, "keep"))
    wall.until(calibrating=False, seconds=10)
    screen.press(1, 0.3, 0.6)
    wall.expect_light_on_canvas(0.3, 0.6)


def test_a_ribbon_is_folded_on_the_glass_on_trial_and_offers_the_phone(screen, tmp_path):
    wall = SlicedWall(screen, tmp_path, f"remote.phone_port={free_port()}")

    def enter(name, digits):
        wall.tap(f"number {name}", *["key ⌫"] * 4)
        wall.type(digits)
        wall.tap("accept")

    wall.open()
    wall.tap("page slices", "recipe ribbon", "follow recipe")
    assert "folded, a ribbon of 4608 × 384 needs a screen of 640 × 3072 pixels, and this one has 640 × 360" in wall.texts()
    enter("width", "1200")
    enter("height", "180")
    wall.tap("follow recipe")
    wall.canvas_becomes(1200, 180)
    assert "Does touch still work?" in wall.texts() and wall.setting("display.slices") == "[]"
    wall.tap("cancel")
    wall.canvas_becomes(640, 360)
    assert not wall.find("phone offer")
    wall.tap("follow recipe")
    wall.canvas_becomes(1200, 180)
    wall.tap("accept")
    until(lambda: json.loads(wall.setting("display.slices")) == [[0, 0, 640, 180, 0, 0], [640, 0, 560, 180, 0, 180]], "the save")
    wall.tap("test pattern", "done")
    until(lambda: wall.find("slice number") and not wall.find("panel"), "the pattern alone")

    wall.command("set", "kiosk.knock_corner=bottom-right")
    wall.knock(1195 / 640 - 1, 0.99)
    assert wall.find("phone offer")["box"][2] < wall.find("panel")["box"][0]
    wall.tap("page slices", "test pattern")
    until(lambda: not wall.find("slice number"), "the pattern to end")
    assert {"Width: 1200", "Height: 180", "The wall has 1200 × 180 pixels, in 2 slices."} <= set(wall.texts())
    wall.tap("offer phone")
    until(lambda: any(url.startswith("https:") for url in wall.status()["remote_urls"]), "the door for phones")


def test_two_projectors_are_blended_from_the_phone_and_one_may_fail(phone):
    wall = phone.wall
    set_mode(wall, "DUMMY0", 320, 240, "--primary")
    set_mode(wall, "DUMMY1", 320, 240, "--right-of", "DUMMY0")
    expect_window(wall, 0, 0, 320, 240)
    phone.go("more")
    phone.tap("a[href='#/slices']", "[data-value=projectors]")
    phone.type("[aria-label=Overlap]", "320")
    phone.tap("#recipe .save")
    phone.says("#recipe .complaint", "less than a projector's 320 pixels")
    phone.type("[aria-label=Overlap]", "48")
    phone.tap("#recipe .save")
    phone.becomes("display.slices", [[0, 0, 320, 240, 0, 0], [272, 0, 320, 240, 320, 0]])
    phone.says("#canvas", "592 × 240 pixels, in 2 slices")
    phone.tap("#pattern")
    phone.says("#screen", "It ends by itself in 10 minutes")
    until(lambda: wall.find("slice number"), "the pattern")
    phone.shoot("slices")
    phone.tap("#pattern")
    until(lambda: not wall.find("slice number"), "the pattern to end")
    assert wall.http("POST", "/api/test-pattern", token=wall.read_only).status == 403

    wall.x11("xrandr", "--output", "DUMMY1", "--off")
    phone.says("#screen .fault", "Slices reach beyond the screen's 320x240 pixels")
    phone.says("#canvas", "320 × 240 pixels, in one piece")


def test_touches_and_an_area_are_in_place_as_soon_as_a_recipe_has_spanned_the_screens(screen, tmp_path):
    port = free_udp_port()
    wall = SlicedWall(screen, tmp_path, "tuio.enabled=true", f"tuio.port={port}", "tuio.timeout_seconds=60", light=GATHERING)
    set_mode(wall, "DUMMY0", 320, 240, "--primary")
    set_mode(wall, "DUMMY1", 320, 240, "--right-of", "DUMMY0")
    expect_window(wall, 0, 0, 320, 240)
    wall.http("POST", "/api/slices", {"recipe": "projectors", "overlap": 48})
    wall.canvas_becomes(592, 240)
    tracker = Tracker(port)
    tracker.send((0.8, 0.4))
    wall.expect_light_on_canvas(0.8, 0.4)
    tracker.send()
    screen.press(1, 160 / 640, 0.6)
    wall.expect_light_on_canvas(160 / 592, 0.6)
    screen.release(1)

    screen.height = 240
    wall.command("set", "display.slices=[]", "display.area=[400, 20, 200, 200]")
    wall.canvas_becomes(200, 200)
    tracker.send((0.5, 0.5))
    until(lambda: np.allclose(brightest(wall.picture()), (500 / 640, 120 / 240), atol=0.01), "the light in the area")


@pytest.mark.parametrize("typed, cause", [
    ("[[0, 0, 100, 100, 0, 0], [100, 0, 100, 100, 99, 99]]", "slices 1 and 2 overlap on the output"),
    ("0 0 100 100 0 0; 20000 0 100 100 100 0", "20100 × 100 pixels, and the slices must show at least half"),
    ("0 0 30000 99 0 0; 30000 0 1 99 0 99", "each side must have 16 to 30000"), ("0 0 100 15 0 0", "each side must have 16"),
    ("0 0 100.5 100 0 0", "as for each width, it must be a whole number"), ("0 0 99 99 -1 0", "as for each to_x"),
    ("[0, 0, 100, 100]", "each like [x, y, width, height, to_x, to_y]"), ("0 0 99 99 0 0;" * 33, "up to 32"),
])
def test_slices_that_no_wall_could_show_are_refused_with_the_cause(tmp_path, typed, cause):
    done = run("set", "--state-dir", tmp_path, f"display.slices={typed}")
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_no_slices_hide_the_knock_or_a_button(screen, tmp_path):
    wall = SlicedWall(screen, tmp_path, light=GATHERING)
    wall.command("set", "display.slices=0 0 640 150 0 0; 340 150 300 200 0 160")  # An L, with no bottom left.
    until(lambda: "leave out the corner of the knock" in str(wall.status()["faults"]), "the fault")
    assert lit_box(wall.picture()) == [0, 0, 640, 360]
    wall.command("set", "kiosk.knock_corner=top-left")
    wall.canvas_becomes(640, 350)
    wall.knock(0.02, 0.03)
    left, top, right, bottom = wall.find("panel")["box"]
    assert left >= 340 / 640 and top >= 150 / 350 and right <= 1 and bottom <= 1
    wall.tap("done")
    wall.until(settings_open=False, faults=[])


@pytest.mark.parametrize("engine", ["gpu"], indirect=True)
def test_a_canvas_wider_than_the_largest_texture_is_drawn_and_operated(tmp_path):
    slices = [[2000 * row, 0, 2000, 40, 0, 40 * row] for row in range(9)]
    with Touchscreen(2000, 360) as screen:
        wall = SlicedWall(screen, tmp_path, f"display.slices={slices}", light=GATHERING)
        assert wall.screenshot().shape == (36, 16384, 3)
        screen.press(1, 0.5, 8.5 / 9)
        until(lambda: np.allclose(brightest(wall.picture()), (0.5, 8.5 / 9), atol=0.006), "the light under the finger")
        wall.open()
        until(lambda: tuple(wall.picture()[20, 3]) == (0x11, 0x13, 0x1c), "the panel")
        assert "texture" not in wall.log.read_text().lower()
