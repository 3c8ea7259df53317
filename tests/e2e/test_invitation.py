"""The invitation, in several languages and without Play alone."""

import time

from wall import LIGHT, Wall, run, until

ENGINE = "cpu"


def test_lines_typed_on_the_glass_show_without_play_alone_only_when_asked_to(screen, tmp_path):
    wall = Wall(screen, tmp_path, *LIGHT, "idle.attract_seconds=1")
    wall.open()
    wall.tap("skip set-up", "page idle", "tile idle.invitation", "edit")
    wall.type("hi\nhej")
    wall.tap("accept")
    assert "2 lines" in wall.texts()
    wall.tap("done")
    until(lambda: wall.status()["idle_seconds"] > 2, "the wall to be left alone")
    assert not wall.texts()
    wall.command("set", "idle.invitation_seconds=1")
    until(lambda: wall.texts() == ["hi", "hej"], "the invitation")
    assert not wall.status()["attracting"]
    screen.press(1, 0.5, 0.5)
    until(lambda: not wall.texts(), "the invitation to go")
    time.sleep(1.5)
    assert not wall.texts(), "a hand that rests is still there"


def test_many_lines_fit_and_what_would_not_read_as_meant_gets_a_remark(screen, tmp_path):
    lines = [f"Touch the wall in language {number}" for number in range(24)]
    wall = Wall(screen, tmp_path, *LIGHT, "idle.invitation_seconds=1")
    wall.command("set", 'idle.invitation="' + r"\n".join(lines) + '"')
    until(lambda: wall.texts() == lines, "the invitation")
    assert all(0.3 < item["box"][1] and item["box"][3] < 0.9 for item in wall.items() if item["text"])
    assert wall.status()["remarks"] == []
    assert "between double quotes" in run("set", r"idle.invitation=one\ntwo", *wall.places).stderr
    until(lambda: wall.texts() == [r"one\ntwo"], "the line as it was typed")
    wall.command("set", "idle.invitation=a\U0010fff0")
    assert "no font on this machine has a glyph for U+10FFF0" in wall.status()["remarks"][0]
