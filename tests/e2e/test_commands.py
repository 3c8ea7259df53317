"""The commands, with no display."""

import functools
import itertools
import random
import re
import resource
import tomllib

import numpy as np
import pytest
from PIL import Image
from wall import ROOT, run, sets

SMALL = ["--size", "160x90", *sets("particles.count=20000")]


@pytest.fixture
def places(tmp_path):
    (tmp_path / "settings.toml").write_text("")
    return ["--config", tmp_path / "settings.toml", "--state-dir", tmp_path / "state"]


def test_help_and_version():
    assert "gravwall render" in run("--help").stdout
    assert run("--version").stdout.startswith("gravwall 2.")


def test_each_command_has_its_own_help_whose_example_is_understood():
    overview = run("--help").stdout
    commands = re.findall(r"(?m)^  gravwall ([a-z][a-z-]*)  ", overview)
    assert commands == run("nothing").stderr.split("(")[1].rstrip(")\n").split(", ")
    for command in commands:
        text = run(command, "--help").stdout
        assert text.startswith(f"Usage: gravwall {command} ") and "--state-dir" in text
        example = re.search(r"Example:\n  gravwall ([^>\n]*)", text)[1].split()
        assert example[0] == command and run("--help", *example).stdout == text
        assert all(f"\n  {word} " in text for word in example if word.startswith("--"))


def test_options_mean_the_same_in_any_place_and_either_spelling(tmp_path, places):
    options = [("--from", "2027-03-01"), ("--days", "2"), ("--set", "hours.enabled=true"), ("--set", "hours.monday=off")]
    chance = random.Random(1)
    for _ in range(20):
        groups = [["calendar"], places, *(chance.choice([option, ["=".join(option)]]) for option in options)]
        chance.shuffle(groups)
        assert run(*itertools.chain(*groups)).stdout.splitlines()[1:] == ["2027-03-01 closed", "2027-03-02 09:00-18:00"], groups


@pytest.mark.parametrize("name", ["-1", "--help", "--", "--dump=", "[a,b]", "[[aa]]", "status", "Größe 東京"])
def test_a_value_is_taken_as_it_is_typed(name, tmp_path, places):
    (tmp_path / name).write_text("motion.drag = 7.5")
    for words in ["--config", name], [f"--config={name}"]:
        assert "motion.drag = 7.5" in run(*places, *words, "config", cwd=tmp_path).stdout


@pytest.mark.parametrize("arguments, message", [
    (["rendr"], 'did you mean "render"'),
    (["render", "--frame", "3"], "did you mean --frames"),
    (["render", "--frames", "0"], "--frames is"),
    (["render", "--fps", "nan"], "--fps is"),
    (["render", "--size", "10"], "like 1920x1080"),
    (["render", "missing.toml"], "missing.toml: cannot be read"),
    (["render", "--out", "no/folder/x.png"], "its folder does not exist"),
    (["render", "--preset", "clam"], 'did you mean "Calm"'),
    (["calendar", "--from", "01/02/2027"], "--from: \"01/02/2027\" is ambiguous"),
    (["calendar", "--from", "*-12-25"], "more than one day"),
    (["calendar", "--days", "0"], "--days is"),
    (["status", "--frames", "3"], "no option of status"),
    (["config", "--config", "missing.toml"], "missing.toml: cannot be read"),
    (["--frames", "3", "status"], "no option of status"),
    (["render", "--fps", "-1"], '--fps is "-1"'),
    (["render", "--out=", "--dump", "d.csv"], "--out is empty"),
    (["render", "--out"], "--out needs a value"),
    (["status", "--json=true"], "--json takes no value"),
    (["status", "-x"], "there is no option -x"),
    (["status", "--", "--json"], 'status does not take "--json"'),
    (["preset", "--none", "calm"], 'preset does not take "calm"'),
    (["supervise", "--size", "10"], "like 1920x1080"),
    (["--set", "edges.top.mode=bouncey"], 'did you mean "bounce"'),
])
def test_bad_arguments_exit_2_and_name_the_cause(arguments, message, tmp_path):
    result = run(*arguments, cwd=tmp_path)
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr


