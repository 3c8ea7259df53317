"""What doctor says of the machine's clock. Only the program's view of the clock is changed, never the clock."""

import datetime
import subprocess

import pytest
from wall import run

TIME_OK, TIME_ERROR, REFUSED = 0, 5, -1
CEILING = 16_000_000  # The kernel's largest error bound, in microseconds.
# In place of the C library's. It ends a program that asks for any change.
KERNEL = """
#include <stdlib.h>
#include <sys/timex.h>
int ntp_adjtime(struct timex* state) {
    if (state->modes != 0) abort();
    state->maxerror = %d;
    state->status = %s;
    return %d;
}
"""


@pytest.fixture
def clock(tmp_path):
    """Runs doctor, and returns its verdict on the clock, the finding, and the advice. The exit code must be 0."""
    faketime = subprocess.check_output(["faketime", "-m", "now", "printenv", "LD_PRELOAD"], text=True).strip()
    (tmp_path / "settings.toml").write_text('engine.backend = "cpu"')

    def examine(moment, error=5000, state=TIME_OK, zone="UTC"):
        kernel = tmp_path / "kernel.so"
        source = KERNEL % (error, "STA_UNSYNC" if state == TIME_ERROR else "0", state)
        subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-", "-o", kernel], input=source, text=True, check=True)
        env = {"LD_PRELOAD": f"{kernel} {faketime}", "FAKETIME": f"@{moment}:00", "FAKETIME_DONT_FAKE_MONOTONIC": "1", "TZ": zone}
        result = run("doctor", "--config", tmp_path / "settings.toml", "--state-dir", tmp_path / "state", env=env)
        assert result.returncode == 0, result.stdout + result.stderr
        lines = result.stdout.splitlines()
        (index,) = [i for i, line in enumerate(lines) if line.split()[1] == "clock"]
        verdict, _, finding = lines[index].split(maxsplit=2)
        return verdict, finding, lines[index + 1].strip() if lines[index + 1].startswith(" ") else ""

    return examine


def noon(days_from_now=0):
    return f"{datetime.date.today() + datetime.timedelta(days_from_now)} 12:00"


@pytest.mark.parametrize("days", [0, 10 * 365])
def test_a_synchronised_clock_is_shown_in_the_walls_own_time_zone(clock, days):
    assert clock(noon(days), zone="Asia/Tokyo") == ("ok", f"{noon(days)} JST, synchronised with a time server", "")


def test_a_clock_that_no_time_server_sets_draws_a_warning_and_the_cure(clock):
    verdict, finding, advice = clock(noon(), error=CEILING, state=TIME_ERROR)
    assert verdict == "warning" and "not synchronised" in finding and "timedatectl set-ntp true" in advice


def test_a_time_daemon_that_leaves_the_hardware_clock_alone_still_counts(clock):
    assert clock(noon(), state=TIME_ERROR)[:2] == ("ok", f"{noon()} UTC, synchronised with a time server")


def test_a_system_that_will_not_say_is_not_taken_for_synchronised_or_not(clock):
    verdict, finding, _ = clock(noon(), error=0, state=REFUSED)
    assert verdict == "ok" and "does not say" in finding


@pytest.mark.parametrize("moment, battery", [("1970-01-02 00:00", True), ("2023-01-01 09:30", True), (noon(21 * 366), False)],
                         ids=["epoch", "before the build", "decades on"])
def test_a_plainly_wrong_date_draws_a_warning_even_from_a_time_server(clock, moment, battery):
    verdict, finding, advice = clock(moment)
    assert verdict == "warning" and finding.startswith(f"{moment} UTC cannot be right")
    assert ("battery" in advice) == battery


def test_it_names_a_picture_that_the_wall_could_not_show(tmp_path):
    result = run("doctor", "--state-dir", tmp_path, "--set", "picture.file=gone.png")
    assert result.returncode == 1 and "problem  pictures  picture.file: gone.png" in result.stdout
