"""The jobs that a curator and the front desk come to do, on the glass alone."""

import colorsys
import socket
import time
from datetime import date, timedelta

import pytest
from test_settings_screen import saved
from wall import LIGHT, Wall, run, until

ENGINE = "cpu"


@pytest.fixture
def wall(screen, tmp_path):
    made = Wall(screen, tmp_path, *LIGHT)
    made.open()
    return made


def mean_colour(wall, name):
    left, top, right, bottom = until(lambda: wall.find(name), name)["box"]
    wall.frames(3)
    return wall.picture()[int(360 * top):int(360 * bottom), int(640 * left):int(640 * right)].mean(axis=(0, 1))


def test_tuesday_to_sunday_from_ten_to_five_takes_ten_taps(wall):
    taps = ["group calendar", "day tue", "from 10", "to 17", "on all", "on mon", "save hours", "day mon", "no hours", "save hours"]
    wall.tap(*taps)
    saved(wall, "hours.monday", '"closed"')
    days = wall.command("calendar", "--from", "2027-03-01", "--days", 7).splitlines()[1:]
    assert [line.split(" ", 1)[1] for line in days] == ["closed"] + ["10:00-17:00"] * 6

    wall.tap("day fri", "to 10", "save hours")
    assert "at the same time" in wall.find("complaint")["text"] and not wall.find("done")["enabled"]
    wall.tap("to 1", "to :30", "break", "span 1", "from 20", "save hours")
    saved(wall, "hours.friday", '"10:00-17:00, 20:00-01:30"')


def test_dates_are_closed_or_given_other_hours_or_a_preset_in_a_month(wall):
    first = (date.today().replace(day=1) + timedelta(32)).replace(day=10)
    last = (first + timedelta(32)).replace(day=20)
    wall.command("set", "hours.monday=closed")
    wall.tap("page dates", "later month", f"date {first}", "close dates")
    saved(wall, "hours.closed_dates", f'["{first}"]')
    wall.tap(f"date {first}", "later month", f"date {last}", "every year", "other hours")
    wall.tap("to 20", "on wed", "save hours")
    saved(wall, "hours.exceptions", f'["*-{first:%m-%d}..*-{last:%m-%d} tue,thu-sun 10:00-20:00"]')
    wall.tap(f"date {last}", "dates preset", "preset Marble", "save hours", f"remove {first}")
    wall.tap("page schedule", "add to schedule", "preset Calm", "from 9", "to 11", "on tue", "save hours")
    saved(wall, "schedule.presets", f'["{last} Marble", "tue 09:00-11:00 Calm"]')
    assert wall.setting("hours.closed_dates") == "[]"


def test_picking_a_house_colour_chooses_it_and_one_undo_takes_both_back(wall):
    wall.tap("page colours", "colour 1")
    wall.tap("hue", along=0.35)
    saved(wall, "look.palette", '"custom"')
    middle = wall.setting("look.colours").split('"')[3]
    assert colorsys.rgb_to_hsv(*bytes.fromhex(middle[1:])) == pytest.approx((1 / 3, 1, 255), abs=0.03)
    assert mean_colour(wall, "swatch").argmax() == 1
    wall.tap("undo step")
    saved(wall, "look.palette", '"nebula"')
    wall.tap("add colour", "type colour", "key letters")
    wall.type("red")
    wall.tap("accept", "colour 0", "remove colour")
    saved(wall, "look.colours", '["#ffffff", "#ff0000", "#ffb340"]')
    wall.command("set", "picture.file=star", "look.colour_by=home")
    wall.tap("use palette")
    saved(wall, "look.colour_by", '"hand"')


def test_a_presets_picture_is_drawn_from_its_values_and_the_one_in_force_is_marked(wall):
    for name, colour in (("Red", "#ff0000"), ("Green", "#00ff00")):
        (wall.state / "presets").mkdir(exist_ok=True)
        (wall.state / f"presets/{name}.toml").write_text(f'look.palette = "custom"\nlook.colours = ["{colour}"]')
    wall.tap("page presets")
    assert [mean_colour(wall, f"preview of {name}").argmax() for name in ("Red", "Green")] == [0, 1]
    wall.tap("preset Red")
    assert [item["name"] for item in wall.items() if item["name"].startswith("mark of")] == ["mark of Red"]
    wall.command("set", "schedule.presets=daily Green")
    assert "by the clock" in until(lambda: wall.find("mark of Green"), "the schedule")["text"]


def test_text_is_edited_at_a_cursor_and_takes_accents(wall):
    wall.command("set", "idle.invitation=od🙂")
    wall.tap("page idle", "tile idle.invitation", "edit", "cursor left", "key ⌫", "alphabet čłő", "key ź", "cursor right", "key ⌫")
    wall.tap("entry", along=0.001)
    wall.tap("key shift", "key ł", "cursor right", "key ⌫", "alphabet àéü", "key ó", "alphabet àéü", "key d", "accept")
    saved(wall, "idle.invitation", '"Łódź"')


