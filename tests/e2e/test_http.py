"""The HTTP interface of a real wall, on loopback."""

import io
import json
import socket
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import jsonschema
import pytest
import yaml
from PIL import Image
from served import ServedWall, png
from touchscreen import Touchscreen
from wall import ROOT, run, until

SPECIFICATION = yaml.safe_load((ROOT / "app/remote/web/openapi.yaml").read_text())
ROUTES = [(method.upper(), path, operation) for path, item in SPECIFICATION["paths"].items()
          for method, operation in item.items() if method != "parameters"]


@pytest.fixture(scope="module")
def wall(tmp_path_factory):
    with Touchscreen(640, 360) as screen:
        yield ServedWall(screen, tmp_path_factory.mktemp("wall"), "look.aurora=1", config="motion.drag = 2", options=["supervise"])


def plain(node):
    """With references followed, and `nullable` as JSON Schema spells it."""
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, _, kind, name = node["$ref"].split("/")
        return plain(SPECIFICATION["components"][kind][name])
    return {key: plain(value) for key, value in node.items()} | ({"type": [node["type"], "null"]} if node.get("nullable") else {})


def test_every_route_wants_its_token_and_answers_as_the_specification_says(wall):
    jsonschema.validate(SPECIFICATION, yaml.safe_load(Path("/usr/share/openapi-specification/schemas/v3.0/schema.yaml").read_text()))
    assert yaml.safe_load(wall.http("GET", "/openapi.yaml", token=None).body) == SPECIFICATION
    made, files = {}, {"application/octet-stream": png()}
    for method, template, operation in ROUTES:
        made["preview"] = wall.http("GET", "/api/presets").json["own"]["preview"]
        named = SPECIFICATION["paths"][template].get("parameters", []) + operation.get("parameters", [])
        path = template.format(**made, **{each["name"]: each["example"] for each in named if "example" in each})
        operation = plain(operation)
        kind, form = next(iter(operation.get("requestBody", {}).get("content", {None: {}}).items()))
        body = files.get(kind, form.get("example", form.get("schema", {}).get("example")))
        for token in (None, wall.token[:-1], wall.token + "0", wall.token.upper(), "Bearer"):
            refused = wall.http(method, f"{path}?token={wall.token}", body, token)
            assert (refused.status, refused.headers["WWW-Authenticate"]) == (401, "Bearer"), (method, path)
        only_reads = method == "GET" and path != "/api/export"
        assert wall.http(method, path, body, wall.read_only).status == (200 if only_reads else 403), (method, path)
        answer = wall.http(method, path, body)
        assert answer.status == 200, (method, path, answer.body)
        if schema := operation["responses"]["200"]["content"][answer.headers.get_content_type()].get("schema"):
            jsonschema.validate(answer.json, schema)
            made |= {"id": answer.json["id"]} if "id" in answer.json else {}
        files |= {"application/zip": answer.body} if path == "/api/export" else {}
    assert [wall.http("GET", "/api/nothing").status, wall.http("POST", "/api/actions/quit").status] == [404, 404]
    assert wall.http("GET", "/api/actions/sleep").status == 405
    assert wall.http("GET", "/api/status").json.keys() == json.loads(wall.command("status", "--json")).keys()
    wall.command("preset", "--none")
    wall.command("unset", "schedule.presets", "hours.closed_dates", "hours.enabled", "display.slices", "display.screen")


def test_a_patch_is_all_or_none_and_null_unsets(wall):
    assert wall.http("PATCH", "/api/settings", {"motion.drag": 3, "tuio.port": [3333, 3334]}).json["motion.drag"] == 3
    assert wall.setting("motion.drag") == "3"
    before = wall.values()
    for body, cause in [({"motion.drag": None, "gravity.strength": 9}, "gravity.strength is 9; it must be"),
                        ({"motion.drag": 1, "look.glwo": 1}, 'did you mean "look.glow"'), ({"look.glow": [1]}, "look.glow"),
                        ({"look.glow": {"a": 1}}, "look.glow is a table"), ({"idle.invitation": "\ud800"}, "idle.invitation"),
                        ([], "JSON object"), (b'{"motion.drag": 1,', "at byte"), (b"", "JSON object")]:
        answer = wall.http("PATCH", "/api/settings", body)
        assert answer.status == 400 and cause in answer.json["error"], body
    assert wall.values() == before
    assert wall.http("PATCH", "/api/settings", before | {"motion.drag": None}).json == before | {"motion.drag": 2}
    for count, value in enumerate([4, 5, 6]):
        wall.http("PATCH", f"/api/settings?continues={json.dumps(count > 0)}", {"motion.drag": value})
    wall.http("POST", "/api/actions/undo")
    assert wall.values()["motion.drag"] == 2, "a drag is one step"


