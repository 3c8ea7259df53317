"""The picture and the obstacle on the live wall, and their pages, worked by real touches."""

import pytest
from PIL import Image
from wall import EFFECTS_OFF, Wall, lit_box, on_both_engines, until

ENGINE = "cpu"
ONLY_THE_PICTURE = ["particles.count=30000", "display.render_scale=1", "picture.share=1", *EFFECTS_OFF]


def block(path, width, height):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (width, height), "orange").save(path)


def expect_box(wall, *box):
    until(lambda: lit_box(wall.picture()) == pytest.approx(list(box), abs=3), f"the light to fill {box}", 60)


def saved(wall, key, holds):
    until(lambda: holds(wall.setting(key)), f"{key} to be saved")


@on_both_engines
def test_the_wall_starts_as_its_picture_and_after_a_touch_refills_with_the_next(screen, tmp_path):
    block(tmp_path / "show/2.png", 200, 100)
    block(tmp_path / "show/10.png", 50, 100)
    (tmp_path / "settings.toml").write_text('picture.file = "show"\nidle.refill = true\nidle.refill_seconds = 1\n')
    wall = Wall(screen, tmp_path, *ONLY_THE_PICTURE)
    assert until(lambda: lit_box(wall.picture())) == pytest.approx([212, 126, 216, 108], abs=3)
    screen.press(1, 0.1, 0.2)
    until(lambda: lit_box(wall.picture())[0] < 100, "the hand to tear it")
    screen.release(1)
    expect_box(wall, 266, 72, 108, 216)


def test_a_folder_moves_on_by_the_clock_and_forms_its_next_picture_without_refill(screen, tmp_path):
    block(tmp_path / "state/pictures/show/1.png", 200, 100)
    block(tmp_path / "state/pictures/show/2.png", 50, 100)
    wall = Wall(screen, tmp_path, *ONLY_THE_PICTURE, "picture.file=show", "idle.refill=false")
    expect_box(wall, 212, 126, 216, 108)
    wall.command("set", "picture.turn_seconds=5")
    until(lambda: lit_box(wall.picture())[3] > 120, "the picture to change", 60)
    wall.command("set", "picture.turn_seconds=0")
    expect_box(wall, 266, 72, 108, 216)


def test_a_turned_wall_follows_its_file_and_goes_on_as_it_was_when_that_is_bad(screen, tmp_path):
    block(tmp_path / "state/pictures/logo.png", 200, 100)
    wall = Wall(screen, tmp_path, *ONLY_THE_PICTURE, "picture.file=logo.png", "picture.y=0.25", "display.rotation=90", "idle.refill=false")
    expect_box(wall, 426, 72, 108, 216)
    assert "idle.refill" in wall.status()["remarks"][0]
    (tmp_path / "state/pictures/logo.png").write_text("?")
    assert "logo.png" in until(lambda: wall.status()["faults"])[0]
    wall.play(1)
    expect_box(wall, 426, 72, 108, 216)
    block(tmp_path / "state/pictures/logo.png", 50, 100)
    expect_box(wall, 372, 126, 216, 108)
    wall.until(faults=[])


def test_a_picture_comes_from_a_stick_and_is_dragged_and_pinched_into_place(screen, tmp_path):
    block(tmp_path / "stick/art/Logo.PNG", 200, 100)
    block(tmp_path / "state/pictures/Logo.PNG", 10, 10)
    (tmp_path / "stick/bad.jpg").write_text("?")
    wall = Wall(screen, tmp_path, *ONLY_THE_PICTURE, env={"GRAVWALL_STICKS": str(tmp_path / "stick")})
    wall.open()
    wall.tap("page picture", "choose picture", "stick bad.jpg")
    until(lambda: "bad.jpg" in wall.find("about pictures")["text"], "the complaint")
    x, y = wall.place_of("stick Logo.PNG")
    until(lambda: list(wall.picture()[int(360 * y) - 8, int(640 * x)]) == [255, 165, 0], "its thumbnail")
    wall.tap("stick Logo.PNG", "place")
    saved(wall, "picture.file", lambda value: value == '"Logo (2).PNG"')
    assert (wall.state / "pictures/Logo (2).PNG").read_bytes() == (tmp_path / "stick/art/Logo.PNG").read_bytes()
    assert wall.setting("idle.refill") == "true"

    press, move = screen.press, screen.move
    for act, finger, x in ((press, 1, 0.4), (move, 1, 0.6), (press, 2, 0.8), (move, 1, 0.65), (move, 2, 0.75)):
        act(finger, x, 0.2)
        wall.frames(3)
    screen.release(1)
    screen.release(2)
    saved(wall, "picture.size", lambda value: float(value) == pytest.approx(0.3, abs=0.01))
    assert float(wall.setting("picture.x")) == pytest.approx(0.7, abs=0.005) and wall.status()["last_touch"] is None
    wall.tap("undo on glass")
    saved(wall, "picture.x", lambda value: value == "0.5")
    wall.tap("back to panel", "write text")
    wall.type("a\nb")
    wall.tap("accept")
    saved(wall, "picture.text", lambda value: value == '"a\\nb"')
    assert [wall.setting("picture.file"), wall.setting("picture.shows")] == ['"Logo (2).PNG"', '"text"']


def test_a_drawn_line_holds_particles_back_outlasts_a_power_cut_and_can_be_erased(screen, tmp_path):
    settings = ["particles.count=30000", "display.render_scale=1", "obstacle.fill=0", "gravity.strength=1", "motion.drag=5",
                "touch.flare_seconds=0", *EFFECTS_OFF]

    def stroke(*points):
        screen.press(1, *points[0])
        for point in points[1:]:
            wall.frames(2)
            screen.move(1, *point)
        wall.frames(2)
        screen.release(1)

    def is_piled_on_the_line():
        return wall.picture()[170:190, 436:446].max() > 200 and wall.picture()[:, 100:400].max() == 0

    wall = Wall(screen, tmp_path, *settings)
    wall.open()
    wall.tap("page obstacle", "draw solids")
    stroke((0.7, 0.001), (0.7, 0.5), (0.7, 0.999))
    stroke((0.2, 0.2), (0.3, 0.3))
    saved(wall, "obstacle.drawing", lambda value: value.count("draw") == 2)
    wall.tap("undo on glass")
    saved(wall, "obstacle.drawing", lambda value: value.count("draw") == 1)
    wall.process.kill()
    wall.process.wait()

    wall = Wall(screen, tmp_path, *settings)
    until(lambda: wall.picture()[:, 446:450].max() == 0, "the line to be there")
    screen.press(2, 0.8, 0.5)
    until(is_piled_on_the_line, "a pile on the line", 60)
    wall.open()
    wall.tap("page obstacle", "draw solids", "tool erase", "width 0.07")
    stroke((0.7, 0.4), (0.7, 0.6))
    wall.tap("back to panel", "done")
    until(lambda: wall.picture()[:, :446].max() == 0, "the pile to go through the gap", 60)