def test_config_is_toml_with_origins_and_reads_back(tmp_path, places):
    (tmp_path / "settings.toml").write_bytes('[Motion]\r\ndrag = 1.5 # é\r\n'.encode("utf-16"))
    printed = run("config", *places, *sets("look.palette=Gold")).stdout
    assert tomllib.loads(printed)["motion"] == {"drag": 1.5, "max_speed": 8}
    origins = {line.split()[0]: line.rsplit("# ", 1)[1] for line in printed.splitlines()}
    assert [origins[key] for key in ("motion.drag", "look.palette", "look.glow")] == [str(places[1]), "--set", "default"]
    (tmp_path / "settings.toml").write_text(printed)
    assert tomllib.loads(run("config", *places).stdout) == tomllib.loads(printed)


def days_of(*arguments, **options):
    lines = run("calendar", *arguments, **options).stdout.splitlines()
    return list(itertools.dropwhile(lambda line: line.startswith("#"), lines))


def test_the_calendar_prints_each_day_as_the_wall_will_keep_it(tmp_path, places):
    hours = '[hours]\nsunday = "10-12; 1pm-5pm"\nmonday = "off"\ntuesday = "24/7"\nclosed_dates = ["24.12.2026..26.12.2026"]\n'
    (tmp_path / "settings.toml").write_text(hours + "enabled = true")
    assert days_of(*places, "--from", "23.12.2026", "--days", 7) == [
        "2026-12-23 09:00-18:00", "2026-12-24 closed", "2026-12-25 closed", "2026-12-26 closed",
        "2026-12-27 10:00-12:00, 13:00-17:00", "2026-12-28 closed", "2026-12-29 00:00-24:00"]
    (tmp_path / "settings.toml").write_text(hours)
    assert days_of(*places, "--from", "2026-12-24", "--days", 1) == ["2026-12-24 00:00-24:00"]
    said = run("calendar", *places, env={"TZ": "Asia/Kolkata"}).stdout
    assert "Asia/Kolkata (UTC+05:30)" in said and "hours.enabled is false" in said and len(days_of(*places)) == 14


def test_hours_that_may_mean_the_afternoon_get_a_remark_and_keep_their_reading(tmp_path, places):
    (tmp_path / "settings.toml").write_text('hours.monday = "8:00-12:00, 1:00-5:00"\nhours.friday = "01:00-05:00"')
    result = run("config", *places)
    assert result.returncode == 0 and tomllib.loads(result.stdout)["hours"]["monday"] == "08:00-12:00, 01:00-05:00"
    assert "hours.monday" in result.stderr and "08:00-12:00, 13:00-17:00" in result.stderr and "friday" not in result.stderr


@pytest.mark.parametrize("command", ["config", "calendar", "render"])
def test_a_faulty_file_exits_2_with_every_fault(command, tmp_path, places):
    (tmp_path / "settings.toml").write_text("motion.drag = 11\nlook.glwo = 1\n")
    result = run(command, *places, cwd=tmp_path)
    assert result.returncode == 2
    assert "settings.toml:1: motion.drag is 11" in result.stderr and "settings.toml:2: there is no" in result.stderr


@pytest.mark.parametrize("text, code, cause", [
    ("name = “Foyer”\n", 2, "foyer.toml:1: cannot read"),
    ("motion.drag = 11\n", 0, "foyer.toml:1: motion.drag is 11"),
])
def test_render_names_what_is_wrong_with_a_preset(text, code, cause, tmp_path, places):
    (tmp_path / "state/presets").mkdir(parents=True)
    (tmp_path / "state/presets/foyer.toml").write_text(text, encoding="utf-8")
    result = run("render", *places, *SMALL, "--frames", 1, "--preset", "foyer", cwd=tmp_path)
    assert (result.returncode, cause in result.stderr) == (code, True), result.stderr


def test_the_reference_page_is_current():
    assert run("config", "--reference").stdout == (ROOT / "docs/settings.md").read_text(), "run: gravwall config --reference"


def test_render_writes_every_frame_and_the_same_dump_twice(tmp_path, places):
    (tmp_path / "state").mkdir()
    for name in ("a", "b"):
        result = run("render", *places, *SMALL, "--frames", 30, "--out", "f%04d.png", "--dump", name,
                     cwd=tmp_path, env={"DISPLAY": ":9999"})
        assert (result.returncode, result.stderr) == (0, "")
        (tmp_path / "state/saved.toml").write_text("gravity.strength = 5\nformat = 1\n")  # Which it must ignore.
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text()
    assert len((tmp_path / "a").read_text().splitlines()) == 20001
    assert len(list(tmp_path.glob("f*.png"))) == 30
    picture = np.array(Image.open(tmp_path / "f0030.png").convert("L"))
    row, column = np.unravel_index(picture.argmax(), picture.shape)
    assert picture.shape == (90, 160) and abs(column / 160 - 0.36) < 0.03 and abs(row / 90 - 0.6) < 0.04