def test_the_network_cannot_change_the_remote_reach_other_files_or_get_a_token(wall):
    (wall.state / "pictures").mkdir(exist_ok=True)
    (wall.state / "private.png").write_bytes(png())
    (wall.state / "pictures/link.png").symlink_to(wall.state / "private.png")
    before = wall.values()
    names = ["../private.png", "private.png", str(wall.state / "private.png"), "link.png", "..\\private.png", ":/pictures/star.svg", "."]
    changes = [{"remote.enabled": False}, {"remote.port": None}, {"Remote.Address": "0.0.0.0"}, {"remote.key": "x"}, {"look.aurora": 2}]
    for change in changes + [{key: name} for name in names for key in ("picture.file", "obstacle.file")]:
        assert wall.http("PATCH", "/api/settings", {"look.glow": 3} | change).status == 403, change
    for name in names:
        assert wall.http("POST", "/api/show", {"as": "picture", "file": name}).status == 403
        assert wall.http("GET", "/api/pictures/" + quote(name, safe="")).status == 404
        assert wall.http("DELETE", "/api/pictures/" + quote(name, safe="")).status == 404
    for method, path in [("POST", "/local/token"), ("POST", "/local/token?new"), ("POST", "/local/import"), ("DELETE", "/local/import")]:
        assert wall.http(method, path, {"unpacked": "importing-a"}).status == 403
    assert wall.values() == before and (wall.state / "private.png").exists()

    wall.command("set", "remote.enabled=false")
    assert wall.until(remote_urls=[]) and socket.socket().connect_ex(("127.0.0.1", wall.port)) != 0
    wall.command("unset", "remote.enabled")
    wall.until(remote_urls=[wall.url])
    answer = wall.http("POST", "/api/actions/undo")
    assert answer.status == 403 and "remote." in answer.json["error"]


def test_the_socket_takes_routes_and_the_heartbeat_alone_and_its_own_routes_are_closed_to_tokens(wall):
    assert wall.ask("status")["pid"] == wall.route("GET", "/api/status")["pid"] and "items" in wall.route("GET", "/local/layout")
    assert wall.ask("stat")["status"] == 404
    assert [wall.http("GET", "/local/layout").status, wall.http("POST", "/local/calibration").status] in ([403, 403], [404, 404])


def test_no_page_elsewhere_can_drive_the_wall(wall):
    for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{wall.port + 1}"):
        assert wall.http("POST", "/api/actions/sleep", headers={"Origin": origin}).status == 403
        asked = wall.http("OPTIONS", "/api/settings", token=None, headers={"Origin": origin, "Access-Control-Request-Method": "PATCH"})
        assert asked.status == 401 and not any(name.startswith("Access-Control") for name in asked.headers)
    assert wall.status()["held"] is None
    assert "frame-ancestors 'none'" in wall.http("GET", "/", token=None).headers["Content-Security-Policy"]


def test_uploads_are_checked_never_overwrite_and_stay_while_in_use(wall):
    def upload(name, data):
        return wall.http("POST", "/api/pictures/" + quote(name, safe=""), data)

    assert [upload("Café <1>.PNG", png(colour)).json["name"] for colour in ("red", "blue", "red")] == [
        "Café _1_.PNG", "Café _1_ (2).PNG", "Café _1_.PNG"]
    held = sorted(wall.state.rglob("*.*[gG]"))
    for name, data, cause in [("../a.png", png(), "no folder"), ("a.html", png(), "must end in"), ("a.png", png()[:40], "a.png"),
                              ("a.png", b"", "empty"), (".a.png", png(), "dot"), ("a" * 300 + ".png", png(), "not every system")]:
        answer = upload(name, data)
        assert answer.status == 400 and cause in answer.json["error"], name
    assert sorted(wall.state.rglob("*.*[gG]")) == held
    assert wall.http("PATCH", "/api/settings", {"picture.file": "Café _1_.PNG"}).status == 200
    assert "picture.file uses it" in wall.http("DELETE", "/api/pictures/" + quote("Café _1_.PNG")).json["error"]
    wall.command("unset", "picture.file")


