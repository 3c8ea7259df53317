"""HTTPS for phones: the panel's tap, the wall's own certificate, and what doctor says of the web remote."""

import datetime
import hashlib
import http.client
import random
import re
import socket
import ssl
import stat
import subprocess
import zipfile

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from served import ServedWall
from test_import_parts import ports_of
from touchscreen import Touchscreen
from wall import Wall, free_port, run, until

ENGINE = "cpu"


def served(port):
    """The fingerprint of the certificate on that port, or None."""
    try:
        pem = ssl.get_server_certificate(("127.0.0.1", port), timeout=10)
    except OSError:
        return None
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).digest().hex(" ").upper()


def for_phones(screen, folder, port, **options):
    config = f'remote.phones = true\nremote.phone_address = "127.0.0.1"\nremote.phone_port = {port}\n'
    wall = ServedWall(screen, folder, config=config, wait=False, listens=False, **options)
    until(lambda: served(port), "HTTPS")
    return wall


def exposed(wall):
    return [url for url in wall.status()["remote_urls"] if url.startswith("http:") and "127.0.0.1" not in url]


def described(path):
    return subprocess.check_output(["openssl", "x509", "-in", path, "-noout", "-text"], text=True)


def validity(path):
    return [datetime.datetime.fromtimestamp(ssl.cert_time_to_seconds(time)) for time in re.findall(r"Not \w+ ?: (.*)", described(path))]


@pytest.mark.parametrize("before", ["off", "loopback", "network"])
def test_the_tap_gives_https_and_neither_breaks_nor_opens_plain_http(before, tmp_path):
    plain, phones = free_port(), free_port()
    (tmp_path / "settings.toml").write_text(f"remote.port = {plain}\nremote.phone_port = {phones}\n"
                                            f"remote.enabled = {str(before != 'off').lower()}\n"
                                            + 'remote.address = "0.0.0.0"\n' * (before != "loopback"))
    with Touchscreen(1280, 720) as screen:
        wall = Wall(screen, tmp_path, "particles.count=1000", "display.render_scale=0.2")
        wall.open()
        wall.tap("page remote")
        assert bool(wall.find("make it safe")) == ("without encryption" in wall.find("about remote")["text"]) == (before == "network")
        client = http.client.HTTPConnection("127.0.0.1", plain)
        if before != "off":
            until(lambda: wall.status()["remote_urls"], "plain HTTP")
            client.connect()
        wall.tap("use a phone", "accept")
        fingerprint = until(lambda: served(phones), "HTTPS")
        client.request("GET", "/api/status", headers={"Authorization": "Bearer " + wall.command("token").strip()})
        assert client.getresponse().status == 200
        assert wall.setting("remote.address") == ('"0.0.0.0"' if before == "network" else '"127.0.0.1"')
        if before == "network":
            wall.tap("hide code", "make it safe", "accept")
        until(lambda: not exposed(wall) and ports_of(wall.process.pid) == {plain, phones}, "plain HTTP on loopback alone")
        assert served(phones) == fingerprint

        url = wall.status()["remote_urls"][0]
        if "127.0.0.1" in url:
            pytest.skip("the panel shows no code, since this machine is on no network")
        until(lambda: wall.find("code") and wall.find("fingerprint"), "the code")
        assert wall.find("address")["text"] == url and re.fullmatch(rf"https://.*:{phones}/", url)
        assert wall.find("fingerprint")["text"].split() == fingerprint.split()
        assert not any(item["truncated"] for item in wall.items())


def test_the_certificate_is_fit_for_phones_private_lasting_mended_and_replaced_by_a_reset(screen, tmp_path):
    port, file = free_port(), tmp_path / "state/certificate.pem"
    wall = for_phones(screen, tmp_path, port)
    first, whole, text = served(port), file.read_bytes(), described(file)
    for demand in ("ecdsa-with-SHA256", "P-256", "CA:FALSE", "TLS Web Server Authentication", "DNS:localhost", "IP Address:127.0.0.1"):
        assert demand in text
    start, end = validity(file)
    assert start < datetime.datetime.now() < end <= start + datetime.timedelta(398) and stat.S_IMODE(file.stat().st_mode) == 0o600
    wall.tls, wall.port = ssl.create_default_context(cafile=file), port
    assert wall.http("GET", "/api/status").status == 200
    wall.command("export", tmp_path / "a.zip", "--with", "all")
    with zipfile.ZipFile(tmp_path / "a.zip") as packed:
        assert not any(b"PRIVATE KEY" in packed.read(name) for name in packed.namelist())

    file.write_bytes(whole[:100])
    until(lambda: file.read_bytes() == whole, "the file to be mended")
    wall.stop()
    file.chmod(0o644)
    wall = for_phones(screen, tmp_path, port := free_port())
    assert served(port) == first and stat.S_IMODE(file.stat().st_mode) == 0o600

    wall.until()
    wall.open()
    wall.tap("page actions", "factory reset", "accept")
    second = until(lambda: (now := served(port)) != first and now, "a new certificate")
    assert len({re.search(r"Serial Number:\s*(\S+)", each)[1] for each in (text, described(file))}) == 2
    wall.stop()
    file.write_bytes(file.read_bytes().partition(b"-----END CERTIFICATE-----\n")[0] + whole[whole.index(b"-----END CERT"):])
    for_phones(screen, tmp_path, port)
    assert served(port) not in (first, second)


