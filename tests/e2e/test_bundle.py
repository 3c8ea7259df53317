"""The Linux bundle, gathered into a folder with a space in its name. `./dev bundle` only compresses that folder."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from svg import embedded, page
from wall import LIGHT, PROGRAM, ROOT, Wall, sets, until

ENGINE = "gpu"

# Stands in for both programs. Of its three tests the first fails and the second crashes, and its benchmark may hang.
TROUBLED = """#!/bin/sh
case $* in
bench*) exec sleep $HANG ;;
*=-\\*) echo "GPU: Test card" ;;
opengl*A.crashes*) printf '[ RUN      ] A.passes\\n[       OK ] A.passes (1 ms)\\n' ;;
opengl*) printf '[ RUN      ] A.fails\\n[  FAILED  ] A.fails (1 ms)\\n[ RUN      ] A.crashes\\n'; kill -KILL $$ ;;
esac
"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory: pytest.TempPathFactory) -> Path:
    if not shutil.which("dpkg-query") or not re.search(r"libQt6Core\S* => (/usr)?/lib/", subprocess.getoutput(f"ldd '{PROGRAM}'")):
        pytest.skip("the bundle can only be made on Debian, with its own Qt")
    gathered = tmp_path_factory.mktemp("bundle") / "gathered"
    subprocess.run([ROOT / "packaging/linux/bundle/gather.sh", Path(PROGRAM).parent, gathered], check=True, timeout=300)
    return gathered.rename(gathered.with_name("moved here"))


def libraries_of(pid: int) -> set[Path]:
    return {Path(name) for name in re.findall(r"(?m) (/.*\.so[.\d]*)$", Path(f"/proc/{pid}/maps").read_text())}


def check_gpu(bundle: Path, folder: Path, *words: str, **variables: str) -> tuple[int, str]:
    done = subprocess.run([bundle / "check-gpu", *words, folder], env=os.environ | variables, capture_output=True, timeout=300)
    return done.returncode, (folder / "report.txt").read_text()


def test_a_supervised_wall_uses_the_bundles_libraries_and_the_operators_programs_do_not(bundle, screen, tmp_path) -> None:
    seen = tmp_path / "environment"
    (tmp_path / "settings.toml").write_text("hours.on_open = " + json.dumps(["cp", "/proc/self/environ", str(seen)]))
    outside = {"LD_LIBRARY_PATH": "/opt/projector", "QT_PLUGIN_PATH": "/opt/plugins"}
    wall = Wall(screen, tmp_path, *LIGHT, launcher=[bundle / "bin/gravwall", "supervise"], env=outside)
    wall.open()
    assert wall.status()["faults"] == []

    loaded = libraries_of(wall.status()["pid"])
    carried = {file.name for file in (bundle / "lib").iterdir()}
    from_machine = {re.sub(r"(\.so\.\d+).*", r"\1", file.name) for file in loaded if bundle not in file.parents}
    assert {bundle / "lib/libQt6Quick.so.6", bundle / "lib/plugins/platforms/libqxcb.so"} <= loaded
    assert not from_machine & carried and not [file for file in loaded if "/qt6/" in str(file)]
    assert "libstdc++.so.6" in from_machine, "a newer driver would not load with the bundle's"

    environment = dict(entry.split("=", 1) for entry in until(lambda: seen.exists() and seen.read_text()).split("\0") if entry)
    assert outside.items() <= environment.items()
    assert [name for name, value in environment.items() if "OUTSIDE" in name or str(bundle) in value] == []


def test_on_a_machine_that_lists_no_libraries_only_libc_comes_from_it(bundle, tmp_path) -> None:
    (tmp_path / "ldconfig").symlink_to(shutil.which("true"))
    program = tmp_path / "wall"
    program.symlink_to(bundle / "bin/gravwall")
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(tmp_path / "loader")}
    command = [program, "render", "--frames", "1", "--size", "64x36", "--set", "engine.backend=cpu", "--set", "picture.text=A",
               "--out", tmp_path / "picture.webp"]
    with subprocess.Popen(command, env=environment) as render:
        assert render.wait(60) == 0
    loaded = re.findall(r"calling init: (.*)", (tmp_path / f"loader.{render.pid}").read_text())
    assert [name for name in loaded if "lib/spare/libstdc++" in name]
    glibc = {Path(name).name for name in subprocess.getoutput("dpkg-query --listfiles libc6").splitlines()}
    assert {Path(name).name for name in loaded if str(bundle) not in name and "libnss_" not in name} <= glibc