def test_each_png_of_a_sequence_holds_the_same_pixels_as_another_lossless_format(tmp_path, places):
    for pattern in ("%d.png", "%d.bmp"):
        assert run("render", *places, *SMALL, "--size", "331x203", "--frames", 7, "--out", pattern, cwd=tmp_path).returncode == 0
    for frame in range(1, 8):
        Image.open(tmp_path / f"{frame}.png").verify()
        assert Image.open(tmp_path / f"{frame}.png").tobytes() == Image.open(tmp_path / f"{frame}.bmp").tobytes()


@pytest.mark.parametrize("frame", [2, 9])
def test_a_frame_that_cannot_be_written_fails_the_render(tmp_path, places, frame):
    (tmp_path / f"{frame}.png").symlink_to("/dev/full")
    result = run("render", *places, *SMALL, "--frames", 9, "--out", "%d.png", cwd=tmp_path)
    assert result.returncode == 1 and f"{frame}.png cannot be written: No space left" in result.stderr


def test_a_dump_has_the_listed_particles_in_order_at_full_precision_and_with_no_variety(tmp_path, places):
    (tmp_path / "s.toml").write_text(
        "[[hand]]\npath = [[0, 0.75, 0.5]]\n" + "[[particle]]\nposition = [0.25, 0.5]\n" * 2
        + "[[particle]]\nposition = [0.75, 0.5]\nvelocity = [0, 0.6]\n")
    speed = 0.12 / 1.0025**1.5 / 60
    wanted = [[0.25 + speed / 120, 0.5, speed, 0]] * 2 + [[0.75, 0.51, 0, 0.6]]
    for colour_by, tolerance in ("speed", 1e-6), ("hand", 2 ** -16):  # A hand's hue takes a velocity's lowest six bits.
        run("render", "s.toml", *places, "--size", "200x100", "--frames", 1, "--dump", "d.csv",
            *sets("motion.drag=0", f"look.colour_by={colour_by}"), cwd=tmp_path)
        assert (tmp_path / "d.csv").read_text().startswith("x,y,vx,vy\n")
        np.testing.assert_allclose(np.loadtxt(tmp_path / "d.csv", delimiter=",", skiprows=1), wanted, rtol=tolerance, atol=1e-30)


@pytest.mark.parametrize("scene", sorted((ROOT / "scenes").glob("*.toml")), ids=lambda path: path.stem)
def test_every_shipped_scene_renders(scene, tmp_path, places):
    assert run("render", scene, *places, *SMALL, "--frames", 3, cwd=tmp_path).stdout == "Wrote gravwall.png\n"
    assert np.array(Image.open(tmp_path / "gravwall.png").convert("RGB")).max() > 50


def test_render_never_overwrites_its_own_scene(tmp_path, places):
    (tmp_path / "s.toml").write_text("# mine")
    assert run("render", "s.toml", *places, "--dump", "./s.toml", cwd=tmp_path).returncode == 2
    assert (tmp_path / "s.toml").read_text() == "# mine"


def test_a_count_beyond_memory_exits_1(tmp_path, places):
    limit = functools.partial(resource.setrlimit, resource.RLIMIT_AS, (16 << 30, 16 << 30))
    result = run("render", *places, *sets("particles.count=4e9"), cwd=tmp_path, preexec_fn=limit)
    assert result.returncode == 1 and "4000000000 particles need 64000 MB" in result.stderr


def test_with_no_display_the_kiosk_and_status_exit_1_and_say_why(places):
    for arguments, message in ([], "no display could be opened"), (["status"], "no kiosk answers"):
        result = run(*arguments, *places, env={"QT_QPA_PLATFORM": "xcb"})
        assert (result.returncode, message in result.stderr) == (1, True), result.stderr


def test_doctor_gives_advice_and_its_exit_code_follows_the_problems(tmp_path, places):
    result = run("doctor", *places)
    assert result.returncode == 0 and all(topic in result.stdout for topic in ("graphics", "screens", "folders", "settings"))
    (tmp_path / "settings.toml").write_text("kiosk.locked = True")
    (tmp_path / "state").write_text("not a folder")
    result = run("doctor", *places)
    assert result.returncode == 1 and "Mend the file" in result.stdout and "--state-dir" in result.stdout
