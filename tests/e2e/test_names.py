"""A name is one name whether its accents are composed, as typed, or decomposed, as a Mac stores them."""

import unicodedata
from pathlib import Path

import pytest
from served import png
from test_library import ask, cards, files_in, served, shown
from test_transfer import furnished
from wall import LIGHT, Wall, sets, until

ENGINE = "cpu"
TYPED = "Bär.png"


def apart(name):
    return unicodedata.normalize("NFD", name)


def drawn(wall, folder):
    """What the wall's picture looks like. It is named again, since render ignores what is saved."""
    name = wall.setting("picture.file")
    wall.command("render", "--frames", 1, "--size", "96x54", "--out", folder / "out.png",
                 *sets("particles.count=5000", "engine.backend=cpu", f"picture.file={name}"))
    return (folder / "out.png").read_bytes()


@pytest.mark.parametrize(("stored", "asked"), [(apart, str), (str, apart)])
def test_every_route_finds_a_picture_and_a_folder_by_the_other_form(screen, tmp_path, stored, asked):
    files = {stored(f"pictures/{TYPED}"): png(), stored(f"pictures/Säle/{TYPED}"): png("blue")}
    wall = served(screen, tmp_path, **files, **{"presets/Hall.toml": f'obstacle.file = "{stored(TYPED)}"'})
    assert cards(wall, "pictures")["Säle"]["members"] == [f"Säle/{TYPED}"]
    assert ask(wall, "POST", "pictures", asked(TYPED), png())["name"] == TYPED
    assert ask(wall, "POST", "pictures", asked(TYPED), png("lime"))["name"] == "Bär (2).png"
    ask(wall, "POST", "folders", asked("Säle"), {"pictures": [TYPED], "new": True}, 400)
    assert ask(wall, "POST", "folders", asked("Säle"), {"pictures": [asked(f"Säle/{TYPED}"), asked(TYPED)]})["name"] == "Säle"
    assert files_in(wall.state / "pictures") == {
        stored(TYPED): png(), "Bär (2).png": png("lime"), stored("Säle"): False,
        stored("Säle") + "/01 Bär.png": png("blue"), stored("Säle") + "/02 Bär.png": png()}

    ask(wall, "PATCH", "settings", body={"picture.file": asked(TYPED)})
    until(lambda: shown(wall) == {TYPED: ["picture"]}, "the picture")
    assert cards(wall, "pictures")[TYPED]["used_by"] == ["the picture", "the preset Hall"]
    for name in (TYPED, apart(TYPED)):
        ask(wall, "DELETE", "pictures", name, status=400)
    for name in (TYPED, "Säle"):
        ask(wall, "DELETE", "pictures", asked(name), query="?free=true")
    assert list(files_in(wall.state / "pictures")) == ["Bär (2).png"] and wall.values()["picture.file"] == ""


def test_two_files_whose_names_differ_only_in_form_stay_two(screen, tmp_path):
    wall = served(screen, tmp_path, **{f"pictures/{TYPED}": png(), apart(f"pictures/{TYPED}"): png("blue"),
                                       "saved.toml": f'picture.file = "{apart(TYPED)}"\nformat = 1\n'})
    until(lambda: shown(wall) == {apart(TYPED): ["picture"]}, "the file that the setting spells")
    ask(wall, "DELETE", "pictures", TYPED)
    assert files_in(wall.state / "pictures") == {apart(TYPED): png("blue")} and shown(wall) == {TYPED: ["picture"]}


def test_a_macs_archive_shows_its_picture(tmp_path):
    wall = furnished(tmp_path)
    empty = drawn(wall, tmp_path)
    wall.command("import", Path(__file__).with_name("mac-names.zip"))
    assert list(files_in(wall.state / "pictures")) == [TYPED] and drawn(wall, tmp_path) != empty


def test_an_export_takes_along_the_picture_of_the_other_form(tmp_path):
    wall = furnished(tmp_path / "here", f'picture.file = "Säle/{TYPED}"', **{apart(f"pictures/Säle/{TYPED}"): png()})
    look = drawn(wall, tmp_path)
    wall.command("export", tmp_path / "a.zip")
    other = furnished(tmp_path / "there")
    other.command("import", tmp_path / "a.zip")
    assert files_in(other.state / "pictures") == {"Säle": False, f"Säle/{TYPED}": png()} and drawn(other, tmp_path) == look


def test_a_macs_stick_gives_composed_names_and_no_second_copy(screen, tmp_path):
    (tmp_path / apart("stick/Säle")).mkdir(parents=True)
    for name, colour in [(TYPED, "red"), ("Öl.png", "blue")]:
        (tmp_path / apart(f"stick/Säle/{name}")).write_bytes(png(colour))
    furnished(tmp_path, **{f"pictures/Säle/{TYPED}": png()})
    wall = Wall(screen, tmp_path, *LIGHT, env={"GRAVWALL_STICKS": str(tmp_path / "stick")})
    wall.open()
    wall.tap("page picture", "choose picture", "stick Säle")
    until(lambda: wall.setting("picture.file") == '"Säle"', "the folder")
    assert sorted(files_in(wall.state / "pictures")) == ["Säle", f"Säle/{TYPED}", "Säle/Öl.png"]


def test_a_presets_name_can_be_seen_and_is_not_that_of_no_preset(screen, tmp_path):
    earlier = ["No preset", "\u200b"]
    wall = served(screen, tmp_path, **{f"presets/{number}.toml": f'name = "{name}"\nlook.glow = 3' for number, name in enumerate(earlier)})
    longest = "ä" * 40
    assert ask(wall, "POST", "presets", body={"name": apart(longest)}) and longest in cards(wall, "presets")
    refused = {"be seen": ["\u200c", "\u3164 \u2800", "\ufeff\u2060", "\u115f\u1160", "\ufe0f", "\u0301", "\U000e0020", "\x07", "\ud800"],
               "no preset": ["no  PRESET", "No\u3164preset", "N\u200bone", "Your own settings"], "already": ["Calm\u200b"]}
    for cause, names in refused.items():
        for name in names:
            assert cause in ask(wall, "POST", "presets", body={"name": name}, status=400)["error"], ascii(name)
            ask(wall, "POST", "presets", apart(longest), {"name": name}, 400)
    for name in ("❄️", "می\u200cخواهم", "👩\u200d👧", "No presets"):
        assert ask(wall, "POST", "presets", body={"name": name}) and name in cards(wall, "presets")
    for number, name in enumerate(earlier):
        assert ask(wall, "POST", "preset", body={"name": name})["in_use"] == name and wall.values()["look.glow"] == 3
        assert ask(wall, "POST", "presets", name, {"name": f"Old {number}"})["in_use"] == f"Old {number}"
