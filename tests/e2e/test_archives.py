"""What an import makes of presets' names, and the limits of an archive."""

import gzip
import io
import resource
import struct
import subprocess
import tarfile
import unicodedata
import zipfile

import pytest
from PIL import Image
from test_transfer import SETTINGS, furnished, zipped
from wall import PROGRAM, run


def glow_of(wall, preset):
    wall.command("preset", preset)
    glow = wall.setting("look.glow")
    wall.command("preset", "--none")
    return glow


def preset_files(wall):
    return {path.name: path.read_bytes() for path in wall.state.glob("presets/*")}


def limited(what, most):
    return lambda: resource.setrlimit(what, (most, most))


def test_presets_of_two_names_in_files_of_one_name_both_stay(tmp_path):
    here = furnished(tmp_path / "here", **{"presets/preset-.toml": 'name = "Вечер"\nlook.glow = 2\n'})
    there = furnished(tmp_path / "there", **{"presets/preset-.toml": 'name = "Утро"\nlook.glow = 3\n'})
    before = preset_files(here)
    there.command("export", tmp_path / "a.zip")
    here.command("import", tmp_path / "a.zip")
    assert [glow_of(here, name) for name in ("вечер", "УТРО")] == ["2", "3"]
    here.command("import", "--undo")
    assert preset_files(here) == before


def test_an_imported_preset_replaces_its_namesake_in_any_case_or_form(tmp_path):
    apart = unicodedata.normalize("NFD", "GRÜSSE")
    wall = furnished(tmp_path, **{"presets/Night.toml": "look.glow = 2", "presets/a.toml": f'name = "{apart}"\nlook.glow = 2'})
    files = {"settings.toml": SETTINGS, "presets/night.toml": "look.glow = 3", "presets/b.toml": 'name = "Grüße"\nlook.glow = 3'}
    wall.command("import", zipped(tmp_path / "a.zip", files))
    assert sorted(wall.command("preset").splitlines()[:2]) == ["Grüße", "night"] and len(preset_files(wall)) == 2
    assert [glow_of(wall, name) for name in ("NIGHT", apart)] == ["3", "3"]


def test_of_two_presets_of_one_name_in_an_archive_the_first_counts_and_both_are_kept(tmp_path):
    wall = furnished(tmp_path)
    files = {"settings.toml": SETTINGS, "presets/night.toml": "look.glow = 3", "presets/Night.toml": "look.glow = 2"}
    done = run("import", zipped(tmp_path / "a.zip", files), *wall.places)
    assert done.returncode == 0 and "its presets/Night.toml counts" in done.stderr
    assert wall.command("preset").lower().splitlines().count("night") == 1 and glow_of(wall, "night") == "2"
    assert len({name.lower() for name in preset_files(wall)}) == 2


def test_a_wall_with_thousands_of_presets_is_exported_and_read_in_little_memory(tmp_path):
    wall = furnished(tmp_path, **{f"presets/{number}.toml": "look.glow = 2" for number in range(5100)})
    assert "5100 presets" in wall.command("export", tmp_path / "a.zip")
    done = run("preset", *wall.places, preexec_fn=limited(resource.RLIMIT_AS, 2 << 30))
    assert done.returncode == 0 and "5099" in done.stdout.splitlines(), done.stderr


def test_an_export_that_no_wall_could_import_fails_and_leaves_the_last_one(tmp_path):
    wall = furnished(tmp_path, **{f"presets/{number}.toml": "#" * 1_000_000 for number in range(34)})
    (tmp_path / "a.tar").write_text("the last backup")
    done = run("export", tmp_path / "a.tar", *wall.places)
    assert done.returncode == 1 and "presets are larger than the limit of 32 MiB" in done.stderr
    assert (tmp_path / "a.tar").read_text() == "the last backup"


def flat_picture():
    """60 MB, which a compressor takes to a thousandth."""
    picture = io.BytesIO()
    Image.new("L", (8, 8)).save(picture, "PNG")
    return picture.getvalue() + bytes(60_000_000)


def test_an_archive_that_unpacks_to_a_thousand_times_its_size_is_refused_before_a_picture_is_written(tmp_path):
    wall, picture = furnished(tmp_path), flat_picture()
    entry = tarfile.TarInfo()
    entry.size = len(picture)
    packed = gzip.compress(picture + bytes(-len(picture) % 512))
    with open(tmp_path / "a.tgz", "wb") as archive:
        for number in range(20):
            entry.name = f"pictures/{number}.png"
            archive.write(gzip.compress(entry.tobuf()) + packed)
    done = run("import", tmp_path / "a.tgz", *wall.places, preexec_fn=limited(resource.RLIMIT_FSIZE, 1 << 20))
    assert done.returncode == 2 and "unpacks to more than the limit" in done.stderr and "nothing was imported" in done.stderr


def test_a_file_that_is_larger_than_it_claims_is_refused(tmp_path):
    whole = zipped(tmp_path / "a.zip", {"settings.toml": SETTINGS + "#" * 70_000}).read_bytes()
    size = struct.pack("<I", zipfile.ZipFile(tmp_path / "a.zip").getinfo("settings.toml").file_size)
    (tmp_path / "a.zip").write_bytes(whole.replace(size, struct.pack("<I", len(SETTINGS))))
    done = run("import", tmp_path / "a.zip", *furnished(tmp_path).places)
    assert done.returncode == 2 and "damaged" in done.stderr


@pytest.mark.parametrize("name", ["a.tar", "a.tgz"])
def test_a_tar_archive_may_come_through_a_pipe(tmp_path, name):
    here, there = furnished(tmp_path / "here"), furnished(tmp_path / "there", **{"presets/Night.toml": "look.glow = 2"})
    there.command("export", tmp_path / name)
    subprocess.run([PROGRAM, "import", "/dev/stdin", *here.places], input=(tmp_path / name).read_bytes(), check=True)
    assert preset_files(here) == preset_files(there)
