"""The routes that keep a wall's presets, pictures and folders of pictures."""

import io
import random
import select
import socket
import tomllib
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image
from served import ServedWall, png
from svg import endless
from test_transfer import furnished
from wall import LIGHT, Wall, until

ENGINE = "cpu"
COLOURS = {"a.png": "red", "b.png": "lime", "c.png": "blue"}
PICTURES = {f"pictures/{name}": png(colour) for name, colour in COLOURS.items()}


def served(screen, folder, *settings, config="", **files):
    furnished(folder, **files)
    return ServedWall(screen, folder, *settings, config=config)


def ask(wall, method, route, name="", body=None, status=200, query=""):
    answer = wall.http(method, f"/api/{route}" + (f"/{quote(name, safe='')}" if name else "") + query, body)
    assert answer.status == status, answer.body
    return answer.json


def cards(wall, route):
    return {card["name"]: card for card in ask(wall, "GET", route)[route]}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def shown(wall):
    return {name: card["shown_as"] for name, card in cards(wall, "pictures").items() if card["shown_as"]}


def test_presets_are_saved_updated_renamed_and_deleted(screen, tmp_path):
    wall = served(screen, tmp_path, **{"presets/Hall.toml": 'description = "Ours"\nlook.glow = 2\nlater.key = 1\nformat = 2\n'})
    listed = ask(wall, "GET", "presets")
    assert (listed["in_use"], listed["source"]) == (None, None)
    assert listed["own"]["edges"] == {"left": "sticky", "top": "bounce", "right": "sticky", "bottom": "sticky",
                                      "words": "Sticks at the sides and bottom; bounces at the top"}
    assert cards(wall, "presets")["Bouncy box"]["edges"]["words"] == "Bounces at every edge"
    assert cards(wall, "presets")["Hall"]["changes"] == "Glow"

    ask(wall, "PATCH", "settings", body={"look.glow": 3})
    assert "A/B" in [card["name"] for card in ask(wall, "POST", "presets", body={"name": "A/B", "with_idle": True})["presets"]]
    ask(wall, "POST", "presets", "hall", {"update": True})
    stored = tomllib.loads((wall.state / "presets/Hall.toml").read_text())
    assert (stored["look"]["glow"], stored["description"], stored["later"]) == (3, "Ours", {"key": 1})
    ask(wall, "POST", "presets", "A/B", {"update": True})
    assert [cards(wall, "presets")[name]["has_idle"] for name in ("A/B", "Hall")] == [True, False]
    ask(wall, "POST", "presets", "A/B", {"update": True, "with_idle": False})
    assert not cards(wall, "presets")["A/B"]["has_idle"]

    assert ask(wall, "POST", "preset", body={"name": "A/B"})["source"] == "chosen"
    assert ask(wall, "POST", "presets", "A/B", {"name": "Foyer"})["in_use"] == "Foyer"
    ask(wall, "POST", "preset", body={"name": None})
    ask(wall, "PATCH", "settings", body={"schedule.presets": ["mon-sun Hall"]})
    until(lambda: ask(wall, "GET", "presets")["source"] == "schedule", "the schedule's preset")
    assert [name for name, card in cards(wall, "presets").items() if card["in_schedule"]] == ["Hall"]

    before = files_in(wall.state / "presets")
    for method, name, body, status, cause in [
            ("DELETE", "Hall", None, 400, "schedule"), ("DELETE", "Calm", None, 400, "your own"), ("DELETE", "A/B", None, 404, "no preset"),
            ("POST", "Calm", {"update": True}, 400, "your own"), ("POST", "Foyer", {"name": "calm"}, 400, "already"),
            ("POST", "Foyer", {}, 400, "either"), ("POST", "Foyer", {"update": True, "with_idle": "no"}, 400, "true or false")]:
        assert cause in ask(wall, method, "presets", name, body, status)["error"]
    assert wall.http("DELETE", "/api/presets/Foyer", token=wall.read_only).status == 403
    assert files_in(wall.state / "presets") == before
    ask(wall, "DELETE", "presets", "Foyer")
    assert list(files_in(wall.state / "presets")) == ["Hall.toml"]


