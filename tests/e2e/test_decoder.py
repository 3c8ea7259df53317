"""What the decoder makes of a file, pixel by pixel; and that a wall never suffers from it."""

import functools
import os
import resource
import select
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps
from svg import embedded, endless, page
from wall import LIGHT, PROGRAM, ROOT, Wall, run, sets, until

ENGINE = "cpu"
DECODER = Path(PROGRAM).with_name("gravwall-decode")
LOGOS = Path(__file__).with_name("logos")
RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
DISC = '<circle cx="50" cy="50" r="45" {}/>'


def decoded(data: str | bytes, side: int = 100, launcher: tuple[object, ...] = (), **options: object) -> tuple[Image.Image, str]:
    """The picture and the remark."""
    done = subprocess.run([*launcher, DECODER, str(side)], input=data.encode() if isinstance(data, str) else data, capture_output=True,
                          timeout=120, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    size, remark, pixels = done.stdout.split(b"\n", 2)
    return Image.frombuffer("RGBA", tuple(map(int, size.split())), pixels, "raw", "BGRa", 0, 1), remark.decode()


def expect_colours(data: str | bytes, colours: dict[tuple[int, int], tuple[int, ...]]) -> None:
    image, remark = decoded(data)
    assert remark == ""
    for place, colour in colours.items():
        assert image.getpixel(place) == pytest.approx(colour, abs=12), place


@pytest.mark.parametrize(("name", "colours"), {
    "figma-p3": {(50, 35): (255, 85, 0, 255), (50, 82): (0, 136, 255, 255), (10, 10): CLEAR},
    "radial-percent": {(27, 27): (255, 255, 255, 255), (70, 70): (224, 32, 96, 255)},
    "percent-rect": {(50, 60): (255, 204, 0, 255), (97, 97): (0, 102, 204, 255)},
    "clip": {(50, 60): (32, 160, 240, 255), (10, 10): CLEAR},
    "needless-remark": {(50, 60): (32, 160, 240, 255), (10, 10): CLEAR},
    "pattern-image": {(24, 24): (228, 40, 60, 255), (74, 24): (0, 150, 220, 255)},
}.items())
def test_logos_as_design_tools_write_them(name: str, colours: dict) -> None:
    expect_colours((LOGOS / f"svg-{name}.svg").read_bytes(), colours)


PATCH = Image.new("RGB", (8, 8), "red")
RED_IN_A_BROWSER = {
    "a variable": page("<style>:root{--brand:var(--red);--red:#f00}@media (prefers-color-scheme:dark){:root{--red:#fff}}</style>"
                       + DISC.format('style="fill:var(--brand)"')),
    "a variable's fallback": page(DISC.format('fill="var(--fill-0, rgb(255, 0, 0))"')),
    "a WebP": page(embedded(PATCH, "WEBP")),
    "Photoshop's label": page(embedded(PATCH, "PNG", label="img/png")),
    "a wrong label": page(embedded(PATCH, "JPEG", label="image/png")),
    "a bitmap of its own size": page(embedded(PATCH.resize((400, 400)), "PNG", ""), 'viewBox="0 0 400 400"'),
    "a colour profile": page('<color-profile xlink:href="data:application/vnd.iccprofile;base64,AAAA"/>' + DISC.format('fill="red"')),
    "a font that no text uses": page("<style>@import url(fonts.css);</style>" + DISC.format('fill="red"')),
    "no size": page(DISC.format('fill="red"'), ""),
    "a share of the window": page(DISC.format('fill="red"'), 'x="900" width="10%" height="10%" viewBox="0 0 100 100"'),
    "Illustrator's entities": '<!DOCTYPE svg [<!ENTITY st "fill:red">]>' + page(DISC.format('style="&st;"')),
    "UTF-16": page(DISC.format('fill="red"')).encode("utf-16"),
}


@pytest.mark.parametrize("name", RED_IN_A_BROWSER)
def test_what_a_browser_draws(name: str) -> None:
    expect_colours(RED_IN_A_BROWSER[name], {(50, 50): RED, (70, 70): RED})


def test_a_drop_shadow_lies_under_its_shape() -> None:
    shadow = '<filter id="f" width="2" height="2"><feDropShadow dx="30" dy="20" stdDeviation="1" flood-color="blue"/></filter>'
    expect_colours(page(shadow + '<rect width="60" height="60" fill="red" filter="url(#f)"/>'),
                   {(45, 45): RED, (80, 70): (0, 0, 255, 255), (80, 10): CLEAR})


def test_a_small_logo_on_a_large_page_is_drawn_sharp_with_its_mask() -> None:
    mask = '<mask id="m"><rect width="100%" height="100%" fill="white"/><circle cx="50%" cy="50%" r="20"/></mask>'
    image, _ = decoded(page(mask + '<circle cx="50%" cy="50%" r="50" mask="url(#m)"/>',
                            'width="210mm" height="297mm" viewBox="0 0 2100 2970"'), 600)
    alpha = np.asarray(image)[..., 3]
    assert (alpha == 255).mean() > 0.4 and ((alpha > 0) & (alpha < 255)).mean() < 0.02 and alpha[300, 300] == 0


def test_text_does_not_go_wrong_silently() -> None:
    assert '"Brand.woff2"' in decoded(page('<style>@font-face{src:url("Brand.woff2")}</style><text y="50">Museum</text>'))[1]
    assert "outlines" in decoded(page('<path id="p" d="M0 0L90 90V0z"/><text><textPath href="#p">Museum</textPath></text>'))[1]


@pytest.mark.parametrize("svg", sorted((ROOT / "app/resources/pictures").glob("*.svg")), ids=lambda path: path.stem)
def test_a_build_without_svg_has_the_same_built_in_pictures(svg: Path) -> None:
    drawn, kept = (decoded(path.read_bytes(), 128)[0] for path in (svg, ROOT / f"app/resources/without-svg/{svg.stem}.png"))
    drawn, kept = (np.asarray(image.convert("RGBa").resize((32, 32), Image.BOX), int) for image in (drawn, kept))
    assert abs(drawn - kept).mean() < 6


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_all_eight_orientations(tmp_path: Path, kind: str) -> None:
    stored = Image.fromarray(np.random.default_rng(1).integers(0, 256, (2, 3), np.uint8)).resize((48, 32), Image.NEAREST).convert("RGB")
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif.endian = "<>"[orientation % 2]
        exif[0x112] = orientation
        stored.save(tmp_path / "file", kind, exif=exif.tobytes(), lossless=True)
        image, _ = decoded((tmp_path / "file").read_bytes())
        upright = ImageOps.exif_transpose(Image.open(tmp_path / "file"))
        assert image.size == ((48, 32) if orientation < 5 else (32, 48))
        assert abs(np.asarray(image.convert("RGB"), int) - np.asarray(upright.convert("RGB"))).max() <= 2, orientation


def render(folder: Path, name: str, **options: object) -> subprocess.CompletedProcess[str]:
    return run("render", "--state-dir", "state", "--frames", 1, "--size", "64x64", "--out", "out.png",
               *sets("engine.backend=cpu", "particles.count=6000", f"picture.file={name}"), cwd=folder, **options)


REFUSED = ['<image width="9" height="9" href="{}"/>', '<use xlink:href="{}#a"/>', '<filter id="f"><feImage href="{}"/></filter>',
           '<include xmlns="http://www.w3.org/2001/XInclude" href="{}" parse="text"/>']
REMARKED = ["<style>@import '{}';</style>", "<style>@font-face{{src:url({})}}</style>", '<rect width="9" height="9" fill="url({}#a)"/>']


def test_an_svg_reaches_no_file_and_no_server_and_says_what_it_misses(tmp_path: Path) -> None:
    (tmp_path / "other.svg").write_text(page('<linearGradient id="a"/>'))
    with socket.create_server(("127.0.0.1", 0)) as server:
        targets = ["other.svg", (tmp_path / "other.svg").as_uri(), f"http://127.0.0.1:{server.getsockname()[1]}/other.svg"]
        for number, inner in enumerate(REFUSED + REMARKED):
            target = targets[number % 3]
            (tmp_path / "logo.svg").write_text(page(DISC.format("") + inner.format(target)))
            done = render(tmp_path, "logo.svg")
            assert done.returncode == (2 if inner in REFUSED else 0), done.stderr
            assert "logo.svg: " in done.stderr and target[:40] in done.stderr, done.stderr

        # These reach librsvg. The last hides its address from our own check.
        hidden = "<style>@import url(data:text/css,@import%22{}%22;);</style>"
        entities = "<!DOCTYPE svg SYSTEM '{}' [<!ENTITY outside SYSTEM '{}'>]>".format(targets[2], targets[1])
        inner = "".join(each.format(target) for each in [*REMARKED, hidden] for target in targets) + "<text>&outside;</text>"
        decoded(entities + page(DISC.format("") + inner),
                launcher=("strace", "-fo", tmp_path / "calls", "-e", "trace=%file,%network"), cwd=tmp_path)
        calls = (tmp_path / "calls").read_text()
        assert "librsvg" in calls and "other.svg" not in calls and "AF_INET" not in calls
        assert select.select([server], [], [], 0)[0] == []


def test_memory_that_the_system_refuses_is_not_called_damage(tmp_path: Path) -> None:
    Image.new("RGB", (9000, 9000), "red").save(tmp_path / "large.jpg", progressive=True, subsampling=0)
    done = render(tmp_path, "large.jpg", preexec_fn=functools.partial(resource.setrlimit, resource.RLIMIT_DATA, (300 << 20,) * 2))
    assert done.returncode == 2 and "large.jpg: " in done.stderr and "memory" in done.stderr and "damaged" not in done.stderr, done.stderr


def busy_decoder(wall: Wall, name: str) -> int:
    """Gives the wall an endless picture, and returns a handle of its decoder once that has drawn for a while."""
    def find() -> int | None:
        for children in Path(f"/proc/{wall.process.pid}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                with open(f"/proc/{child}/stat") as stat:
                    if "(gravwall-decode)" in (fields := stat.read().split()) and int(fields[13]) > 20:
                        return os.pidfd_open(child)
        return None

    def find_unless_it_ends() -> int | None:
        try:
            return find()
        except OSError:
            return None

    (wall.config.parent / name).write_text(endless())
    wall.config.write_text(f'picture.file = "{name}"')
    return until(find_unless_it_ends, "a decoder")


def ends_before_its_cap(decoder: int) -> bool:
    return bool(select.select([decoder], [], [], 10)[0])


def test_a_wall_outlives_its_decoder_and_waits_for_none(screen, tmp_path: Path) -> None:
    wall = Wall(screen, tmp_path, *LIGHT)
    for name, number, cause in (("a.svg", signal.SIGBUS, "its decoder crashed"), ("b.svg", signal.SIGKILL, "runs out of memory")):
        signal.pidfd_send_signal(busy_decoder(wall, name), number)
        until(lambda: [fault for fault in wall.status()["faults"] if name in fault and cause in fault], cause)

    decoder = busy_decoder(wall, "c.svg")
    wall.config.write_text('picture.file = "star"')
    assert ends_before_its_cap(decoder)
    wall.until(faults=[])

    decoder = busy_decoder(wall, "d.svg")
    wall.process.terminate()
    assert ends_before_its_cap(decoder) and wall.process.wait(30) == 0
    assert "c.svg" not in wall.log.read_text() and "d.svg" not in wall.log.read_text()


def test_an_upgraded_wall_finds_the_new_decoder_which_dies_with_it(screen, tmp_path: Path) -> None:
    def install() -> None:
        for program in (Path(PROGRAM), DECODER):
            Path(shutil.copy(program, tmp_path / "new")).replace(tmp_path / program.name)

    install()
    wall = Wall(screen, tmp_path, *LIGHT, launcher=[tmp_path / "gravwall"])
    install()
    decoder = busy_decoder(wall, "a.svg")
    wall.process.kill()
    assert ends_before_its_cap(decoder)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as a folder's owner")
def test_an_administrator_imports_pictures_for_another_user(tmp_path: Path) -> None:
    (tmp_path / "from/pictures").mkdir(parents=True)
    shutil.copy(LOGOS / "turned.webp", tmp_path / "from/pictures")
    assert run("export", tmp_path / "wall.zip", "--state-dir", tmp_path / "from").returncode == 0
    with tempfile.TemporaryDirectory() as folder:
        programs = [shutil.copy(program, folder) for program in (PROGRAM, DECODER)]
        shutil.chown(folder, "nobody")
        subprocess.run([programs[0], "import", tmp_path / "wall.zip", "--state-dir", f"{folder}/state"], check=True, timeout=120)
        assert Path(folder, "state/pictures/turned.webp").owner() == "nobody"
