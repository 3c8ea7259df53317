"""Pictures as people have them, read by `render`. Another library writes the files."""

import base64
import os
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from wall import run, sets

COUNT = 6000
ELL = [(0, 0), (100, 0), (100, 200), (200, 200), (200, 300), (0, 300)]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-500 -300 1600 900">{}</svg>'
SVG_ELL = '<polygon points="{}"/>'.format(" ".join(f"{x},{y}" for x, y in ELL))


def render(folder, *settings, options=()):
    (folder / "still.toml").write_text("")
    return run("render", "still.toml", "--state-dir", "state", "--frames", 1, "--size", "200x200", "--dump", "dump.csv", "--out", "out.png",
               *options, *sets("engine.backend=cpu", f"particles.count={COUNT}", "picture.share=1", *settings), cwd=folder)


def places(folder, *settings, **options):
    result = render(folder, *settings, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return np.loadtxt(folder / "dump.csv", delimiter=",", skiprows=1)[:, :2].T


def in_ell(x, y, slack):
    """An L that is 0.4 by 0.6, in the middle."""
    return (x > 0.3 - slack) & (y < 0.8 + slack) & (((x < 0.5 + slack) & (y > 0.2 - slack)) | ((x < 0.7 + slack) & (y > 0.6 - slack)))


def ell(mode="RGB", ground="white", ink="black", margin=40):
    image = Image.new(mode, (200 + 3 * margin, 300 + 2 * margin), ground)
    ImageDraw.Draw(image).polygon([(x + margin, y + margin) for x, y in ELL], ink)
    return image


def turned_by_phone(path):
    exif = Image.Exif()
    exif[0x112] = 6
    ell().rotate(90, expand=True).save(path, exif=exif)


def with_palette(path):
    image = ell("P", 0, 1)
    image.putpalette([0, 0, 0, 200, 0, 0])
    image.save(path, transparency=0)


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def deep_with_a_transparent_colour(path):
    rows = (np.asarray(ell(ground="lime", ink="white"), np.uint16) * 256).astype(">u2")
    chunks = {b"IHDR": struct.pack(">IIBB3x", *rows.shape[1::-1], 16, 2), b"tRNS": rows[0, 0].tobytes(),
              b"IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows)), b"IEND": b""}
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks.items()))


FILES = {
    "on white.png": lambda path: ell().save(path),
    "on nothing.png": lambda path: ell("RGBA", (0, 0, 0, 0), "black").save(path),
    "white on nothing.png": lambda path: ell("RGBA", (255, 255, 255, 0), "white").save(path),
    "unused alpha.png": lambda path: ell("RGBA").save(path),
    "wide margins.PNG": lambda path: ell(margin=1800).save(path),
    "one bit.png": lambda path: ell("1").save(path),
    "sixteen bits.png": lambda path: Image.fromarray(np.asarray(ell("L"), np.uint16) * 250 + 900).save(path),
    "sixteen bits with a key.png": deep_with_a_transparent_colour,
    "palette.png": with_palette,
    "IMG_0001.JPG": turned_by_phone,
    "cmyk.jpeg": lambda path: ell(ink="navy").convert("CMYK").save(path),
    "scan.jpg": lambda path: ell(ground="#f4f0e6").save(path, quality=60, progressive=True),
    "jpeg inside.png": lambda path: ell().save(path, "JPEG"),
    "lossy.webp": lambda path: ell("RGBA", (0, 0, 0, 0), "black").save(path),
    "small on its page.svg": lambda path: path.write_text(SVG.format(SVG_ELL)),
}


@pytest.mark.parametrize("name", FILES)
def test_each_gives_the_same_picture_and_the_same_solid(tmp_path, name):
    FILES[name](tmp_path / name)
    x, y = places(tmp_path, f"picture.file={name}")
    assert in_ell(x, y, 0.008).mean() > 0.995
    assert (x > 0.5).mean() == pytest.approx(0.25, abs=0.02) and np.ptp(y) == pytest.approx(0.6, abs=0.01)
    x, y = places(tmp_path, f"obstacle.file={name}")
    assert not in_ell(x, y, -0.008).any() and in_ell(x, y, 0.02).sum() > 100


def test_a_container_holds_all_and_a_picture_is_reduced_to_fit(tmp_path):
    x, y = places(tmp_path, "obstacle.file=disc", "obstacle.inside=true", "obstacle.size=0.8")
    assert 0.39 < np.hypot(x - 0.5, y - 0.5).max() <= 0.4
    x, y = places(tmp_path, "picture.file=disc", "picture.x=0.9", "picture.size=3")
    assert 0.098 < np.hypot(x - 0.9, y - 0.5).max() < 0.101