def test_an_svg_with_a_bitmap_and_text_needs_nothing_from_the_machine(bundle, tmp_path) -> None:
    (tmp_path / "ldconfig").symlink_to(shutil.which("true"))
    (tmp_path / "logo.svg").write_text(page(embedded(Image.new("RGB", (8, 8), "red"), "JPEG", 'width="40" height="40"')
                                            + '<text x="50" y="90" font-size="50" fill="blue">H</text>'))
    nothing = str(tmp_path / "nothing")
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}", "LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": str(tmp_path / "loader"),
                   "GDK_PIXBUF_MODULE_FILE": nothing, "XDG_DATA_DIRS": nothing}
    subprocess.run([bundle / "bin/gravwall", "render", "--frames", "1", "--size", "200x200", "--dump", "dump.csv", "--state-dir", "state",
                    *sets("engine.backend=cpu", "particles.count=6000", "picture.share=1", "picture.file=logo.svg")],
                   env=environment, cwd=tmp_path, check=True, timeout=60)
    x, y = np.loadtxt(tmp_path / "dump.csv", delimiter=",", skiprows=1)[:, :2].T
    assert ((x < 0.5) & (y < 0.5)).mean() > 0.5 and ((x > 0.5) & (y > 0.5)).mean() > 0.05
    (log,) = [text for file in tmp_path.glob("loader.*") if "librsvg" in (text := file.read_text())]
    glibc = {Path(name).name for name in subprocess.getoutput("dpkg-query --listfiles libc6").splitlines()}
    assert {Path(name).name for name in re.findall(r"calling init: (.*/.*)", log) if str(bundle) not in name} <= glibc


def test_every_library_has_its_notice_and_the_tests_read_no_file_of_the_sources(bundle) -> None:
    notices = bundle / "share/doc/gravwall/libraries"
    sources = dict(re.findall(r"(?m)^(\S+) +(\S+)=", (notices / "README.txt").read_text()))
    shipped = {"qt6-base", "qt6-declarative", "libmicrohttpd", "gnutls28", "librsvg", "icu", "fonts-inter", "googletest"}
    assert shipped <= set(sources.values())
    assert [package for package in sources if "copyright" not in (notices / f"{package}.txt").read_text().lower()] == []
    assert (notices / "common-licenses/LGPL-3").is_file()
    paths = re.findall(re.escape(bytes(ROOT)) + rb"[ -~]*", (bundle / "libexec/gravwall_engines").read_bytes())
    assert [path for path in paths if not path.endswith((b".cpp", b".h"))] == []


def test_both_kinds_of_opengl_are_tested_with_no_display_and_a_software_renderer_is_named(bundle, tmp_path) -> None:
    # The benchmark would take minutes here.
    (tmp_path / "bin").mkdir()
    shutil.copy(bundle / "check-gpu", tmp_path)
    (tmp_path / "bin/gravwall_engines").symlink_to(bundle / "bin/gravwall_engines")
    (tmp_path / "bin/gravwall").write_text(f'#!/bin/sh\n[ "$1" = bench ] || exec "{bundle}/bin/gravwall" "$@"')
    (tmp_path / "bin/gravwall").chmod(0o755)
    software = {"LIBGL_ALWAYS_SOFTWARE": "1", "__EGL_VENDOR_LIBRARY_FILENAMES": "/usr/share/glvnd/egl_vendor.d/50_mesa.json"}
    code, report = check_gpu(tmp_path, tmp_path / "report", "--seconds", "1000", GTEST_FILTER="GpuErrors.*:GpuWindow.*", **software)
    assert code == 1 and report.startswith("NO GPU ANSWERED, only a software renderer"), report
    assert "FAILED" not in report and report.count("1 of the 1 tests begun passed") == 2, report
    assert "Core Profile" in report and "OpenGL ES 3" in report and "Left out: GpuWindow.*" in report


def test_the_check_carries_on_past_a_failure_a_crash_and_a_hang(tmp_path) -> None:
    shutil.copy(ROOT / "packaging/linux/bundle/check-gpu.sh", tmp_path / "check-gpu")
    (tmp_path / "bin").mkdir()
    for name in ("gravwall", "gravwall_engines"):
        (tmp_path / "bin" / name).write_text(TROUBLED)
        (tmp_path / "bin" / name).chmod(0o755)
    code, report = check_gpu(tmp_path, tmp_path / "report", HANG="0")
    assert code == 1 and report.startswith("A GPU answered: Test card")
    assert "1 of the 3 tests begun passed\n    failed: A.fails\n    cut short: A.crashes\n" in report
    assert re.search(r"Tests on OpenGL .* FAILED with status 137", report) and re.search(r"Benchmark .* passed", report)
    _, report = check_gpu(tmp_path, tmp_path / "report", "--seconds", "1", HANG="999")
    assert re.search(r"Benchmark .* FAILED: out of time", report) and "==== Tests on the CPU" in report
