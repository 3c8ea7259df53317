"""The page for a phone: a curator's jobs, each from its first tap to the wall."""

import contextlib
import datetime
import zipfile

import pytest
from phone import ENTER, Phone
from served import ServedWall, png
from tracker import Lidar
from wall import free_udp_port, until


def test_presets_are_chosen_by_picture_saved_updated_renamed_and_deleted(phone):
    wall = phone.wall

    def own():
        return {each["name"]: each for each in wall.http("GET", "/api/presets").json["presets"] if not each["built_in"]}

    phone.tap("#tabs [href='#/presets']", "[data-preset='Wrap-around'] .tile")
    phone.says("#in-force", "Preset Wrap-around, chosen by hand")
    phone.shows("[data-preset='Wrap-around'] img")
    assert len(phone.texts("[data-preset='Wrap-around'] .edge.wrap")) == 4
    phone.shows("#glass")

    phone.tap("#save-preset")
    phone.type("#preset-name", "No preset" + ENTER)
    phone.says(".badge", "Refused")
    phone.type("#preset-name", "Foyer/1")
    phone.tap("[role=switch]", ".save")
    phone.says("#toast", "Saved Foyer/1")
    assert own()["Foyer/1"]["has_idle"]

    wall.command("set", "edges.top.mode=open")
    phone.tap("[data-preset='Foyer/1'] a", "#update")
    phone.shoot("update")
    phone.tap("dialog .yes")
    until(lambda: own()["Foyer/1"]["edges"]["top"] == "open", "the update")
    phone.tap("[data-preset='Foyer/1'] a")
    phone.type("#preset-name", "Hall" + ENTER)
    phone.tap("[data-preset=Hall] a")
    phone.shoot("preset")
    phone.tap("#delete", "dialog .yes")
    until(lambda: not own(), "the preset to go")


def test_back_to_the_calendar_ends_a_hold_and_brings_the_scheduled_preset_back(phone):
    wall = phone.wall
    wall.command("set", "schedule.presets=daily Calm")
    phone.says("#in-force", "Preset Calm, from the schedule")
    phone.tap("[data-action=sleep]")
    phone.says("#openness", "Kept dark until you say otherwise")
    phone.go("presets")
    phone.tap("[data-preset=Galaxy] .tile")
    phone.go("settings/physics")
    phone.says("#in-force", "Preset Galaxy, chosen by hand")
    phone.says(".origin", "From the preset Galaxy")
    phone.go("wall")
    phone.tap("[data-action=calendar]")
    phone.says("#in-force", "Preset Calm, from the schedule")
    phone.says("#openness", "Always on, since opening hours are off")

    phone.tap("[data-action=clean]")
    wall.until(cleaning=True)
    phone.tap("[data-action=end-cleaning]")
    wall.until(cleaning=False)


def test_a_colour_is_typed_picked_added_moved_and_removed(phone):
    phone.tap("#tabs [href='#/colours']")
    phone.type("[aria-label='Code of colour 2']", "E4002B" + ENTER)
    phone.says("[aria-label='Code of colour 2']", "#e4002b")
    phone.says("[data-key='look.palette'] [aria-pressed=true]", "Custom")
    phone.tap("[data-key='look.colours'] .add")
    phone.pick("[aria-label='Pick colour 4']", "#00ff88")
    phone.tap("[aria-label='Move colour 4 up']", "[aria-label='Remove colour 1']")
    phone.becomes("look.colours", ["#e4002b", "#00ff88", "#ffb340"])


