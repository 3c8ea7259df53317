"""What an export holds in spite of odd names and typos, and which files a command never writes onto."""

import os
import shutil
import tomllib
import unicodedata
import zipfile

import pytest
from served import png
from test_transfer import furnished
from wall import ROOT, run

COLOURS = "red green blue white yellow cyan magenta orange pink gray navy olive teal".split()


def exported(wall, archive):
    """What the command says, and what the archive holds."""
    done = run("export", archive, *wall.places)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(archive) as opened:
        return done.stderr, {name: opened.read(name) for name in opened.namelist()}


def pictures_of(wall, key):
    """The contents of the picture that an imported setting names, or of those in its folder."""
    name = tomllib.loads("name = " + wall.setting(key))["name"]
    assert not (wall.state / name).exists(), "the wall would look there first"
    path = wall.state / "pictures" / name
    return sorted(each.read_bytes() for each in (path.iterdir() if path.is_dir() else [path]))


def test_pictures_of_any_name_are_packed_and_their_settings_follow_them(tmp_path):
    own = ["Expo 12:30.png", "Expo 12_30.png", ".brand.png", "Logo.png", "logo.png", "aux.png", "é.png",
           unicodedata.normalize("NFD", "é.png"), "x" * 245 + ".png", "a/b/c/d/e/f/g/h/deep.png", "Why?/a:b.png", "Why?/A:B.png"]
    contents = {name: png(colour) for name, colour in zip(own, COLOURS, strict=False)}
    wanted = {name: [contents[name]] for name in own} | {"Why?": sorted([contents["Why?/a:b.png"], contents["Why?/A:B.png"]])}
    elsewhere = tmp_path / "elsewhere/pictures"
    elsewhere.mkdir(parents=True)
    (elsewhere / "1:2.png").write_bytes(png("teal"))
    wanted[str(elsewhere)] = [png("teal")]
    presets = {f"presets/No: {number}.toml": f'picture.file = "{name}"' for number, name in enumerate(wanted)}
    source = furnished(tmp_path / "source", 'obstacle.file = "Expo 12:30.png"', **presets,
                       **{f"pictures/{name}": data for name, data in contents.items()})
    (tmp_path / "source/Expo 12:30.png").write_bytes(png("brown"))

    said, files = exported(source, tmp_path / "a.zip")
    assert said == "" and files["pictures/Expo 12_30.png"] == contents["Expo 12_30.png"], "a portable name stays"
    assert len({unicodedata.normalize("NFC", name).casefold() for name in files}) == len(files)
    target = furnished(tmp_path / "target")
    target.command("import", tmp_path / "a.zip")
    assert pictures_of(target, "obstacle.file") == [png("brown")]
    for number, (name, pictures) in enumerate(wanted.items()):
        target.command("preset", f"No: {number}")
        assert pictures_of(target, "picture.file") == pictures, name


def test_a_wall_draws_the_same_after_an_import(tmp_path):
    source = furnished(tmp_path / "source", 'obstacle.file = ".brand.png"\nobstacle.x = 0.1\npicture.file = "Expo 12:30.png"', **{
        "pictures/.brand.png": png(), "pictures/Expo 12:30.png": png("blue", (60, 20))})
    source.command("set", "picture.text=Hallo")
    source.command("export", tmp_path / "a.zip")
    target = furnished(tmp_path / "target")
    target.command("import", tmp_path / "a.zip")

    def drawn(wall, *words):
        wall.command("render", "--frames", 1, "--size", "96x54", "--out", tmp_path / "out.png", "--set", "particles.count=5000",
                     "--set", "engine.backend=cpu", *words)
        return (tmp_path / "out.png").read_bytes()

    # render ignores what is saved, so it is given that as its file. There the text and the picture would be one layer.
    assert target.setting("picture.text") == '"Hallo"' and "not shown" not in run("config", *target.places).stderr
    shutil.copy(target.state / "saved.toml", target.config)
    assert drawn(target, "--set", "picture.text=Hallo") == drawn(source, "--set", "picture.text=Hallo") != drawn(source)
    assert drawn(target) == drawn(source)


@pytest.mark.parametrize("typo", ["glwo = 1", "glow = 99", "glow = 1,5", 'colours = ["red",', "flash_guard = false",
                                  "[idle\nglow = 2", "idle]\nglow = 2"])
