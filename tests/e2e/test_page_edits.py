"""The page for a phone: nothing changes, or is lost, unseen."""

import random

import pytest
from phone import ENTER
from served import ServedWall, png
from wall import until


def at(key, part=""):
    return f"[data-key='{key}'] {part}".strip()


def test_a_thumb_that_lands_on_a_slider_scrolls_and_only_a_sideways_drag_moves_it(phone):
    wall = phone.wall
    phone.go("settings/physics")
    phone.tap("#unfold")
    before, chance = wall.values(), random.Random(24)
    for _ in range(8):
        box = phone.box(at(chance.choice(["gravity.falloff", "gravity.swirl", "motion.drag"]), ".slider"))
        x, y, slant = box["x"] + chance.random() * 0.9 * box["width"] + 5, box["y"] + 20, chance.uniform(-0.6, 0.6)
        phone.stroke(*[(min(max(x + slant * step, 1), 380), y - step) for step in (0, 3, 8, 20, 60, 100)])
    phone.tap(at("gravity.falloff", ".slider"))
    phone.type(at("motion.drag", ".number"), "0,5" + ENTER)
    phone.becomes("motion.drag", 0.5)
    assert wall.values() == before | {"motion.drag": 0.5}

    box = phone.box(at("gravity.falloff", ".slider"))
    phone.stroke(*[(box["x"] + along * box["width"], box["y"] + 20) for along in (0.9, 0.8, 0.6, 0.4, 0.2, 0.05)])
    phone.becomes("gravity.falloff", 0)
    phone.says(at("gravity.falloff", ".badge"), "Saved")
    phone.tap("#undo", "dialog .yes")
    phone.becomes("gravity.falloff", 2)

    phone.go("settings/remote")
    phone.tap("#unfold")
    phone.shows(at("osc.port", "[inputmode=numeric]"))
    assert not phone.texts(at("osc.port", ".slider"))


def test_two_phones_keep_each_others_colours_and_dates_and_a_true_conflict_is_shown(phone):
    wall = phone.wall

    def other_phone(key, value):
        assert wall.http("POST", "/api/fields", {"values": {key: value}}).status == 200

    phone.go("colours")
    phone.type("[aria-label='Code of colour 1']", "rgb(228, 0, 43)")
    other_phone("look.colours", ["#3d6bff", "#00ff00", "#ffb340"])
    phone.tap(at("look.colours", ".save"))
    phone.becomes("look.colours", ["#e4002b", "#00ff00", "#ffb340"])
    phone.says("[aria-label='Code of colour 2']", "#00ff00")

    phone.type("[aria-label='Code of colour 2']", "navy")
    other_phone("look.colours", ["#e4002b", "#111111", "#222222"])
    phone.press(ENTER)
    phone.says(at("look.colours", ".complaint"), "Own colours: #00ff00 has been changed to #111111")
    phone.shoot("conflict")
    assert wall.values()["look.colours"] == ["#e4002b", "#111111", "#222222"]
    phone.tap(at("look.colours", ".save"))
    phone.becomes("look.colours", ["#e4002b", "#000080", "#222222"])

    phone.go("settings/hours")
    phone.tap("#unfold", at("hours.closed_dates", ".add"))
    phone.type(at("hours.closed_dates", "input"), "24 Dec")
    other_phone("hours.closed_dates", ["*-01-01"])
    phone.press(ENTER)
    phone.becomes("hours.closed_dates", ["*-01-01", "*-12-24"])


@pytest.mark.parametrize("mishap", ["reload", "tab", "restart", "token"])
def test_a_greeting_that_is_typed_outlives_a_mishap_and_can_be_sent_again(phone, mishap):
    wall = phone.wall
    words = at("picture.text", "textarea")
    phone.go("pictures")
    phone.type(words, "Hello")
    phone.says(at("picture.text", ".badge"), "Not saved yet")
    if mishap == "reload":
        phone.reload()
    elif mishap == "tab":
        phone.tap("#tabs [href='#/calendar']")
        phone.says("#drafts", "Text (picture)")
        phone.shoot("draft elsewhere")
        phone.tap("#drafts a")
    elif mishap == "restart":
        wall.process.kill()
        wall.process.wait()
        phone.says("#offline", "The wall does not answer")
        phone.tap(at("picture.text", ".save"))
        phone.says(at("picture.text", ".save"), "Send again")
        phone.shoot("offline")
        ServedWall(wall.screen, wall.config.parent, "engine.backend=cpu", port=wall.port)
        phone.shows("#offline", False)
    else:
        wall.token = wall.command("token", "--new").strip()
        phone.says("#sign-in", "does not take that token")
        phone.shoot("sign in")
        phone.type("#token", f" {wall.token} " + ENTER)
    phone.says(words, "Hello")
    assert wall.values()["picture.text"] == ""
    phone.tap(at("picture.text", ".save"))
    phone.becomes("picture.text", "Hello")
    phone.says(at("picture.text", ".badge"), "Saved")