def test_a_preview_shows_its_preset_and_its_id_changes_when_it_would(screen, tmp_path):
    preset = 'picture.file = "a.png"\npicture.share = 1\nlook.colour_by = "home"\n'
    wall = served(screen, tmp_path, **PICTURES, **{"presets/Logo.toml": preset})

    def preview():
        return cards(wall, "presets")["Logo"]["preview"]

    def strongest_channel():
        answer = wall.http("GET", f"/api/previews/{preview()}", token=wall.read_only)
        image = Image.open(io.BytesIO(answer.body))
        assert (answer.headers["Content-Type"], image.format, image.size) == ("image/jpeg", "JPEG", (320, 180))
        colour = image.crop((195, 60, 210, 120)).resize((1, 1), Image.BOX).getpixel((0, 0))
        return colour.index(max(colour))

    first = preview()
    assert strongest_channel() == 0
    ask(wall, "PATCH", "settings", body={"hours.wake_minutes": 3})
    ask(wall, "POST", "pictures", "d.png", png())
    assert preview() == first
    (wall.state / "pictures/a.png").write_bytes(png("blue"))
    assert preview() != first and strongest_channel() == 2
    ask(wall, "GET", "previews", first, status=404)


def test_a_preset_is_updated_on_the_glass(screen, tmp_path):
    furnished(tmp_path, "look.glow = 3", **{"presets/Hall.toml": "look.glow = 2\nidle.refill = true\n"})
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page presets", "pick Hall", "update preset", "accept")
    stored = until(lambda: "format" in (text := (wall.state / "presets/Hall.toml").read_text()) and tomllib.loads(text), "the save")
    assert stored["look"]["glow"] == 3 and "refill" in stored["idle"]


def test_on_the_wall_is_said_only_of_what_is_shown(screen, tmp_path):
    wall = served(screen, tmp_path, **PICTURES, **{"pictures/bad.png": "?", "presets/Logo.toml": 'picture.file = "b.png"'})
    ask(wall, "PATCH", "settings", body={"picture.file": "a.png", "obstacle.file": "ring"})
    until(lambda: shown(wall) == {"a.png": ["picture"], "ring": ["obstacle"]}, "both to be shown")
    assert [ask(wall, "GET", "pictures")[subject]["now"] for subject in ("picture", "obstacle")] == ["a.png", "ring"]

    ask(wall, "POST", "show", body={"as": "picture", "text": "Hello"})
    until(lambda: shown(wall) == {"ring": ["obstacle"]}, "the words to hide the picture")
    assert ask(wall, "GET", "pictures")["picture"]["showing"] == "text"
    ask(wall, "POST", "preset", body={"name": "Logo"})
    until(lambda: shown(wall) == {"b.png": ["picture"], "ring": ["obstacle"]}, "the preset's picture")
    assert [cards(wall, "pictures")[name]["used_by"] for name in COLOURS] == [["the picture"], ["the preset Logo"], []]

    for name, cause in [("bad.png", "bad.png: it is damaged"), ("gone.png", "no such file")]:
        wall.config.write_text(wall.config.read_text().split("obstacle")[0] + f'obstacle.file = "{name}"\n')
        ask(wall, "PATCH", "settings", body={"obstacle.file": None}) if name == "bad.png" else None
        message = until(lambda: [each for each in ask(wall, "GET", "pictures")["obstacle"]["messages"] if cause in each], cause)[0]
        assert "/" not in message and "obstacle.file" not in message and name not in shown(wall)


