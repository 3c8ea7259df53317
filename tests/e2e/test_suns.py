"""Suns are typed, placed on the glass, and shine where they were put."""

import pytest
from served import ServedWall
from wall import run, until

ENGINE = "cpu"


def shines_at(wall, x, y):
    picture = wall.picture()
    return picture[int(y * picture.shape[0]), int(x * picture.shape[1])].min() > 215


@pytest.mark.parametrize("typed, cause", [
    ("[[0.5, 0.5]]", "each like [x, y, strength]"), ("[[0.5, 1.5, 1]]", "as for each y, it must be a number from 0 to 1"),
    ("0.5 0.5 0", "as for each strength"), ("0.5 0.5 1;" * 9, "up to 8 entries"), ("3", "each like"), ("[[[1], 1, 1]]", "each x"),
])
def test_suns_that_make_no_sense_are_refused_with_the_cause(tmp_path, typed, cause):
    done = run("set", "--state-dir", tmp_path, f"gravity.suns={typed}")
    assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_suns_are_added_dragged_and_removed_on_the_glass_and_turn_with_the_screen(screen, tmp_path):
    wall = ServedWall(screen, tmp_path, "engine.backend=cpu")

    def suns_become(*places):
        until(lambda: [sun[:2] for sun in wall.values()["gravity.suns"]] == [pytest.approx(each, abs=0.02) for each in places], "the suns")

    wall.open()
    wall.tap("page suns")
    wall.tap("map of suns", along=0.2)
    wall.tap("slider", along=0.9)
    wall.tap("map of suns", along=0.5)
    suns_become([0.2, 0.5], [0.5, 0.5])
    screen.press(1, *wall.place_of("map of suns", 0.2))
    for along in 0.4, 0.6, 0.8:
        screen.move(1, *wall.place_of("map of suns", along))
    screen.release(1)
    suns_become([0.8, 0.5], [0.5, 0.5])
    wall.tap("undo step")
    suns_become([0.2, 0.5], [0.5, 0.5])
    wall.tap("map of suns", "remove sun", "done")
    suns_become([0.2, 0.5])
    until(lambda: shines_at(wall, 0.2, 0.5) and not shines_at(wall, 0.8, 0.5), "the sun to shine")
    wall.command("set", "display.rotation=90")
    until(lambda: shines_at(wall, 0.5, 0.2) and not shines_at(wall, 0.5, 0.8), "the sun to turn")
