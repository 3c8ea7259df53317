"""Opening hours on the running wall."""

import os
import signal
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from test_desk import Folder
from test_settings_screen import saved
from wall import LIGHT, PROGRAM, Wall, on_both_engines, run, until

DAYS = [f"hours.{day}day" for day in ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")]


def test_status_and_the_hours_page_show_the_clock_and_what_comes_next(screen, tmp_path):
    now = datetime.now(ZoneInfo("Asia/Kolkata"))
    opening = (now + timedelta(hours=3)).replace(minute=0)
    hours = [f"{day}={opening:%H}:00-{opening:%H}:30" for day in DAYS]
    wall = Wall(screen, tmp_path, *LIGHT, "hours.enabled=true", *hours, env={"TZ": "Asia/Kolkata"}, wait=False)
    status = wall.until(open=False, next_opening=f"{opening:%Y-%m-%dT%H:%M}", next_closing=None, time_zone="Asia/Kolkata (UTC+05:30)")
    assert abs(datetime.fromisoformat(status["clock"]) - now.replace(tzinfo=None)) < timedelta(minutes=5)
    wall.knock()
    wall.tap("page week")
    assert f"Asia/Kolkata (UTC+05:30)\nClosed. It opens on {opening:%A %-d %B %Y, %H:%M}." in wall.find("wall clock")["text"]


@on_both_engines
def test_the_first_knock_works_on_a_wall_that_has_started_closed(screen, tmp_path):
    closed = [f"{day}=closed" for day in DAYS]
    wall = Wall(screen, tmp_path, *LIGHT, "hours.enabled=true", *closed, env={"MESA_SHADER_CACHE_DISABLE": "true"}, wait=False)
    wall.until(resting=True)
    wall.knock()


@on_both_engines
def test_a_wall_that_starts_closed_gets_its_engine_ready_unseen(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "hours.enabled=true", *(f"{day}=closed" for day in DAYS), wait=False)
    while wall.until(resting=True)["frames"] == 0:
        assert wall.picture().max() == 0 and wall.status()["uptime_seconds"] < 30
    assert wall.until(fps=0)["particles"] == 30000 and wall.picture().max() == 0


def test_hours_that_may_mean_the_afternoon_are_a_remark_in_status_and_on_the_panel(screen, tmp_path):
    (tmp_path / "settings.toml").write_text('hours.monday = "12:00-5:00"')
    wall = Wall(screen, tmp_path, *LIGHT)
    assert "12:00-17:00" in wall.until(faults=[])["remarks"][0] and "12:00-17:00" in run("status", *wall.places).stdout
    assert run("status", "--check", *wall.places).returncode == 0
    wall.open()
    wall.tap("page status")
    assert "12:00-17:00" in wall.find("fault")["text"]
    wall.tap("page week")
    assert "12:00-17:00" in wall.find("remark")["text"]
    wall.config.write_text('hours.monday = "12:00-05:00"')
    until(lambda: not wall.find("remark"), "the remark to go")
    assert wall.status()["remarks"] == ["hours.enabled: it is off, so the hours of the week have no effect"]


def test_the_calendar_follows_the_exceptions_and_adds_the_presets_as_comments(tmp_path):
    config = tmp_path / "settings.toml"
    places = ["--config", config, "--state-dir", tmp_path / "state"]
    config.write_text("""
        hours.enabled = true
        hours.exceptions = ["*-12-24..*-01-02 closed", "2027-12-31 18:00-02:00", "*-12-01..*-01-31 sun 10-20"]
        hours.closed_dates = ["2028-01-02"]
        schedule.presets = ["*-12-31 22:00-01:00 solar flare"]""")
    assert run("calendar", "--from", "2027-12-31", "--days", 4, *places).stdout.splitlines()[1:] == [
        "2027-12-31 18:00-02:00", "# 2027-12-31 22:00-24:00 Solar flare", "2028-01-01 closed", "# 2028-01-01 00:00-01:00 Solar flare",
        "2028-01-02 closed", "2028-01-03 09:00-18:00"]
    config.write_text('schedule.presets = ["tue 9-11 Clam"]')
    for words in (["calendar"], ["config"], ["set", "schedule.presets=sat,sun Clam"]):
        done = run(*words, *places)
        assert done.returncode == 2 and 'no preset "Clam"; did you mean "Calm"' in done.stderr


def test_a_break_that_the_glass_puts_into_a_night_leaves_both_parts_in_that_night(screen, tmp_path):
    (tmp_path / "settings.toml").write_text("""
        hours.enabled = true
        hours.thursday = "22:00-08:00"
        hours.friday = "21:00-02:00"
        hours.saturday = "22:00-04:00"
        hours.sunday = "closed"
        """)
    launcher = ["faketime", "--exclude-monotonic", "2027-03-07 03:00:00", PROGRAM]
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu", launcher=launcher)
    wall.open()
    wall.tap("page week", "day sat", "break", "save hours")
    saved(wall, "hours.saturday", '"22:00-01:00, 02:00-04:00"')
    pid = wall.until(open=True, next_closing="2027-03-07T04:00")["pid"]
    wall.tap("day fri", "break", "save hours", "day thu", "break", "save hours", "day sat", "span 1", "to 5", "break", "save hours")
    saved(wall, "hours.saturday", '"22:00-05:00"')
    assert wall.command("calendar", "--from", "2027-03-04", "--days", 2).splitlines()[1:] == [
        "2027-03-04 22:00-22:30, 23:30-08:00", "2027-03-05 21:00-22:30, 23:30-02:00"]
    os.kill(pid, signal.SIGTERM)


def test_the_glass_refuses_a_night_whose_second_part_would_be_that_morning(screen, tmp_path):
    (tmp_path / "settings.toml").write_text('hours.friday = "21:00-23:00, 23:15-02:00"')
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu")
    wall.open()
    wall.tap("page week", "day fri", "span 1", "from 0", "from :00", "save hours")
    assert "00:00–02:00 would be earlier on the same day" in wall.find("complaint")["text"]
    assert wall.setting("hours.friday") == '"21:00-23:00, 23:15-02:00"'
    wall.tap("from 1", "span 0", "to 24", "save hours")
    saved(wall, "hours.friday", '"21:00-24:00, 01:00-02:00"')


def test_hours_can_be_typed_on_the_glass_and_a_slip_gets_its_cause(screen, tmp_path):
    (tmp_path / "settings.toml").write_text('hours.monday = "closed"')
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu")
    wall.open()
    wall.tap("page week", "day mon", "type hours")
    wall.type("9-5")
    wall.tap("accept")
    assert '"9-5" is no hours; write 17:00 for the afternoon, or 05:00 for the next morning' in wall.texts()
    wall.type("pm")
    wall.tap("accept")
    saved(wall, "hours.monday", '"09:00-17:00"')
    assert wall.find("day mon") and not wall.find("accept")


def test_the_running_wall_opens_for_an_exception_and_shows_a_scheduled_preset_for_its_time(screen, tmp_path):
    (tmp_path / "settings.toml").write_text("""
        hours.enabled = true
        hours.exceptions = ["2028-02-29 00:00-01:00"]
        schedule.presets = ["2028-02-28 23:00-00:00 Calm", "*-02-29 Marble"]""")
    launcher = ["faketime", "--exclude-monotonic", "2028-02-28 23:59:55", PROGRAM]
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu", launcher=launcher, wait=False)
    pid = wall.until(resting=True, preset="Calm")["pid"]
    wall.until(resting=False, preset="Marble", preset_scheduled=True, next_closing="2028-02-29T01:00")
    os.kill(pid, signal.SIGTERM)


def test_a_weekdays_hours_turn_the_switch_on_and_dates_or_a_file_get_a_remark(tmp_path):
    wall = Folder(tmp_path)
    wall.config.write_text('hours.sunday = "closed"')
    for command in "config", "calendar":
        assert "# hours.enabled: it is off, so the hours of the week have no effect\n" in wall.command(command)
    assert "no effect while hours.enabled is off" in run("set", "hours.closed_dates=24-26 December, 1 May 2027", *wall.places).stderr
    wall.command("set", "hours.monday=1000-2000", "hours.exceptions=Tu-Fr 10:00-18:00; first Saturday off")
    assert wall.command("calendar", "--from", "30 April 2027", "--days", 5).splitlines()[1:] == [
        "2027-04-30 10:00-18:00", "2027-05-01 closed", "2027-05-02 closed", "2027-05-03 10:00-20:00", "2027-05-04 10:00-18:00"]
    assert "the wall is closed whenever" in run("set", "schedule.presets=Su 10-11 Calm", *wall.places).stderr


def test_the_glass_makes_monthly_entries_and_a_tap_opens_any_entry_for_editing(screen, tmp_path):
    (tmp_path / "settings.toml").write_text("""
        hours.enabled = true
        hours.monday = "closed"
        hours.closed_dates = ["24 Dec 2077"]
        schedule.presets = ["mon 10-11 Calm", "Dec 1-26 Marble"]""")
    wall = Wall(screen, tmp_path, *LIGHT, "engine.backend=cpu", wait=False)
    wall.until()
    wall.command("do", "wake")  # Whatever the time of day.
    wall.frames(3)
    wall.open()
    wall.tap("page schedule")
    assert "the wall is closed whenever" in wall.find("about schedule")["text"]
    wall.tap("edit mon 10:00-11:00 Calm", "on mon", "on fri", "week last", "back from hours", "preset Galaxy", "save hours")
    wall.tap("edit *-12-01..*-12-26 Marble", "on sun", "save hours", "edit last fri 10:00-11:00 Galaxy", "to 12", "cancel hours")
    saved(wall, "schedule.presets", '["last fri 10:00-11:00 Galaxy", "*-12-01..*-12-26 mon-sat Marble"]')

    wall.tap("page dates", "edit 2077-12-24", "date 2077-12-27", "close dates")
    saved(wall, "hours.closed_dates", '["2077-12-27"]')
    wall.tap("edit 2077-12-27", "other hours", "to 14", "save hours", "other hours", "on sun", "to 18", "save hours")
    saved(wall, "hours.exceptions", '["2077-12-27 10:00-14:00", "1st sun 10:00-18:00"]')
    wall.tap("edit 2077-12-27 10:00-14:00", "from 11", "back from hours", "date 2077-12-28", "other hours", "save hours")
    saved(wall, "hours.exceptions", '["2077-12-28 11:00-14:00", "1st sun 10:00-18:00"]')
    assert wall.setting("hours.closed_dates") == "[]"