def test_a_typo_in_a_preset_costs_only_its_own_lines(typo, tmp_path):
    text = f'name = "Foyer"\n[look]\nhalo = 2\n{typo}\n[motion]\ndrag = 3\n[obstacle]\ndrawing = [\n]\n'
    source = furnished(tmp_path / "source", **{"presets/foyer.toml": text, "presets/noise.toml": "?"})
    said, files = exported(source, tmp_path / "a.zip")
    assert "foyer.toml" in said and "good lines" in said and "noise.toml:1: the line cannot be read; the export is without it" in said
    assert tomllib.loads(files["presets/foyer.toml"].decode()) == {
        "name": "Foyer", "look": {"halo": 2}, "motion": {"drag": 3}, "obstacle": {"drawing": []}, "format": 1}
    furnished(tmp_path / "target").command("import", tmp_path / "a.zip")


@pytest.mark.parametrize("typo", ["motion.drag = 99", "motion.darg = 2", "motion.drag = 2,5", 'hours.on_open = ["beamer", "hunter2]',
                                  'hours.on_open = ["beamer" "hunter2"]', 'hours.on_open = ["beamer", ["hunter2"]]',
                                  'hours.on_opne = ["beamer", "hunter2"]'])
def test_a_typo_in_the_operators_file_leaves_what_is_in_force_and_the_good_lines_and_tells_no_secret(typo, tmp_path):
    programs = 'hours.on_close = ["beamer", "hunter2"]\n'
    source = furnished(tmp_path / "source", programs + "motion.drag = 2")
    source.command("set", "look.halo=2")
    source.config.write_text(f"{programs}{typo}\nlook.glow = 3\n" + "motion.drag = 2" * typo.startswith("hours"))
    before = {path: path.read_bytes() for path in source.state.iterdir()}
    said, files = exported(source, tmp_path / "a.zip")
    assert "settings.toml:2: " in said and "hunter2" not in said + str(files)
    assert {path: path.read_bytes() for path in source.state.iterdir()} == before
    target = furnished(tmp_path / "target")
    target.command("import", tmp_path / "a.zip")
    assert [target.setting(key) for key in ("motion.drag", "look.glow", "look.halo")] == ["2", "3", "2"]


def test_no_command_writes_onto_a_file_that_the_wall_keeps_or_reads(tmp_path):
    wall = furnished(tmp_path, f'obstacle.file = "beside.png"\nremote.key = "key.pem"\nhours.on_open = ["{tmp_path}/beamer.sh"]')
    shutil.copytree(ROOT / "tests/released/d114bba/state", wall.state, dirs_exist_ok=True)
    (wall.state / "presets/far.toml").write_text(f'picture.file = "{tmp_path}/slides"')
    (tmp_path / "slides").mkdir()
    named = [tmp_path / name for name in ("beside.png", "key.pem", "beamer.sh", "slides/1.png", "moved.png")]
    for path in named:
        path.write_bytes(png())
    (wall.state / "pictures/linked.png").symlink_to(tmp_path / "moved.png")
    (wall.state / "hold.txt").unlink()
    links = {"link.zip": "state/saved.toml", "early.zip": "state/hold.txt", "way": "state/presets", "link.png": wall.config}
    for name, to in links.items():
        (tmp_path / name).symlink_to(to)
    os.link(wall.state / "saved.toml", tmp_path / "hard.png")

    def everything():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = everything()
    kept = [path for path in before if wall.state in path.parents]
    spelt = ["link.zip", "early.zip", "way/new.toml", "way/../saved.toml", "./settings.toml", "state/hold.txt", "state/logs/kiosk.log",
             "state/staged/done.json", "state/kept/seal.png"]
    commands = [["export", path] for path in kept + named + spelt]
    commands += [[*words, path] for words in (["screenshot"], ["render", "--out"], ["render", "--dump"])
                 for path in ("hard.png", "state/pictures/crest.png", "beside.png")] + [["screenshot", "link.png"]]
    for words in commands:
        done = run(*words, *wall.places, *["--frames", 1] * (words[0] == "render"), cwd=tmp_path)
        assert done.returncode == 2 and "the wall keeps or reads that file" in done.stderr, (words, done.stderr)
    assert everything() == before

    for _ in range(2):
        wall.command("export", wall.state / "backup.zip")


def test_a_damaged_pin_is_left_out_so_that_the_archive_still_imports(tmp_path):
    source, target = furnished(tmp_path / "source", **{"pin.json": "{"}), furnished(tmp_path / "target")
    done = run("export", tmp_path / "wall.zip", "--with", "pin", *source.places)
    assert done.returncode == 0 and "pin.json: the file is damaged; the export is without it" in done.stderr
    target.command("import", tmp_path / "wall.zip", "--with", "all")