def test_a_folder_holds_its_pictures_in_order_or_stays_as_it_was(screen, tmp_path):
    wall = served(screen, tmp_path, **PICTURES, **{"private.png": png(), "elsewhere/d.png": png()})
    (wall.state / "pictures/Out").symlink_to(wall.state / "elsewhere")
    (wall.state / "pictures/link.png").symlink_to(wall.state / "private.png")
    ask(wall, "POST", "folders", "Foyer", {"pictures": ["c.png", "star", "a.png"], "new": True})
    folder = cards(wall, "pictures")["Foyer"]
    assert folder["members"] == ["Foyer/01 c.png", "Foyer/02 star.svg", "Foyer/03 a.png"]
    assert wall.http("GET", "/api/pictures/" + quote(folder["members"][1], safe="")).status == 200
    ask(wall, "PATCH", "settings", body={"picture.file": "Foyer"})
    until(lambda: shown(wall) == {"Foyer": ["picture"]}, "the folder to be shown")
    assert ask(wall, "GET", "pictures")["picture"]["now"] in folder["members"]

    (wall.state / "pictures/Foyer/notes.txt").write_text("Ours")
    chance, wanted = random.Random(1), ["c.png", "a.png"]
    ask(wall, "POST", "folders", "Foyer", {"pictures": wanted})
    for _ in range(6):
        held = cards(wall, "pictures")["Foyer"]
        choices = chance.choices([*zip(held["members"], wanted, strict=True), *((name, name) for name in COLOURS)], k=chance.randint(1, 12))
        ask(wall, "POST", "folders", "Foyer", {"pictures": [name for name, _ in choices], "seen": held["version"]})
        wanted = [original for _, original in choices]
        assert files_in(wall.state / "pictures/Foyer") == {"notes.txt": b"Ours"} | {
            f"{number:02} {name}": png(COLOURS[name]) for number, name in enumerate(wanted, 1)}

    before = files_in(wall.state / "pictures"), files_in(wall.state / "elsewhere")
    ask(wall, "POST", "folders", "Foyer", {"pictures": ["a.png"], "seen": folder["version"]}, 409)
    ask(wall, "POST", "folders", "Foyer", {"pictures": ["a.png"], "new": True}, 400)
    for pictures in ([], ["a.png", "gone.png"], ["../private.png"], ["link.png"], ["Out"], ["Foyer/notes.txt"],
                     [""], [1], "a.png", ["a.png"] * 201):
        ask(wall, "POST", "folders", "Foyer", {"pictures": pictures}, 400)
    for name in ("..", "../presets", "a/b", ".hidden", "Out", "a.png", "star", "usage", "saved.toml", "\u200b", "aux", "x" * 300):
        ask(wall, "POST", "folders", name, {"pictures": ["a.png"]}, 400)
    ask(wall, "DELETE", "pictures", "Out", status=404)
    ask(wall, "PATCH", "settings", body={"obstacle.file": f"Foyer/01 {wanted[0]}"})
    assert "obstacle.file uses it" in ask(wall, "POST", "folders", "Foyer", {"pictures": ["star"]}, 400)["error"]
    assert (files_in(wall.state / "pictures"), files_in(wall.state / "elsewhere")) == before


def test_a_picture_that_leaves_a_folder_is_kept_if_it_has_no_other_copy(screen, tmp_path):
    folder = {"a.png": png("teal"), "b.png": png("lime"), "stays.png": png("gold"), "twin.png": png("teal")}
    wall = served(screen, tmp_path, **PICTURES, **{f"pictures/Tour/{name}": data for name, data in folder.items()})
    ask(wall, "POST", "folders", "Tour", {"pictures": ["Tour/stays.png", "star"]})
    ask(wall, "POST", "folders", "Tour", {"pictures": ["c.png"]})
    assert files_in(wall.state / "pictures") == {name: png(colour) for name, colour in COLOURS.items()} | {
        "a (2).png": png("teal"), "stays.png": png("gold"), "Tour": False, "Tour/01 c.png": png("blue")}


