"""A picture of which nothing could be shown is refused when it is chosen."""

from PIL import Image
from served import ServedWall
from wall import LIGHT, Wall, run, until

ENGINE = "cpu"


def test_set_and_http_refuse_a_picture_with_nothing_in_it_and_change_nothing(screen, tmp_path):
    pictures = tmp_path / "state/pictures"
    (pictures / "blanks").mkdir(parents=True)
    for name in "white.png", "blanks/1.png":
        Image.new("RGB", (200, 100), "white").save(pictures / name)
    Image.new("RGB", (200, 100), "orange").save(pictures / "orange.png")
    refused = run("set", "picture.file=white.png", "--state-dir", tmp_path / "state")
    assert refused.returncode == 2 and "nothing in it" in refused.stderr

    wall = ServedWall(screen, tmp_path)
    for method, path, body, cause in (
            ("PATCH", "/api/settings", {"picture.file": "white.png", "look.glow": 2}, "nothing in it"),
            ("POST", "/api/settings", {"picture.file": "blanks"}, "nothing in it"),
            ("POST", "/api/show", {"as": "picture", "file": "white.png"}, "nothing in it"),
            ("POST", "/api/show", {"as": "obstacle", "file": "white.png"}, "nothing in it is solid")):
        answer = wall.http(method, path, body)
        assert answer.status == 400 and cause in answer.json["error"] and str(tmp_path) not in answer.json["for_screen"]
    assert [wall.values()[key] for key in ("picture.file", "obstacle.file", "look.glow")] == ["", "", 1]

    assert wall.http("PATCH", "/api/settings", {"picture.file": "white.png", "picture.cut_out": False}).status == 200
    assert wall.http("PATCH", "/api/settings", {"picture.cut_out": True}).status == 400
    assert wall.http("PATCH", "/api/settings", {"picture.file": "orange.png", "picture.cut_out": True}).status == 200
    assert wall.status()["faults"] == []


def test_the_glass_refuses_such_a_picture_or_folder_unless_the_cut_out_is_off(screen, tmp_path):
    (tmp_path / "state/pictures/blanks").mkdir(parents=True)
    for name in "white.png", "blanks/1.png":
        Image.new("RGB", (200, 100), "white").save(tmp_path / "state/pictures" / name)
    wall = Wall(screen, tmp_path, *LIGHT)
    wall.open()
    wall.tap("page picture", "choose picture")
    for name, file in ("white.png", "white.png"), ("blanks", "1.png"):
        wall.tap(f"own {name}")
        until(lambda: all(words in wall.find("about pictures")["text"] for words in (file, "nothing in it")), "the refusal")
    assert wall.setting("picture.file") == '""'
    wall.command("set", "picture.cut_out=false")
    wall.tap("own white.png")
    until(lambda: wall.setting("picture.file") == '"white.png"', "the picture to be taken")
