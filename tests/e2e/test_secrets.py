"""A password among the arguments of hours.on_open reaches nobody but those who may read the operator's file or the log."""

import json
import stat
import sys
import zipfile

import yaml
from served import ServedWall
from test_desk import Folder
from wall import LIGHT, ROOT, Wall, run, until

ENGINE = "cpu"
MARKER = "zq7xk9vj"
ECHOES = json.dumps([sys.executable, "-c", "import sys; sys.exit(sys.argv[1])", MARKER])
BAD_VALUES = [form.replace("@", MARKER) for form in [
    'hours.on_open = "pjlink @"', 'hours.on_open = ["pjlink", "@", 1]', 'hours.on_close = ["pjlink", ["@"]]',
    f'hours.on_open = ["pjlink", "@{200 * "."}"]', 'hours.on_open = {pjlink = "@"}', '[hours.on_open]\n@ = "@"',
    'hours.on_opn = ["pjlink", "@"]', '[huors]\non_open = ["pjlink", "@"]', 'on_open = ["pjlink", "@"]',
    'hours.display_off = ["pjlink", "@"]', 'hours.on_open = ["a", "@"]\nHours.On_Open = ["b", "@"]',
]]
SYNTAX_ERRORS = [form.replace("@", MARKER) for form in [
    'hours.on_open = ["pjlink" "@"]', 'hours.on_open = ["pjlink", "@]', "hours.on_open = [“pjlink”, “@”]", "hours.on_open = @",
    "hours.on_opn = pjlink @", 'hours.on_open ["pjlink", "@"]', 'hours.on_open = [\n"pjlink",\n"@" "on",\n]',
    'hours.on_open = [\n"pjlink",\n--password=@\n]', 'hours.on_open = ["pjlink"]\n@', 'hours.on_open = ["C:\\pjlink", "@"]',
    '[hours]\nenabled = true on_open = ["pjlink", "@"]', '[hours]\nenabled = true\ron_open = ["pjlink", "@"]\r',
    'hours = {enabled = true, on_open = ["pjlink", "@"]', 'hours.on_open = []\nhours.on_open = ["pjlink", "@"]',
    f'hours.on_open = ["pjlink", "@", "{40 * ".a"}"]', 'hours.on_open = ["pjlink", 0x7777777777777777777]',
    '# hours.on_open = ["pjlink", "@"] \x01',
]]


def is_clean(text):
    return MARKER not in str(text) and "7777777777" not in str(text)


def search_every_door(wall):
    paths = yaml.safe_load((ROOT / "app/remote/web/openapi.yaml").read_text())["paths"]
    for path, operations in paths.items():
        filled = path.format(action="scatter", name="none.png", preview="none", id="none")
        for method in operations.keys() & {"get", "put", "post", "patch", "delete"}:
            body = operations[method].get("requestBody", {}).get("content", {}).get("application/json", {}).get("example", {})
            for token in wall.token, wall.read_only:
                answer = wall.http(method.upper(), filled, None if method == "get" else body, token)
                assert answer.status not in (401, 429) and is_clean([answer.body, answer.headers.items()]), (method, path, answer.body)
    assert is_clean(wall.command("status")) and is_clean(wall.log.read_text())


def picture_of_the_setting(wall):
    """Its tile and its field, which look the same whatever the program is."""
    wall.frames(3)
    picture, boxes = wall.picture(), [wall.find(name)["box"] for name in ("tile hours.on_open", "edit")]
    return [picture[int(360 * top) + 4:int(360 * bottom) - 4, int(640 * left) + 4:int(640 * right) - 4].tobytes()
            for left, top, right, bottom in boxes]


def test_no_message_about_a_faulty_line_quotes_it(tmp_path):
    wall = Folder(tmp_path)
    for form in BAD_VALUES + SYNTAX_ERRORS:
        wall.config.write_bytes(form.encode())
        done = run("config", *wall.places)
        assert done.returncode == 2 and "settings.toml:" in done.stderr and is_clean(done.stderr), (form, done.stderr)
    wall.config.write_text("")
    for form in BAD_VALUES[0], SYNTAX_ERRORS[0], f"hours.on_open = {ECHOES}":
        with zipfile.ZipFile(tmp_path / "wall.zip", "w") as archive:
            archive.writestr("settings.toml", form + "\nformat = 1\n")
        done = run("import", tmp_path / "wall.zip", *wall.places)
        assert "settings.toml" in done.stderr and is_clean(done.stdout + done.stderr), (form, done.stderr)


