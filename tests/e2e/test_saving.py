"""What the wall says and keeps when the disk fails or hangs, and after an import on the panel."""

import errno
import json
import socket
import subprocess
from pathlib import Path

import pytest
from test_transfer import zipped
from wall import LIGHT, Wall, run, until

ENGINE = "cpu"
# While the file $FAULT holds "KIND ERRNO", a sync of a file (f) or of a folder (d) fails with that error, or hangs for 0.
FAULTY_DISK = r"""
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
int fsync(int handle) {
    struct stat about;
    fstat(handle, &about);
    for (;; usleep(5000)) {
        char kind = 0;
        int error = 0;
        FILE* fault = fopen(getenv("FAULT"), "r");
        if (!fault) return 0;
        fscanf(fault, "%c %d", &kind, &error);
        fclose(fault);
        if (kind != (S_ISDIR(about.st_mode) ? 'd' : 'f')) return 0;
        if (error) return errno = error, -1;
    }
}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("disk") / "disk.so"
    subprocess.run(["cc", "-xc", "-shared", "-fPIC", "-o", path, "-"], input=FAULTY_DISK, text=True, check=True)
    return path


@pytest.fixture
def wall(screen, library, tmp_path):
    (tmp_path / "stick").mkdir()
    env = {"LD_PRELOAD": str(library), "FAULT": str(tmp_path / "fault"), "GRAVWALL_STICKS": str(tmp_path / "stick")}
    return Wall(screen, tmp_path, *LIGHT, env=env)


def test_a_failed_sync_fails_the_save_and_the_next_request_tries_again_at_once(wall, tmp_path):
    fault = tmp_path / "fault"
    for drag, kind in enumerate("fd", 1):
        fault.write_text(f"{kind} {errno.EIO}")
        for value in (drag + 0.5, drag):
            refused = run("set", f"motion.drag={value}", *wall.places)
            assert refused.returncode == 1 and "cannot be saved: Input/output error" in refused.stderr, kind
        fault.unlink()
        wall.command("set", f"motion.drag={drag}")  # Nothing changes, so only a retry can save it.
        assert (wall.setting("motion.drag"), wall.status()["faults"]) == (str(drag), [])
        fault.write_text(f"{kind} {errno.EINVAL}")  # The file system cannot sync at all.
        wall.command("set", f"look.glow={drag + 0.5}")


def test_a_visit_counts_once_however_often_its_save_fails(wall, tmp_path):
    def touches():
        return sum(int(row.split(",")[3]) for row in wall.command("usage").splitlines()[1:])

    (wall.state / "usage").mkdir(exist_ok=True)
    (tmp_path / "fault").write_text(f"d {errno.EIO}")
    wall.screen.press(1, 0.5, 0.5)
    wall.until(hands=1)
    wall.screen.release(1)
    until(touches, "the touch to be counted")
    assert [touches(), touches()] == [1, 1]
    (tmp_path / "fault").unlink()
    assert touches() == 1


def test_a_stop_answers_whoever_waits_for_a_save_and_threads_have_their_names(wall, tmp_path):
    threads = Path(f"/proc/{wall.status()['pid']}/task")
    until(lambda: {"log", "state folder", "file watch"} <= {name.read_text().strip() for name in threads.glob("*/comm")}, "names")
    (tmp_path / "fault").write_text("f 0")
    with socket.socket(socket.AF_UNIX) as client:
        client.settimeout(30)
        client.connect(str(wall.state / "kiosk.sock"))
        client.sendall(json.dumps({"method": "PATCH", "path": "/api/settings", "body": '{"motion.drag": 2}'}).encode() + b"\n")
        until(lambda: wall.route("GET", "/api/settings")["motion.drag"] == 2, "the change")
        wall.process.terminate()
        until(lambda: "undoable" not in wall.status(), "the wall to stop answering")
        (tmp_path / "fault").unlink()
        assert json.loads(client.makefile().readline())["status"] == 200
    assert wall.process.wait(15) == 0 and wall.setting("motion.drag") == "2"


def test_the_panel_shows_what_an_import_reports_and_that_an_export_was_not_synced(wall, tmp_path):
    zipped(tmp_path / "stick/a.zip", {"settings.toml": 'motion.drag = 2\nschedule.presets = ["2001-01-01 Lost"]\nformat = 1\n'})
    wall.open()
    wall.tap("page actions", "stick", "import a.zip", "with pin", "accept")
    details = until(lambda: wall.find("import details"), "the details")
    fault, remark, *changed = details["text"].splitlines()
    assert "Lost" in fault and "PIN: not in the archive" in remark and "Slowing: 0.25 → 2" in changed and not details["truncated"]

    (tmp_path / "fault").write_text(f"f {errno.ENOSPC}")
    wall.tap("export")
    until(lambda: "No space left" in wall.find("about stick")["text"], "the failure")
    assert not wall.find("import details") and [path.name for path in (tmp_path / "stick").iterdir()] == ["a.zip"]