def test_a_photograph_is_shown_whole_and_light_on_black_is_a_logo(tmp_path):
    colours = np.random.default_rng(1).integers(0, 256, (30, 40, 3), np.uint8)
    Image.fromarray(colours).resize((400, 300), Image.BICUBIC).save(tmp_path / "photo.jpg")
    counts = np.histogram2d(*places(tmp_path, "picture.file=photo.jpg"), 4, [[0.2, 0.8], [0.275, 0.725]])[0]
    assert counts == pytest.approx(np.full((4, 4), COUNT / 16), rel=0.05)
    ImageOps.invert(ell()).save(tmp_path / "negative.png")
    assert in_ell(*places(tmp_path, "picture.file=negative.png"), 0.008).all()


def test_text_has_lines_and_other_scripts(tmp_path):
    x, y = places(tmp_path, "picture.text=HHHHHH\\nЖΩ")
    assert np.ptp(x[y < 0.5]) == pytest.approx(0.6, abs=0.01) and 0.15 < np.ptp(x[y > 0.5]) < 0.35
    assert not (abs(y - 0.5) < 0.01).any()
    result = render(tmp_path, "obstacle.text=a\U0010fffd")
    assert result.returncode == 2 and "obstacle.text" in result.stderr and "U+10FFFD" in result.stderr


def test_a_name_is_looked_for_beside_its_file_and_then_among_the_pictures(tmp_path):
    (tmp_path / "state/pictures").mkdir(parents=True)
    (tmp_path / "etc").mkdir()
    (tmp_path / "etc/wall.toml").write_text('picture.file = "logo.png"')
    ImageOps.flip(ell()).save(tmp_path / "state/pictures/logo.png")
    x, y = places(tmp_path, options=["--config", "etc/wall.toml"])
    assert in_ell(x, 1 - y, 0.008).all()
    ell().save(tmp_path / "etc/logo.png")
    assert in_ell(*places(tmp_path, options=["--config", "etc/wall.toml"]), 0.008).all()


def cut_short(path):
    Image.effect_noise((300, 300), 60).save(path)
    os.truncate(path, path.stat().st_size // 2)


def too_large(path):
    ell().save(path)
    os.truncate(path, (64 << 20) + 1)


def too_many_pixels(path):
    ell().save(path)
    whole = path.read_bytes()
    path.write_bytes(whole[:8] + chunk(b"IHDR", struct.pack(">II", 10001, 10000) + whole[24:29]) + whole[33:])


def svg_of(inner):
    return lambda path: path.write_text(SVG.format(inner))


NESTED = base64.b64encode(SVG.format('<image xlink:href="other.png"/>').encode()).decode()
TORN = base64.b64encode(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBB3x", 9, 9, 8, 2))).decode()
FAULTS = {
    "missing.png": (lambda path: None, "no such file"),
    "empty.png": (lambda path: path.touch(), "is empty"),
    "words.png": (lambda path: path.write_text("hello"), "no PNG"),
    "a.gif": (lambda path: ell().save(path), "save it as a PNG"),
    "short.png": (cut_short, "cut short"),
    "short.jpg": (cut_short, "cut short"),
    "short.webp": (cut_short, "cut short"),
    "white.png": (lambda path: ell(ink="white").save(path), "nothing in it"),
    "clear.png": (lambda path: Image.new("RGBA", (9, 9)).save(path), "nothing in it"),
    "large.png": (too_large, "64 MiB"),
    "wide.png": (too_many_pixels, "100 megapixels"),
    "pipe.png": (os.mkfifo, "not a regular file"),
    "folder": (lambda path: path.mkdir(), "holds no"),
    "blank.svg": (svg_of(""), "nothing in it"),
    "broken.svg": (svg_of("<g>"), "damaged at line 1"),
    "linked.svg": (svg_of(SVG_ELL + '<image width="9" height="9" xlink:href="other.png"/>'), '"other.png"'),
    "nested.svg": (svg_of(SVG_ELL + f'<image width="9" height="9" xlink:href="data:image/svg+xml;base64,{NESTED}"/>'), "embedded"),
    "torn.svg": (svg_of(SVG_ELL + f'<image width="9" height="9" xlink:href="data:image/png;base64,{TORN}"/>'),
                 "embedded in it cannot be read"),
    "deep.svg": (svg_of("<g>" * 300 + SVG_ELL + "</g>" * 300), "nested more than"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name):
    make, cause = FAULTS[name]
    make(tmp_path / name)
    result = render(tmp_path, f"picture.file={name}")
    assert result.returncode == 2 and name in result.stderr and cause in result.stderr, result.stderr
    assert result.stderr.count("gravwall: ") == 1 and not (tmp_path / "out.png").exists()