def test_only_a_clock_that_may_be_right_renews_the_certificate(screen, tmp_path):
    def on(day):
        env = {"FAKETIME_DONT_FAKE_MONOTONIC": "1", "NO_FAKE_STAT": "1", "LD_PRELOAD": library, "FAKETIME": f"@{day} 12:00:00"}
        wall = for_phones(screen, tmp_path, port := free_port(), env=env)
        fingerprint = served(port)
        wall.stop()
        return fingerprint

    library = subprocess.check_output(["faketime", "-m", "now", "printenv", "LD_PRELOAD"], text=True).strip()
    later = datetime.date.today() + datetime.timedelta(400)
    first = on("2001-01-01")
    assert validity(tmp_path / "state/certificate.pem")[0].year > 2020
    assert on("2099-01-01") == first != on(later)


def test_chromium_warns_once_and_finds_https_from_an_address_without_it(screen, tmp_path):
    wall = for_phones(screen, tmp_path, port := free_port())
    options = webdriver.ChromeOptions()
    for flag in ("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    options.ignore_local_proxy_environment_variables()
    with webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options) as browser:
        browser.get(f"http://127.0.0.1:{port}/")
        until(lambda: "ERR_CERT_AUTHORITY_INVALID" in browser.page_source, "the warning")
        for button in ("details-button", "proceed-link"):
            browser.find_element("id", button).click()
        until(lambda: "Gravwall" in browser.title, "the page")
        wall.stop()
        wall = for_phones(screen, tmp_path, port)
        browser.get(f"https://127.0.0.1:{port}/")
        script = "return fetch('/api/status', {headers: {Authorization: 'Bearer ' + arguments[0]}}).then(answer => answer.status)"
        assert browser.execute_script(script, wall.token) == 200


def test_doctor_checks_ports_plain_http_and_certificates(screen, tmp_path):
    def doctor(config=None):
        if config is not None:
            (tmp_path / "settings.toml").write_text(f'engine.backend = "cpu"\n{config}')
        done = run("doctor", "--config", tmp_path / "settings.toml", "--state-dir", tmp_path / "state")
        said = "\n".join(f"{verdict} {finding}" for verdict, finding in re.findall(r"(?m)^(\w+) +remote +(.*)", done.stdout))
        assert done.returncode == ("problem" in said), done.stdout
        return said

    def certify(name, shift):
        subprocess.run(["faketime", "-f", shift, "openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                        "-nodes", "-days", "30", "-subj", "/CN=a", "-keyout", tmp_path / f"{name}.key", "-out", tmp_path / f"{name}.pem"],
                       check=True, capture_output=True)
        return f'{on}remote.certificate = "{name}.pem"\nremote.key = "{name}.key"\n'

    port = free_port()
    on = f"remote.enabled = true\nremote.port = {port}\n"
    assert doctor("") == "ok the web remote is off"
    assert doctor(on) == f"ok it will listen at http://127.0.0.1:{port}/"
    assert "warning it speaks plain HTTP" in doctor(on + 'remote.address = "0.0.0.0"')
    with socket.create_server(("127.0.0.1", port)):
        assert f"problem it cannot listen at 127.0.0.1, port {port}" in doctor(on)
    assert "problem remote.port and remote.phone_port" in doctor(on + f"remote.phones = true\nremote.phone_port = {port}")
    for shift, verdict in [("-1d", "ok"), ("-20d", "warning"), ("-40d", "problem")]:
        assert f"{verdict} {tmp_path}/{verdict}.pem is valid from" in doctor(certify(verdict, shift))
    assert "do not match" in doctor(on + 'remote.certificate = "ok.pem"\nremote.key = "warning.key"')
    assert "no such file" in doctor(on + 'remote.certificate = "ok.pem"\nremote.key = "lost.key"')

    wall = for_phones(screen, tmp_path, port)
    until(lambda: len(wall.status().get("remote_urls", [])) == 2, "both listeners")
    assert served(port) in (said := doctor()) and "ok it listens at" in said and "warning" not in said
    wall.stop()
    whole, chance = (wall.state / "certificate.pem").read_text(), random.Random(1)
    (tmp_path / "settings.toml").write_text('engine.backend = "cpu"\n' + wall.config.read_text())
    for _ in range(6):
        place = chance.choice([match.start() + 30 for match in re.finditer(r"(?m)^[\w+/]{64}$", whole.split("END CERTIFICATE")[0])])
        (wall.state / "certificate.pem").write_text(whole[:place] + "AB"[whole[place] == "A"] + whole[place + 1:])
        assert "is damaged" in doctor(), place