def test_the_list_of_pictures_does_not_wait_for_a_thumbnail(screen, tmp_path):
    wall = served(screen, tmp_path, **{"pictures/endless.svg": endless()})
    with socket.create_connection(("127.0.0.1", wall.port)) as thumbnail:
        thumbnail.sendall(f"GET /api/pictures/endless.svg HTTP/1.0\r\nAuthorization: Bearer {wall.token}\r\n\r\n".encode())
        until(lambda: any(each.read_text() for each in Path(f"/proc/{wall.process.pid}/task").glob("*/children")), "a decoder")
        assert "endless.svg" in cards(wall, "pictures")
        assert select.select([thumbnail], [], [], 0.5)[0] == []


@pytest.mark.parametrize("others", [{}, {"pictures/Foyer/notes.txt": "Ours"}])
def test_undo_does_not_bring_back_a_deleted_folder(screen, tmp_path, others):
    wall = served(screen, tmp_path, **PICTURES, **others, **{"pictures/Foyer/a.png": png()})
    for change in ({"look.glow": 3}, {"picture.file": "Foyer"}):
        ask(wall, "PATCH", "settings", body=change)
    assert "picture.file uses it" in ask(wall, "DELETE", "pictures", "Foyer", status=400)["error"]
    ask(wall, "DELETE", "pictures", "Foyer", query="?free=true")
    assert "Foyer" not in cards(wall, "pictures") and (wall.state / "pictures/Foyer").exists() == bool(others)
    ask(wall, "POST", "actions", "undo")
    assert wall.values()["picture.file"] == "" and wall.values()["look.glow"] != 3


def test_freeing_a_picture_changes_nothing_else(screen, tmp_path):
    presets = {
        "Plain": b'# Caf\xe9: file = "a.png"\r\n[obstacle]\r\nfile = "b.png"\r\n[picture]\r\nfile = %s # the logo\r\nsize = 0.3\r\n',
        "Inline": b"picture = {size = 0.3, 'file' = %s}\nlater.file = 'a.png'\nformat = 2\n",
        "Both": b"picture.file = %s\nobstacle.file = %s\n"}
    spellings = {"Plain": (b'"a.png"',), "Inline": (b"'''a.png'''",),
                 "Both": (b'"\\u0061.png"', f"'{tmp_path}/state/pictures/a.png'".encode())}
    (tmp_path / "a.png").write_bytes(png("teal"))
    wall = served(screen, tmp_path, "obstacle.file=c.png", config='picture.file = "b.png"\n', **PICTURES,
                  **{"presets/Other.toml": f"picture.file = '{tmp_path}/a.png'"},
                  **{f"presets/{name}.toml": text % spellings[name] for name, text in presets.items()})
    ask(wall, "PATCH", "settings", body={"picture.file": "a.png"})
    ask(wall, "POST", "preset", body={"name": "Plain"})
    listed = cards(wall, "pictures")
    assert listed["a.png"]["used_by"] == ["the picture", "the preset Plain", "the preset Both", "the preset Inline"]
    assert [listed[name]["can_free"] for name in COLOURS] == [True, False, False]

    before = files_in(wall.state / "presets")
    assert "the operator's file uses it" in ask(wall, "DELETE", "pictures", "b.png", status=400, query="?free=true")["error"]
    assert "the command that started" in ask(wall, "DELETE", "pictures", "c.png", status=400, query="?free=true")["error"]
    assert "the preset Inline use it" in ask(wall, "DELETE", "pictures", "a.png", status=400)["error"]
    assert files_in(wall.state / "presets") == before

    ask(wall, "POST", "pictures", "a.png", query="?free=true&method=delete")
    assert sorted(files_in(wall.state / "pictures")) == ["b.png", "c.png"] and "a.png" not in (wall.state / "saved.toml").read_text()
    assert files_in(wall.state / "presets") == before | {
        f"{name}.toml": text % ((b'""',) * len(spellings[name])) for name, text in presets.items()}
    assert (wall.values()["picture.file"], wall.values()["picture.size"]) == ("", 0.3)