def test_the_week_dates_and_the_schedule_are_picked_and_the_coming_days_show_them(phone):
    wall = phone.wall
    today = datetime.date.fromisoformat(wall.status()["clock"][:10])
    closed = today + datetime.timedelta(3)
    phone.tap("#tabs [href='#/calendar']", ".sub-tabs [href$=week]", "[data-weekday='1']")
    phone.pick(".from", "00:00")
    phone.pick(".to", "12:00")
    phone.tap("#screen .add")
    phone.pick(".times + .times .from", "12:01")
    phone.pick(".times + .times .to", "00:00")
    phone.tap(*[f"[aria-label=Weekdays] [data-value='{day}']" for day in range(2, 8)])
    phone.shoot("weekday")
    phone.tap(".save")
    phone.becomes("hours.sunday", "00:00-12:00, 12:01-24:00")
    assert wall.values()["hours.enabled"]

    phone.tap(".sub-tabs [href$=dates]", "[data-add=closed]")
    phone.pick("#first", str(closed))
    wall.command("set", "hours.closed_dates=2099-01-01")
    phone.tap("[role=switch]", ".save")
    phone.becomes("hours.closed_dates", ["2099-01-01", f"*-{closed:%m-%d}"])
    phone.tap("[data-entry='2099-01-01']", "#delete")
    phone.becomes("hours.closed_dates", [f"*-{closed:%m-%d}"])

    phone.tap("[data-add=hours]", "#no-dates", "[aria-label=Weekdays] [data-value='4']", "[aria-label^=Weeks] [data-value='-1']")
    phone.pick(".to", "22:00")
    phone.shoot("other hours")
    phone.tap(".save")
    phone.becomes("hours.exceptions", ["last thu 10:00-22:00"])
    phone.shoot("dates")

    phone.tap(".sub-tabs [href$=schedule]", "[data-add=preset]")
    phone.pick("#preset", "Calm")
    phone.tap(".save", "#rules a")
    phone.pick(".to", "11:00")
    phone.reload()
    phone.tap(".save")
    phone.says("#rules", "11:00")
    assert len(wall.values()["schedule.presets"]) == 1

    phone.tap(".sub-tabs [href$=days]")
    phone.says(f"[data-date='{closed}']", "Closed")
    phone.says(f"[data-date='{today + datetime.timedelta(13)}']", "Calm")
    phone.shoot("days")


def test_pictures_are_placed_shown_in_turn_and_freed_to_be_deleted(phone):
    wall = phone.wall
    wall.http("POST", "/api/pictures/logo.png", png())
    phone.tap("#tabs [href='#/pictures']", ".sub-tabs [href$=solid]", "[data-picture=ring] .tile")
    phone.says("[data-subject=file]", "On the wall")  # A picture is tried before it is taken.
    phone.tap("[data-key='obstacle.mode'] [data-value=bounce]")
    phone.type("[data-key='obstacle.x'] .number", "0,25" + ENTER)
    phone.becomes("obstacle.x", 0.25)
    assert [wall.values()[key] for key in ("obstacle.file", "obstacle.mode")] == ["ring", "bounce"]

    phone.tap(".sub-tabs [href$=pictures]", "#new-folder", "[data-picture=star]", "[data-picture='logo.png']",
              "[aria-label='Move logo.png up']")
    phone.type("[data-key='picture.turn_seconds'] .number", "10" + ENTER)
    phone.becomes("picture.turn_seconds", 10)
    phone.box("#order")
    phone.shoot("folder")
    phone.tap("[data-edit*=folder] .save")
    phone.says("[data-picture='In turn']", "2 in turn · On the wall")
    assert "logo" in wall.http("GET", "/api/pictures").json["picture"]["now"]

    phone.tap("[data-picture='logo.png'] .tile")
    phone.becomes("picture.file", "logo.png")
    wall.http("POST", "/api/presets", {"name": "Foyer"})
    until(lambda: any(len(each["used_by"]) == 2 for each in wall.http("GET", "/api/pictures").json["pictures"]), "both uses")
    phone.reload()
    phone.tap("[data-picture='logo.png'] .delete")
    phone.says("dialog", "the preset Foyer")
    phone.shoot("delete")
    phone.tap("dialog .yes")
    phone.shows("[data-picture='logo.png']", False)
    assert wall.values()["picture.file"] == "" and wall.status()["faults"] == []


def test_a_backup_is_downloaded_and_restored_after_its_changes_have_been_listed(phone, browser):
    wall = phone.wall
    (wall.config.parent / "beside.png").write_bytes(png())
    wall.command("set", "look.glow=2", f"obstacle.file={wall.config.parent}/beside.png")
    phone.tap("#tabs [href='#/more']", "[href='#/backup']", "#export")
    backup = until(lambda: next(filter(zipfile.is_zipfile, browser.downloads.glob("gravwall-*.zip")), None), "the download")
    phone.says("#lacking", "beside.png")
    with (huge := wall.config.parent / "huge.zip").open("wb") as file:
        file.truncate(513 << 20)
    phone.choose_files("#backup", huge)
    phone.says("#plan", "larger than the 512 MiB")
    phone.tap("#plan button")
    wall.command("set", "look.glow=2.5")
    phone.choose_files("#backup", backup)
    phone.says("#plan", "Glow")
    phone.shoot("restore")
    wall.command("set", "look.glow=3")
    phone.tap("#restore")
    phone.says("#plan", "Glow: 3 → 2")
    assert wall.values()["look.glow"] == 3
    phone.tap("#restore")
    phone.becomes("look.glow", 2)
    phone.tap("#undo", "dialog .yes")
    phone.becomes("look.glow", 3)