def test_no_door_gives_a_programs_arguments_or_its_output(screen, tmp_path):
    forms = [*BAD_VALUES, *SYNTAX_ERRORS, f"hours.on_open = {ECHOES}"]
    (tmp_path / "state/presets").mkdir(parents=True)
    for number, form in enumerate(forms):
        (tmp_path / f"state/presets/{number}.toml").write_bytes(form.encode())
    (tmp_path / "state/saved.toml").write_text(f"{BAD_VALUES[0]}\nhours.on_close = {ECHOES}\nformat = 1\n")
    wall = ServedWall(screen, tmp_path, config=f"hours.on_open = {ECHOES}")
    served = wall.config.read_text().split("hours.")[0]

    def has_fault(cause):
        until(lambda: any(cause in fault for fault in wall.http("GET", "/api/status").json["faults"]), cause)

    for cause in "ended with 1", "saved.toml:1", *(f"presets/{number}.toml" for number in (0, len(forms) - 1)):
        has_fault(cause)
    search_every_door(wall)
    wall.http("DELETE", "/api/test-pattern")
    wall.command("unset", "display.slices", "display.screen")
    wall.play(1.5)  # The screen takes both up within a second.
    until(lambda: f"it said: {MARKER}" in (wall.state / "logs/kiosk.log").read_text(), "the owner's log to say why")
    assert MARKER in wall.setting("hours.on_open")

    values = wall.values()
    assert wall.http("PATCH", "/api/settings", values).json == values and MARKER in wall.setting("hours.on_open")
    right, wrong = (wall.http("PATCH", "/api/settings", {"hours.on_open": json.loads(ECHOES.replace(MARKER, guess))})
                    for guess in (MARKER, "guess"))
    assert (right.status, right.body) == (wrong.status, wrong.body) and right.status == 403

    wall.open()
    wall.tap("page hours", "tile hours.on_open")
    on_the_glass = picture_of_the_setting(wall)

    hangs = json.dumps(["sh", "-c", 'echo "$0"; exec sleep 99', MARKER])
    (wall.state / "saved.toml").write_text(SYNTAX_ERRORS[0])
    for text, cause in [(f'hours.on_open = ["pjlink {MARKER}"]\n{BAD_VALUES[2]}', "could not be started"),
                        (f"hours.program_seconds = 1\nhours.on_open = {hangs}", "took longer"),
                        (SYNTAX_ERRORS[6], "settings.toml:5: cannot read")]:
        wall.config.write_text(served + text)
        has_fault(cause)
        assert is_clean(wall.status()) and picture_of_the_setting(wall) == on_the_glass
    has_fault("saved.toml:1: cannot read")
    search_every_door(wall)


def test_the_logs_are_their_owners_alone_also_those_that_were_there(screen, tmp_path):
    logs = tmp_path / "state/logs"
    logs.mkdir(parents=True)
    logs.chmod(0o755)
    for name in "kiosk.log", "kiosk.3.log", "supervisor.1.log":
        (logs / name).write_text("an old line\n")
        (logs / name).chmod(0o644)

    def is_private():
        return not any(stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (logs, *logs.iterdir()))

    wall = Wall(screen, tmp_path, *LIGHT, umask=0)
    until(is_private, "the old logs to be closed")
    logs.rename(tmp_path / "moved")
    wall.config.write_text("a fault")
    until(lambda: (logs / "kiosk.log").exists() and (logs / "kiosk.log").read_text(), "a new log")
    assert is_private()

    wall.config.write_text('hours.on_close = ["true"]')
    for mode, warns in (0o644, True), (0o640, False):
        wall.config.chmod(mode)
        assert ("may read hours.on_close" in run("doctor", *wall.places).stdout) == warns
