"""The Debian package, and boot to wall in a scratch root. Nothing here changes the machine that it runs on."""

import gzip
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from wall import PROGRAM, ROOT

UNITS = "etc/systemd/system"
NEEDS = ["usr/lib/systemd/systemd", "usr/bin/cage", "usr/bin/Xwayland", "usr/lib/security/pam_systemd.so", "usr/lib/polkit-1/polkitd"]
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can make the wall's user and give it a folder")


def output(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def deb(tmp_path_factory: pytest.TempPathFactory) -> Path:
    qt = re.search(r"libQt6Core\S* => (\S+)", output("ldd", PROGRAM))
    if not shutil.which("dpkg-deb") or not (qt and qt[1].startswith(("/lib/", "/usr/lib/"))):
        pytest.skip("a .deb can only be made on Debian, with its own Qt")
    folder = tmp_path_factory.mktemp("deb")
    output("cpack", "--config", Path(PROGRAM).parent / "CPackConfig.cmake", "-B", folder)
    (made,) = folder.glob("*.deb")
    return made


@pytest.fixture
def root(deb: Path, tmp_path: Path) -> Path:
    """The package, unpacked in just enough of a system."""
    system = tmp_path / "root"
    output("dpkg-deb", "--extract", deb, system)
    files = dict.fromkeys(NEEDS, "") | {"etc/passwd": "root:x:0:0::/root:/bin/sh\n", "etc/group": "root:x:0:\nrender:x:109:\n"}
    for name, text in files.items():
        (system / name).parent.mkdir(parents=True, exist_ok=True)
        (system / name).write_text(text)
    (system / UNITS).mkdir(parents=True)
    (system / "etc/pam.d").mkdir()
    (system / "etc/udev/rules.d").mkdir(parents=True)
    return system


def boot(root: Path, *words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([root / "usr/bin/gravwall-boot", "--root", root, *words], capture_output=True, text=True, timeout=60)


def contents(folder: Path) -> dict[str, str | bytes | None]:
    """Without the backups that useradd makes."""
    return {
        str(path.relative_to(folder)): os.readlink(path) if path.is_symlink() else path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
        if not path.name.endswith("-")
    }


def test_the_package_holds_the_program_and_nothing_that_changes_the_boot(deb: Path, tmp_path: Path) -> None:
    output("dpkg-deb", "--raw-extract", deb, tmp_path)
    files = contents(tmp_path)
    shared = ["applications/gravwall.desktop", "icons/hicolor/scalable/apps/gravwall.svg", "man/man1/gravwall.1.gz"]
    shared += ["metainfo/example.gravwall.Gravwall.metainfo.xml", "doc/gravwall/copyright", "doc/gravwall/NOTICES.txt"]
    shared += ["bash-completion/completions/gravwall", "gravwall/prometheus/gravwall.rules.yml"]
    shared += [f"gravwall/puredata/{patch.name}" for patch in (ROOT / "examples/puredata").iterdir()]
    shared += [f"gravwall/scenes/{scene.name}" for scene in (ROOT / "scenes").glob("*.toml")]
    assert [name for name in shared if not files.get("usr/share/" + name)] == []
    assert [name for name in files if "systemd" in name] == []
    version = output(tmp_path / "usr/bin/gravwall", "--version").split()[1]
    assert deb.name == f"gravwall_{version}_{output('dpkg', '--print-architecture').strip()}.deb"


def dpkg(system, *words):
    """With nobody to answer a question. The package's scripts run on this machine, where gravwall-boot does nothing."""
    if not system.exists():
        (system / "var/lib/dpkg").mkdir(parents=True)
        (system / "gravwall-boot").symlink_to("/bin/true")
    done = subprocess.run(["dpkg", "--root", system, "--log=/dev/null", "--force-script-chrootless,not-root,depends", *words], text=True,
                          env={"PATH": f"{system}:/usr/sbin:/usr/bin:/sbin:/bin"}, stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_the_operators_file_comes_with_the_first_install_and_goes_only_with_a_purge(deb, tmp_path):
    system, settings = tmp_path / "system", tmp_path / "system/etc/gravwall/settings.toml"
    dpkg(system, "--install", deb)
    assert settings.read_bytes() == (ROOT / "examples/settings.toml").read_bytes()
    settings.write_text("look.glow = 1")
    dpkg(system, "--remove", "gravwall")
    dpkg(system, "--install", deb)
    assert settings.read_text() == "look.glow = 1"
    dpkg(system, "--purge", "gravwall")
    assert not settings.parent.exists()


def test_an_upgrade_from_the_first_release_asks_nothing_and_keeps_an_edited_file(deb, tmp_path):
    first = {"DEBIAN/control": "Package: gravwall\nVersion: 1.0.0\nArchitecture: all\n",
             "DEBIAN/conffiles": "/etc/gravwall/settings.toml\n", "etc/gravwall/settings.toml": "# Other comments"}
    for name, text in first.items():
        (tmp_path / "first" / name).parent.mkdir(0o755, parents=True, exist_ok=True)
        (tmp_path / "first" / name).write_text(text)
    subprocess.run(["dpkg-deb", "--build", tmp_path / "first"], check=True, capture_output=True)
    system, settings = tmp_path / "system", tmp_path / "system/etc/gravwall/settings.toml"
    dpkg(system, "--install", tmp_path / "first.deb")
    settings.write_text("look.glow = 1")
    dpkg(system, "--install", deb)
    assert {each.name: each.read_text() for each in settings.parent.iterdir()} == {"settings.toml": "look.glow = 1"}


def test_the_man_page_names_every_command_and_option(root: Path) -> None:
    manual = gzip.decompress((root / "usr/share/man/man1/gravwall.1.gz").read_bytes()).decode().replace("\\-", "-")
    commands = re.findall(r"(?m)^  gravwall ([a-z][a-z-]*)  ", output(PROGRAM, "--help"))
    assert len(commands) >= 18 and "@" not in manual
    for command in ["", *commands]:
        terms = re.findall(r"(?m)^  (--[a-z-]+) ", output(PROGRAM, command, "--help"))
        assert terms and [term for term in terms if "\\&" + term not in manual] == []
        assert f"\\&gravwall {command}" in manual


def test_the_package_depends_on_what_is_loaded_at_run_time(deb: Path) -> None:
    depends = {entry.split()[0].removesuffix("t64") for entry in output("dpkg-deb", "--field", deb, "Depends").split(",")}
    imports = {name for file in (ROOT / "qml").rglob("*.qml") for name in re.findall(r"(?m)^import (Qt\S+)", file.read_text())}
    assert imports
    modules = {"qml6-module-" + name.lower().replace(".", "-") for name in imports | {"QtQml.WorkerScript"}}
    assert modules | {"qt6-wayland", "qt6-image-formats-plugins", "librsvg2-2", "libgl1-mesa-dri", "libhwy1", "fonts-inter"} <= depends
    assert {"libmicrohttpd12", "libarchive13", "libqrencode4", "libxcb-dpms0", "libwayland-client0"} <= depends
    assert "ntfs-3g" in output("dpkg-deb", "--field", deb, "Recommends")


def test_the_installed_program_finds_its_decoder_and_says_so_if_it_is_gone(root: Path) -> None:
    render = [root / "usr/bin/gravwall", "render", "--frames", "1", "--size", "64x36", "--state-dir", root / "state",
              "--out", root / "star.png",
              "--set", "engine.backend=cpu", "--set", "picture.file=star"]
    output(*render)
    (root / "usr/libexec/gravwall-decode").unlink()
    done = subprocess.run(render, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0 and f"{root}/usr/libexec/gravwall-decode cannot be started" in done.stderr


def links_from(page: Path) -> list[tuple[Path, str]]:
    """Each file and heading that it links to or shows."""
    targets = [target.partition("#") for target in re.findall(r"\]\(([^)]*)\)", page.read_text())]
    return [(page.parent / name if name else page, heading) for name, _, heading in targets if "://" not in name]


def dead_links_in(pages: list[Path]) -> list[str]:
    def headings(page: Path) -> list[str]:
        return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", page.read_text())]

    return [f"{page.name}: {file.name}#{heading}" for page in pages for file, heading in links_from(page)
            if not file.is_file() or (heading and heading not in headings(file))]


def test_the_installed_manual_has_no_dead_link_or_picture_and_nothing_that_no_page_leads_to(root: Path) -> None:
    manual = root / "usr/share/doc/gravwall"
    pages = list(manual.glob("*.md"))
    assert dead_links_in(pages) == []
    reached = {file for page in pages for file, _ in links_from(page)} | {manual / "README.md"}
    assert reached == {*pages, *manual.glob("images/*")}


def test_the_readme_has_no_dead_link() -> None:
    assert dead_links_in([ROOT / "README.md"]) == []


def test_a_dry_run_names_the_steps_and_changes_nothing(root: Path) -> None:
    before = contents(root)
    done = boot(root, "on", "--dry-run")
    assert done.returncode == 0, done.stderr
    assert all(word in done.stdout for word in ("useradd", f"write {root}/{UNITS}/gravwall.service", "default.target"))
    assert contents(root) == before


@as_root
@pytest.mark.parametrize("earlier", [None, "/lib/systemd/system/multi-user.target"])
def test_off_undoes_on_wholly_and_keeps_saved_settings(root: Path, earlier: str | None) -> None:
    default, state = root / UNITS / "default.target", root / "var/lib/gravwall"
    if earlier:
        default.symlink_to(earlier)
    before = contents(root / "etc")
    assert [boot(root, word).returncode for word in ("status", "on", "on", "refresh", "status")] == [1, 0, 0, 0, 0]
    assert os.readlink(default) == f"/{UNITS}/gravwall.target"
    assert re.search(rf"(?m)^gravwall-kiosk:.:{state.stat().st_uid}:", (root / "etc/passwd").read_text())
    assert "nosuid,nodev,noexec" in (root / "etc/udev/rules.d/99-gravwall-sticks.rules").read_text()
    (state / "saved.toml").write_text("kept")

    assert [boot(root, word).returncode for word in ("off", "off", "refresh", "status")] == [0, 0, 0, 1]
    assert contents(root / "etc") == before
    assert (state / "saved.toml").read_text() == "kept" and state.stat().st_uid == 0


@as_root
def test_the_units_pass_systemd_analyze_and_run_a_locked_wall(root: Path) -> None:
    assert boot(root, "on").returncode == 0
    shutil.copytree("/lib/systemd/system", root / "usr/lib/systemd/system", symlinks=True)
    command = ["systemd-analyze", "verify", f"--root={root}", "--man=no", "--recursive-errors=no"]
    done = subprocess.run([*command, "gravwall.service", "gravwall.target"], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    unit = (root / UNITS / "gravwall.service").read_text()
    assert re.search(r'(?m)^ExecStart=.* "/usr/bin/gravwall" supervise .*--set kiosk.locked=true', unit)
    assert {"User=gravwall-kiosk", "Restart=always", "StartLimitIntervalSec=0"} <= set(unit.splitlines())


@as_root
def test_on_names_what_is_missing_before_it_changes_anything(root: Path) -> None:
    (root / "usr/bin/cage").unlink()
    (root / "usr/lib/polkit-1/polkitd").unlink()
    before = contents(root)
    done = boot(root, "on")
    assert done.returncode == 1 and done.stderr.endswith(": cage polkitd\n")
    assert contents(root) == before


@pytest.mark.parametrize(("words", "cause"), [
    ((), "say on, off"), (("onn",), '"onn"'), (("on", "off"), "not both"), (("on", "--root"), "--root"),
])
def test_bad_arguments_are_named(root: Path, words: tuple[str, ...], cause: str) -> None:
    done = boot(root, *words)
    assert done.returncode == 2 and cause in done.stderr