def test_the_glass_is_hidden_from_the_read_only_token_while_it_may_show_the_other(wall):
    wall.open()
    assert wall.http("GET", "/api/screenshot?preview=true", token=wall.read_only).status == 403
    assert Image.open(io.BytesIO(wall.http("GET", "/api/screenshot").body)).size == (640, 360)
    wall.tap("done")


def test_slow_silent_oversized_and_flooding_clients_keep_nobody_out_and_restart_nothing(wall):
    def connect(words=b""):
        client = socket.create_connection(("127.0.0.1", wall.port), timeout=30)
        client.sendall(words)
        return client

    head = f"PATCH /api/settings HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {wall.token}\r\n".encode()
    assert b" 413 " in connect(head + b"Content-Length: 1000000000\r\n\r\n").recv(100)
    assert [wall.http("PATCH", "/api/settings", body).status for body in (bytes(2 << 20), iter([bytes(1 << 20)] * 2))] == [413, 413]
    assert b" 431 " in connect(head + b"X: " + b"x" * 40000 + b"\r\n\r\n").recv(100)
    crowd = [connect(b"GET /api/sta" * (count % 2)) for count in range(300)]
    assert wall.http("GET", "/api/status").status == 200

    dripping, started = connect(b"GET / HTTP/1.1\r\nX: "), time.monotonic()
    with ThreadPoolExecutor(50) as pool:
        flood = pool.map(lambda _: wall.http("GET", "/api/table", token=wall.read_only).status, range(400))
        assert wall.http("POST", "/api/actions/scatter").status == 200
        assert set(flood) == {200, 429}
    with pytest.raises(OSError):
        while time.monotonic() < started + 40:
            dripping.send(b"x")
            time.sleep(0.2)
    assert wall.until(restarts=0, faults=[]) and len(crowd) == 300


def test_a_new_token_shuts_out_the_old_at_once_and_none_is_logged(wall):
    old, wall.token = wall.token, wall.command("token", "--new").strip()
    assert [wall.http("GET", "/metrics", token=token).status for token in (old, wall.token, wall.read_only)] == [401, 200, 200]
    shown = wall.log.read_text() + (wall.state / "logs/kiosk.log").read_text() + wall.command("status") + str(wall.values())
    assert not any(token in shown for token in (old, wall.token, wall.read_only))

    (wall.state / "tokens.json").write_text('{"full": ""}')
    until(lambda: "token --new" in str(wall.status()["faults"]), "the fault")
    assert [wall.http("GET", "/metrics", token=token).status for token in (" ", wall.token)] == [401, 401]
    assert run("token", *wall.places).returncode == 1
    assert wall.http("GET", "/metrics", token=wall.command("token", "--new").strip()).status == 200


def test_a_taken_port_and_a_bad_certificate_are_faults_that_heal_and_tls_is_all_that_is_spoken(screen, tmp_path):
    def certify(name):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-subj",
                        "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-keyout", tmp_path / f"{name}.key",
                        "-out", tmp_path / f"{name}.pem"], check=True, capture_output=True)
        return ssl.create_default_context(cafile=tmp_path / f"{name}.pem")

    def has_fault(words):
        until(lambda: words in str(wall.status()["faults"]), words)
        assert wall.status()["remote_urls"] == []

    def answers():
        try:
            return wall.http("GET", "/api/status").status == 200
        except OSError:
            return False

    with socket.create_server(("127.0.0.1", 0)) as taken:
        wall = ServedWall(screen, tmp_path, port=taken.getsockname()[1], listens=False)
        has_fault("Address already in use")
        wall.frames(5)
    until(answers, "the port to be taken over")

    trusting, _ = certify("wall"), certify("other")
    wall.command("set", f"remote.certificate={tmp_path}/wall.pem")
    has_fault("remote.key: it is not set")
    wall.command("set", f"remote.key={tmp_path}/other.key")
    has_fault("do not match")
    wall.command("set", f"remote.key={tmp_path}/wall.key")
    wall.until(faults=[], remote_urls=[f"https://127.0.0.1:{wall.port}/"])
    assert not answers()
    wall.tls = trusting
    assert answers()
    wall.tls = certify("wall")
    until(answers, "the renewed certificate")