def test_a_screen_is_picked_from_a_list_and_status_says_which_wall_it_is(wall):
    name = wall.status()["screens"][0].split()[0]
    wall.tap("page display", "tile display.screen", "number screens")
    until(lambda: wall.windows("Screen 1") and wall.picture()[5, -5].tolist() == [0x6C, 0xC4, 0xFF], "the number")
    wall.tap(f"screen {name}", "accept")
    saved(wall, "display.screen", f'"{name}"')
    wall.tap("page status")
    texts = wall.texts()
    assert f"{socket.gethostname()}, with Gravwall {wall.status()['version']}" in texts
    assert texts[texts.index("Clock") + 1].startswith(str(date.today()))
    until(lambda: not wall.windows("Screen 1"), "the number to go")


def test_calibration_marks_each_touch_and_can_be_tried_again(wall):
    def marks():
        boxes = [item["box"] for item in wall.items() if item["name"] == "touch mark"]
        return [(round((box[0] + box[2]) / 2, 2), round((box[1] + box[3]) / 2, 2)) for box in boxes]

    def touch(*places):
        for place in places:
            wall.tap_at(*place)
            time.sleep(0.35)

    wall.tap("page touch", "calibrate")
    touch((0.2, 0.15), (0.9, 0.15), (0.9, 0.85))
    until(lambda: marks() == [(0.2, 0.15), (0.9, 0.15), (0.9, 0.85)], "the marks")
    touch((0.2, 0.85), (0.35, 0.2))
    until(lambda: marks() == [(0.3, 0.2)], "a corrected mark")
    x, y = wall.place_of("retry")
    touch((x + 0.05, y))
    assert "Touch target 1 of 4" in wall.texts()
    touch((0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85))
    wall.tap("keep")
    wall.until(calibrating=False)


def test_a_new_wall_offers_its_set_up_once(wall):
    wall.tap("done")
    wall.command("set", "look.glow=2")
    wall.open()
    wall.tap("start set-up", "upright 180")
    until(lambda: wall.place_of("done")[1] > 0.5, "the panel to turn over")
    wall.tap("next step", "next step", "preset Galaxy", "next step", "choice ember", "next step", "write text", "key a", "accept")
    wall.tap("next step", "hours on", "next step")
    wall.set_pin("set pin", "1234")
    wall.tap("next step", "choice true", "next step", "done")
    saved(wall, "kiosk.locked", "true")
    assert [wall.setting(key) for key in ("display.rotation", "hours.enabled")] == ["180", "true"] and wall.status()["preset"] == "Galaxy"
    assert [wall.setting(key) for key in ("look.palette", "picture.text")] == ['"ember"', '"a"']
    wall.command("do", "wake")  # Whatever the time of day.
    wall.play(2)
    wall.knock(0.98, 0.03)
    wall.type("1234")
    wall.tap("accept")
    assert wall.find("preset Galaxy") and not wall.find("start set-up")
    wall.tap("page actions", "factory reset", "accept", "done")
    wall.open()
    wall.tap("skip set-up", "done")
    wall.open()
    assert wall.find("preset Galaxy")


def test_the_staffs_pin_opens_one_page_for_the_days_jobs(wall, screen):
    wall.tap("page pins")
    wall.set_pin("set pin", "1234")
    wall.set_pin("set staff pin", "7777")
    wall.tap("done")
    wall.config.write_text('picture.file = "lost.png"\nhours.enabled = true\nhours.exceptions = ["daily closed"]')
    wall.open_with("7777")
    wall.until(staff_page_open=True, settings_open=False)
    assert not wall.find("group look")
    until(lambda: wall.find("advice")["text"] == "A picture cannot be shown. Tell the curator.", "plain words")
    wall.tap("preset Calm", "open late")
    answer = next(item["name"] for item in wall.items() if item["name"].startswith("answer "))
    wall.tap(answer)
    assert wall.until(preset="Calm", held="awake")["held_until"].endswith(answer.split()[1])

    wall.tap("resume")
    wall.until(preset=None, held=None)

    wall.tap("clean", "answer 5 min")
    x, y = wall.place_of("finish cleaning", 0.1)
    assert any(text.startswith(("5:00", "4:5")) for text in wall.texts())
    screen.press(1, x, y)
    screen.move(1, x + 0.1, y)
    time.sleep(2.5)
    assert wall.status()["cleaning"], "a cloth does not end it"
    screen.release(1)
    screen.press(1, x, y)
    wall.until(cleaning=False)
    screen.release(1)

    wall.open_with("7777")
    wall.tap("close now")
    wall.tap_at(*wall.place_of("accept"))
    wall.until(resting=True, held="asleep", staff_page_open=False)
    assert run("reset-pin", *wall.places).returncode == 0 and not (wall.state / "pin.json").exists()