def test_usage_is_added_up_for_this_month_and_the_last(phone):
    wall = phone.wall
    first = datetime.date.fromisoformat(wall.status()["clock"][:8] + "01")
    before = first - datetime.timedelta(1)
    (wall.state / "usage").mkdir(exist_ok=True)
    for day, visits in (first, 5), (before, 70), (before.replace(day=1), 900), (before.replace(day=1) - datetime.timedelta(1), 3000):
        with (wall.state / f"usage/{day:%Y-%m}.csv").open("a") as month:
            month.write(f"{day},0,{visits},50,600,4\n")
    phone.tap("#tabs [href='#/more']", "[href='#/usage']")
    for span, visits in ("this-month", "5"), ("last-month", "970"), ("year", "3,975"):
        phone.tap(f".sub-tabs [href$={span}]")
        until(lambda: phone.texts(".facts dd")[:1] == [visits], f"{visits} visits")


def test_a_usage_file_that_cannot_be_read_is_named_beside_the_figures(browser, screen, tmp_path):
    (tmp_path / "state/usage").mkdir(parents=True)
    (tmp_path / "state/usage/2026-03.csv").write_text("2026-03-05,14,many,412,958,5\n")
    phone = Phone(browser, ServedWall(screen, tmp_path, "engine.backend=cpu"))
    phone.go("usage")
    phone.says("#screen .fault", "2026-03.csv")


def test_suns_are_placed_on_the_phone_and_another_phones_sun_stays(phone):
    wall = phone.wall
    phone.go("settings/physics")
    box = phone.box(".map")
    phone.stroke((box["x"] + 0.25 * box["width"], box["y"] + 0.5 * box["height"]))
    phone.becomes("gravity.suns", [[0.25, 0.5, 0.02]])
    phone.type("[aria-label^='Strength of number 1']", "0,5")
    wall.command("set", "gravity.suns=0.25 0.5 0.02; 0.9 0.1 1")
    phone.press(ENTER)
    phone.becomes("gravity.suns", [[0.25, 0.5, 0.5], [0.9, 0.1, 1]])
    phone.tap(".map [data-row='1']", ".map")
    phone.becomes("gravity.suns", [[0.25, 0.5, 0.5], [0.5, 0.5, 1]])
    phone.shoot("suns")
    phone.tap("[aria-label^='Remove number 1']")
    phone.becomes("gravity.suns", [[0.5, 0.5, 1]])


def test_zones_are_drawn_and_learnt_on_the_phone(phone):
    wall, port = phone.wall, free_udp_port()
    wall.command("set", "tuio.enabled=true", f"tuio.port={port}", "touch.stuck_seconds=5")
    with contextlib.closing(Lidar(port)) as lidar:
        lidar.pillars = [(0.3, 0.4), (0.8, 0.7)]
        phone.go("settings/touch")
        box = phone.box(".map")
        phone.stroke(*[(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in [(0.4, 0.6), (0.3, 0.4), (0.2, 0.2)]])
        drawn = pytest.approx([0.2, 0.2, 0.2, 0.4], abs=0.01)
        phone.becomes("touch.ignore", [drawn])
        phone.tap(".map [data-row='0']", "[data-action=learn-room]")
        phone.says(".learning", "Keep away")
        phone.shows(".map [data-why=stuck]")
        phone.box(".map")
        phone.shoot("learning")
        phone.says(".learning", "One zone was added")
        phone.becomes("touch.ignore", [drawn, pytest.approx([0.78, 0.665, 0.04, 0.07], abs=0.02)])
        phone.shoot("zones")
        wall.until(contacts=0, faults=[])
        wall.command("do", "undo")
        phone.becomes("touch.ignore", [drawn])