def test_a_refusal_uses_the_label_and_a_remark_stands_beside_its_field(phone):
    wall = phone.wall
    phone.go("settings/edges")
    phone.type(at("edges.top.restitution", ".number"), "7" + ENTER)
    phone.says(at("edges.top.restitution", ".complaint"), "Bounciness (top edge): it must be a number from 0 to 1; the nearest is 1.")
    phone.says(at("edges.top.restitution", ".badge"), "Refused")
    phone.shoot("refused")
    phone.tap(at("edges.top.restitution", ".discard"))
    phone.says(at("edges.top.restitution", ".number"), "0.1")

    phone.go("settings/hours")
    phone.tap("#unfold")
    phone.type(at("hours.sunday", "input"), "1-5" + ENTER)
    phone.says(at("hours.sunday", ".notice"), "13:00-17:00")
    phone.go("calendar/week")
    phone.says("[data-weekday='7'] .notice", "13:00-17:00")

    wall.config.write_text(wall.config.read_text() + 'picture.file = "star"\npicture.text = "Hello"\n')
    phone.go("pictures")
    phone.says(at("picture.text", ".notice"), "It is not shown, since File (picture) is set too.")


def test_undo_says_what_it_will_take_back_and_takes_back_nothing_else(phone):
    wall = phone.wall
    phone.go("settings/look")
    phone.type(at("look.glow", ".number"), "2" + ENTER)
    phone.becomes("look.glow", 2)
    wall.command("set", "motion.drag=3")
    phone.tap("#undo")
    phone.says("dialog", "3 becomes 0.25")
    phone.shoot("undo")
    assert "Glow" not in phone.texts("dialog")[0]
    wall.command("set", "look.trails=1")
    phone.tap("dialog .yes")
    phone.says("#toast", "Nothing was undone")
    assert [wall.values()[key] for key in ("look.glow", "motion.drag", "look.trails")] == [2, 3, 1]
    phone.tap("#undo")
    phone.says("dialog", "Trails")
    assert "undone" not in "".join(phone.texts("#toast"))


def test_each_upload_has_its_own_result_and_the_greeting_shows_when_the_logo_is_switched_off(phone, tmp_path):
    wall = phone.wall
    files = {"our #1 & logo.png": png(), "cut.png": png()[:40], "third.png": png("blue")}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    phone.go("pictures")
    phone.choose_files("#upload", *[tmp_path / name for name in files])
    until(lambda: len(phone.texts(".upload.saved")) == 2, "two uploads")
    phone.says(".upload.refused", "cut.png")
    phone.shoot("uploads")

    phone.type(at("picture.text", "textarea"), "Hello")
    phone.tap(at("picture.text", ".save"))
    phone.says("[data-subject=text]", "On the wall")
    phone.tap("[data-picture='our #1 & logo.png'] .tile")
    phone.says("[data-subject=file]", "On the wall")
    assert [text.split("\n")[0] for text in phone.texts("#library .pick") if "On the wall" in text] == ["our #1 & logo.png"]
    phone.tap("[data-subject=file] .off")
    phone.says("[data-subject=text]", "On the wall")
    assert [wall.values()[key] for key in ("picture.file", "picture.text")] == ["", "Hello"]


def test_all_tabs_agree_on_who_is_signed_in(phone):
    wall = phone.wall
    with phone.second_tab() as (first, second):
        second()
        phone.load(wall.url)
        phone.says("#screen", "The wall")
        first()
        phone.go("more")
        phone.tap("#sign-out")
        second()
        phone.shows("#sign-in")

        phone.load(f"{wall.url}#token={wall.token}")
        phone.says("#screen", "The wall")
        wall.token = wall.command("token", "--new").strip()
        phone.load(f"{wall.url}#token={wall.token}")
        first()
        phone.go("colours")
        phone.tap("[data-value=ember]")
        phone.becomes("look.palette", "ember")
        second()
        phone.reload()
        phone.says("#screen", "The wall")


def test_the_invitation_takes_a_line_for_each_language(phone):
    phone.go("settings/idle")
    phone.type(at("idle.invitation", "textarea"), "Touch me!" + ENTER + "المس الجدار!" + ENTER + "Торкніться")
    phone.tap(at("idle.invitation", ".save"))
    phone.becomes("idle.invitation", "Touch me!\nالمس الجدار!\nТоркніться")
    phone.shoot("invitation")
    phone.tap(at("idle.invitation", ".reset"))
    phone.becomes("idle.invitation", "")
